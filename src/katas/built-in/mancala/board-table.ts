import { invalid } from '../../../model/verdict';
import { count } from '../../../support/text';
import { BIN_COUNT } from './domain/layout';

const SHAPE = `Draw the board in two rows: store 13 and bins 12 to 7 above, bins 0 to 5 and store 6 below. Or list all ${BIN_COUNT} bins in one row.`;

export function wrongBinCount(found: number): string {
  return `There are ${count(found, 'bin')} where ${BIN_COUNT} are needed: bins 0 to 5, store 6, bins 7 to 12, store 13.`;
}

/** Reads a board that is drawn as a data table. */
export function readBoardTable(table: string[][]): number[] {
  const rows = table.map((row) => row.filter((cell) => cell !== ''));
  const [top = [], bottom = []] = rows;
  const isDrawn = rows.length === 2 && top.length === bottom.length;
  const cells = isDrawn ? [...bottom, ...top.toReversed()] : rows.length === 1 ? top : [];
  if (rows.length === 1 && top.length !== BIN_COUNT) throw invalid(wrongBinCount(top.length));
  if (cells.length !== BIN_COUNT || !cells.every((cell) => /^\d{1,3}$/.test(cell))) {
    throw invalid(`The table is not a board of ${BIN_COUNT} whole numbers. ${SHAPE}`);
  }
  return cells.map(Number);
}

export function writeBoardTable(bins: readonly number[]): string[][] {
  const cells = bins.map(String);
  const half = BIN_COUNT / 2;
  return [
    [...cells.slice(half).toReversed(), ''],
    ['', ...cells.slice(0, half)],
  ];
}
