export const FREE = '  ';

export type Mark = 'X' | 'O';

export function otherMark(mark: Mark): Mark {
  return mark === 'X' ? 'O' : 'X';
}

/** A square board whose spaces are numbered from 1. Placing a mark gives a new board. */
export class Board {
  private readonly width: number;

  constructor(readonly spaces: readonly string[] = new Array<string>(9).fill(FREE)) {
    this.width = Math.sqrt(spaces.length);
  }

  get size(): number {
    return this.spaces.length;
  }

  freeSpaces(): number[] {
    return this.spaces.flatMap((content, index) => (content === FREE ? [index + 1] : []));
  }

  place(mark: Mark, space: number): Board {
    if (this.spaces[space - 1] !== FREE) throw new RangeError(`Space ${space} is not free`);
    return new Board(this.spaces.with(space - 1, mark));
  }

  winner(): Mark | undefined {
    const lines = this.lines();
    return (['X', 'O'] as const).find((mark) =>
      lines.some((line) => line.every((content) => content === mark)),
    );
  }

  isDraw(): boolean {
    return this.freeSpaces().length === 0 && this.winner() === undefined;
  }

  isOver(): boolean {
    return this.freeSpaces().length === 0 || this.winner() !== undefined;
  }

  /** Shows each mark, and the number of each free space. */
  toString(): string {
    const cellWidth = String(this.size).length;
    const labels = this.spaces.map((content, index) =>
      (content === FREE ? String(index + 1) : content).padStart(cellWidth),
    );
    return this.rowsOf(labels)
      .map((row) => row.join(' | '))
      .join('\n');
  }

  private lines(): (string | undefined)[][] {
    const rows = this.rowsOf(this.spaces);
    const columns = rows.map((_, column) => rows.map((row) => row[column]));
    const falling = rows.map((row, index) => row[index]);
    const rising = rows.map((row, index) => row.at(-1 - index));
    return [...rows, ...columns, falling, rising];
  }

  private rowsOf(cells: readonly string[]): string[][] {
    return Array.from({ length: this.width }, (_, row) =>
      cells.slice(row * this.width, (row + 1) * this.width),
    );
  }
}
