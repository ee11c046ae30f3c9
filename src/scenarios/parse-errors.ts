import { dialects } from '@cucumber/gherkin';
import { isRecord } from '../support/json';
import { quote } from '../support/text';

export interface Problem {
  readonly line: number;
  readonly problem: string;
}

export const UNCLOSED_ROW =
  'The table row does not end with "|", so it loses its last cell. Add one.';

/** Gherkin drops whatever follows a row's last bar; only a comment may go unread. */
export function isUnclosedRow(line = ''): boolean {
  const row = line.trim().replace(/\\./g, '__');
  const rest = row.slice(row.lastIndexOf('|') + 1).trim();
  return row.startsWith('|') && rest !== '' && !rest.startsWith('#');
}

/** Says in plain words why Gherkin gave up on a file. */
export function explainParseError(error: unknown, lines: string[]): Problem {
  const first: unknown = isRecord(error) && Array.isArray(error.errors) ? error.errors[0] : error;
  if (!(first instanceof Error)) throw error;
  const [, number = '1', cause = first.message] = /^\((\d+):\d+\): (.*)/s.exec(first.message) ?? [];
  const line = Math.max(1, Math.min(Number(number), lines.length));

  if (cause.startsWith('inconsistent cell count')) return explainTable(line, lines);
  if (cause.startsWith('unexpected end of file')) {
    return {
      line,
      problem: 'The file ends too early. Close the last """, or delete the last tag.',
    };
  }
  if (!cause.startsWith('expected:'))
    return { line, problem: `Gherkin cannot read this: ${cause}.` };
  const text = lines[line - 1]?.trim() ?? '';
  return { line, problem: `Gherkin cannot read ${quote(text)}. ${adviceOn(text, cause)}` };
}

function adviceOn(text: string, cause: string): string {
  if (cause.includes('#FeatureLine')) return adviceOnFirstLine(text);
  if (/^(scenario|example|background|rule)/i.test(text)) {
    return 'A title begins with a capital and has a colon, as in "Scenario:" or "Scenario Outline:".';
  }
  return 'A step begins with Given, When, Then, And or But, with a capital and no colon; a comment begins with #.';
}

function adviceOnFirstLine(text: string): string {
  const lines = Object.entries(dialects)
    .filter(([, { feature }]) => feature.some((word) => text.startsWith(`${word}:`)))
    .map(([code, { name }]) => `"# language: ${code}" for ${name}`);
  return lines.length > 0
    ? `Put the line that names the file's language above it: ${lines.slice(0, 4).join(', or ')}.`
    : 'The file must begin with "Feature:" and a title.';
}

function explainTable(line: number, lines: string[]): Problem {
  // Gherkin blames the first row that differs from the header, though the header may be at fault.
  for (let row = line; /^\s*[|#]/.test(lines[row - 1] ?? ''); row--) {
    if (isUnclosedRow(lines[row - 1])) return { line: row, problem: UNCLOSED_ROW };
  }
  return {
    line,
    problem: "This row has another number of cells than the table's first. Make them equal.",
  };
}
