import type { Comparison } from '../../commands/compare/comparison';
import { feedbackFilesOf } from '../../commands/compare/feedback-files';
import type { Standing } from '../../commands/compare/standings';
import { renderApp } from '../html/app';
import { renderGrades, renderMatrix } from './csv';
import { renderFeedback } from './feedback';
import { renderResults, RESULTS_FILE } from './results-file';

/** Each output file with the pieces of its text, one at a time. A shard has only its results. */
export function* classFiles(
  comparison: Comparison,
  standings: readonly Standing[],
  expected: Comparison['expected'],
  optional: Readonly<Record<string, string | undefined>>,
): Generator<[string, ...string[]]> {
  const results = renderResults(comparison);
  yield [RESULTS_FILE, results];
  if (comparison.shard) return;
  const shown = comparison.expected ? results : renderResults({ ...comparison, expected });
  yield ['report.html', ...renderApp('report', `${comparison.kata}: class report`, shown)];
  yield ['matrix.csv', renderMatrix(comparison)];
  yield ['grades.csv', renderGrades(comparison, standings)];
  for (const [file, text] of Object.entries(optional)) if (text !== undefined) yield [file, text];

  const byName = new Map(standings.map((standing) => [standing.name, standing]));
  for (const [name, file] of feedbackFilesOf(comparison)) {
    const standing = byName.get(name);
    if (standing) yield [file, renderFeedback(comparison, standing)];
  }
}
