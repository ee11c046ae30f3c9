import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import { folderWith, kataref, read } from './kataref';
import { withoutSandbox } from './machine';
import { changed, example } from './solutions';

export const BOARD = example('mancala/python/mancala.py');
export const NEVER_CAPTURES = changed(BOARD, 'bins[opposite] > 0', 'False');
export const CAPTURE = '3,0 : NoError : 0,4,4,0,4,4,5,3,3,0,3,3,3,0';
export const BIN_0 = '0 : NoError : 0,4,4,4,3,3,0,3,3,3,3,3,3,0';

/** Compares a class, and reads what that wrote. */
export const compareIn = (kata: string, ...args: string[]) => compareWith({}, kata, args);

async function compareWith(env, kata: string, args: string[]) {
  const out = path.join(folderWith(), 'out');
  const { code, output } = await kataref(['compare', kata, ...args, '--out', out, '--trust'], {
    env,
  });
  expect(code, output).toBe(0);
  const csv = (file) => parse(read(out, file), { columns: true, bom: true });
  const grades = Object.fromEntries(csv('grades.csv').map((row) => [row.name, row]));
  return { out, output, grades, matrix: csv('matrix.csv') };
}

/** Compares a class where no sandbox can be found. */
export const compareUnconfined = (kata: string, ...args: string[]) =>
  compareWith(withoutSandbox(), kata, args);

export const inFolder = (name: string, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${name}/${file}`, text]));

/** The files of a class, from each student's. */
export const classOf = (students) =>
  Object.assign({}, ...Object.entries(students).map(([name, files]) => inFolder(name, files)));

export const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [
        name,
        typeof text === 'string' ? strToU8(text) : text,
      ]),
    ),
  );
