import { metEndOfInput, type Run, type Transcript } from '../../../model/run';
import { piecesOf, type Piece } from './matching/prompts';

/** A run of a transcript's parts, both ends included. Part n is what was printed after n lines were read. */
export interface Stretch {
  readonly first: number;
  readonly last: number;
}

export const textOf = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join('');

/** What one program did in one run, cut up as the checks look at it. */
export class PlayedRun {
  private readonly pieces: Piece[][];

  constructor(
    readonly run: Run,
    readonly transcript: Transcript,
  ) {
    this.pieces = piecesOf(transcript, run);
  }

  get metEnd(): boolean {
    return metEndOfInput(this.transcript, this.run);
  }

  get hasExited(): boolean {
    return this.transcript.ending.kind === 'exit';
  }

  /** Whether it tried to read another line after so many. */
  wantsMoreThan(lines: number): boolean {
    return this.pieces.length > lines + 1;
  }

  piecesIn({ first, last }: Stretch): Piece[] {
    return this.pieces.slice(first, last + 1).flat();
  }

  answersIn(stretch: Stretch): string {
    return textOf(this.piecesIn(stretch).filter(({ kind }) => kind !== 'prompt'));
  }

  /** What it printed after the input had ended. */
  get tail(): string {
    return this.answersIn({ first: this.run.lines.length + 1, last: Infinity });
  }
}
