import { stringify } from 'csv-stringify/sync';
import { cellOf, type Comparison } from '../../commands/compare/comparison';
import type { MarkChange } from '../../commands/compare/regrade';
import { isJudged, notesOf, percentFor, type Standing } from '../../commands/compare/standings';
import { percentOf, rounded, type Score } from '../../judge/marks';
import { oneLine } from '../../support/text';

type Cell = string | number;

/** A cell that a spreadsheet would take for a formula gets an apostrophe first. */
export function csvOf(rows: Cell[][], bom = false): string {
  const cleaned = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? oneLine(cell).trim() : cell)),
  );
  return stringify(cleaned, { bom, escape_formulas: true, quoted_match: ';' });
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
    score: (standing) => percentFor(standing) ?? '',
    passed: (standing) => countOf('passed', standing),
    cases: ({ marked }) => marked.length,
    not_run: (standing) => countOf('not-run', standing),
    bundled_passed: ({ bundled }) => bundled.passed,
    bundled_cases: ({ bundled }) => bundled.of,
    faults_found: ({ column, score, faults }) =>
      hunted && column && (score.passed > 0 || column.findings.length > 0)
        ? column.findings.length || faults.length
        : '',
    mistakes: (standing) => standing.faults.join('; '),
    scenarios: ({ scenarios }) => scenarios.length,
    invalid_scenarios: ({ scenarios }) => scenarios.filter(({ valid }) => !valid).length,
    distinct_valid_scenarios: ({ cases }) => cases.length,
    known_mistakes_caught: ({ caught }) => caught.length,
    known_mistakes: () => mistakes.length,
    classmates_exposed: ({ exposed }) => exposed,
    notes: (standing) => notesOf(standing).join(' | '),
    id: ({ id = '' }) => id,
    late: ({ isLate = '' }) => String(isLate),
    marks: (standing) => (isJudged(standing) ? rounded(standing.score.passed) : ''),
    out_of: ({ score }) => rounded(score.of),
    tests_score: ({ testsScore }) => percentOrBlank(testsScore),
    classmates_passed: ({ classmates }) => classmates.passed,
    classmates_cases: ({ classmates }) => classmates.of,
  };
  const rows = studentsIn(standings).map((student) =>
    Object.values(columns).map((cell) => cell(student)),
  );
  // Without a byte-order mark, Excel takes UTF-8 for the local encoding.
  return csvOf([Object.keys(columns), ...rows], true);
}

export function renderChanges(changes: readonly MarkChange[]): string {
  const rows = changes.map(({ name, before, now, change = '' }) => [name, before, now, change]);
  return csvOf([['name', 'before', 'now', 'change'], ...rows], true);
}

export function studentsIn(standings: readonly Standing[]): Standing[] {
  return standings
    .filter(({ isStudent }) => isStudent)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

const percentOrBlank = (score: Score): Cell => (score.of > 0 ? percentOf(score) : '');

const countOf = (wanted: string, { marked }: Standing): number =>
  marked.filter(({ verdict }) => verdict === wanted).length;
