import { parse } from 'csv-parse/sync';
import { splitLines } from '../support/text';

/**
 * A spreadsheet's export, with each row on the line where it begins. A cell may hold line breaks,
 * and the lines that they made are left empty, so that line numbers stay those of the file.
 */
export function withRowsOnOneLine(text: string): string {
  const lines = splitLines(text);
  let first = 0;
  parse(lines.join('\n'), {
    delimiter: [',', ';', '\t'],
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    // A quote that never closes ends no row, and each line from there on stands for itself.
    skip_records_with_error: true,
    on_record(_, { lines: end }) {
      const row = lines.slice(first, end);
      // A comment that was typed by hand must not take the cases below it along.
      if (row.length > 1 && !/^\s*(#|\/\/)/.test(row[0] ?? '')) {
        lines.fill('', first, end);
        lines[first] = row.join(' ');
      }
      first = end;
      return null;
    },
  });
  return lines.join('\n');
}
