import { stringify } from 'csv-stringify/sync';
import { cellOf, type Comparison } from '../../judge/compare/comparison';
import { notesOf, percentOf, type Standing } from '../../judge/compare/standings';
import { oneLine } from '../../support/text';

type Cell = string | number;

/** A cell that a spreadsheet would take for a formula gets an apostrophe first. */
function csvOf(rows: Cell[][]): string {
  const cleaned = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? oneLine(cell).trim() : cell)),
  );
  return stringify(cleaned, { escape_formulas: true, quoted_match: ';' });
}

export function renderMatrix({ scenarios, implementations }: Comparison): string {
  const header = csvOf([
    ['author', 'file', 'line', 'name', 'valid', ...implementations.map(({ name }) => name)],
  ]);
  const rows = scenarios.map((scenario) => {
    const { author, file, line, name, valid } = scenario;
    // Verdicts need no quoting, and there can be millions.
    const verdicts = implementations.map((column) => `,${cellOf(column, scenario)}`).join('');
    return `${csvOf([[author, file, line, name, String(valid)]]).trimEnd()}${verdicts}\n`;
  });
  return header + rows.join('');
}

export function renderGrades(
  { mistakes, hunted }: Comparison,
  standings: readonly Standing[],
): string {
  const columns: Record<string, (standing: Standing) => Cell> = {
    name: ({ name }) => name,
    score: ({ score }) => percentOf(score),
    passed: ({ score }) => score.passed,
    cases: ({ score }) => score.of,
    not_run: ({ notRun }) => notRun,
    bundled_passed: ({ bundled }) => bundled.passed,
    bundled_cases: ({ bundled }) => bundled.of,
    faults_found: ({ column, score }) =>
      hunted && column && (score.passed > 0 || column.findings.length > 0)
        ? column.findings.length
        : '',
    mistakes: (standing) => standing.mistakes.join('; '),
    scenarios: ({ scenarios }) => scenarios.length,
    invalid_scenarios: ({ scenarios }) => scenarios.filter(({ valid }) => !valid).length,
    distinct_valid_scenarios: ({ cases }) => cases.length,
    known_mistakes_caught: ({ caught }) => caught.length,
    known_mistakes: () => mistakes.length,
    classmates_exposed: ({ exposed }) => exposed,
    notes: (standing) => notesOf(standing).join(' | '),
  };
  const students = standings
    .filter(({ isStudent }) => isStudent)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return csvOf([
    Object.keys(columns),
    ...students.map((student) => Object.values(columns).map((cell) => cell(student))),
  ]);
}
