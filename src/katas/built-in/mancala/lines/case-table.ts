import { invalid } from '../../../../model/verdict';
import { remember } from '../../../../support/collections';
import { InputError } from '../../../../support/errors';
import { quote } from '../../../../support/text';
import type { LineCase } from '../outcomes';
import { parseLine } from './parse-line';

const COLUMNS = ['moves', 'outcome', 'bins'];

/** A row that was written from a case need not be parsed again each time that it is judged. */
const caseInRow = new WeakMap<string[], LineCase>();

/** A case as the data table that Cucumber hands to the step. */
export function toTable(written: LineCase): string[][] {
  const row = [written.moves.join(','), written.outcome, written.bins.join(',')];
  caseInRow.set(row, written);
  return [COLUMNS, row];
}

export function fromTable([header = [], ...rows]: string[][]): LineCase[] {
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
      return remember(caseInRow, row, () =>
        parseLine(columns.map((column) => row[column]).join(' : ')),
      );
    } catch (error) {
      throw error instanceof InputError ? invalid(error.message) : error;
    }
  });
}
