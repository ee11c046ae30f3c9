import { InputError, invalid } from '../../../support/errors';
import { quote } from '../../../support/text';
import type { Case } from '../case';
import { parseLine } from './parse-line';

const COLUMNS = ['moves', 'outcome', 'bins'];

/** A case as the data table that Cucumber hands to the step. */
export function toTable({ moves, outcome, bins }: Omit<Case, 'comment'>): string[][] {
  return [COLUMNS, [moves.join(','), outcome, bins.join(',')]];
}

export function fromTable([header = [], ...rows]: string[][]): Case[] {
  const columns = COLUMNS.map((name) => header.findIndex((cell) => cell.toLowerCase() === name));
  if (columns.includes(-1) || rows.length === 0) {
    throw invalid(`The table needs the header | ${COLUMNS.join(' | ')} | and at least one case.`);
  }
  const unread = header.find(
    (cell, at) => !columns.includes(at) && !/^(comment|name|case)$/i.test(cell),
  );
  if (unread !== undefined)
    throw invalid(
      `Nothing would check the column ${quote(unread)}. Delete it, or call it comment.`,
    );
  return rows.map((row) => {
    try {
      return parseLine(columns.map((column) => row[column]).join(' : '));
    } catch (error) {
      throw error instanceof InputError ? invalid(error.message) : error;
    }
  });
}
