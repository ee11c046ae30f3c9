import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { folderWith, kataref, read } from './kataref';
import { changed, example } from './solutions';

export const BOARD = example('mancala/python/mancala.py');
export const NEVER_CAPTURES = changed(BOARD, 'bins[opposite] > 0', 'False');
export const CAPTURE = '3,0 : NoError : 0,4,4,0,4,4,5,3,3,0,3,3,3,0';
export const BIN_0 = '0 : NoError : 0,4,4,4,3,3,0,3,3,3,3,3,3,0';

/** Compares a class, and reads what that wrote. */
export async function compareIn(kata: string, ...args: string[]) {
  const out = path.join(folderWith(), 'out');
  const { code, output } = await kataref(['compare', kata, ...args, '--out', out, '--trust']);
  expect(code, output).toBe(0);
  const csv = (file) => parse(read(out, file), { columns: true });
  const grades = Object.fromEntries(csv('grades.csv').map((row) => [row.name, row]));
  return { out, output, grades, matrix: csv('matrix.csv') };
}
