import filenamify from 'filenamify';
import type { Comparison } from '../../judge/compare/comparison';
import type { Standing } from '../../judge/compare/standings';
import { renderApp } from '../html/app';
import { renderGrades, renderMatrix, renderUpload } from './csv';
import { renderFeedback } from './feedback';
import { renderResults, RESULTS_FILE } from './results-file';

/** Each output file with the pieces of its text, one at a time. A shard has only its results. */
export function* classFiles(
  comparison: Comparison,
  standings: readonly Standing[],
  expected: Comparison['expected'],
): Generator<[string, ...string[]]> {
  const results = renderResults(comparison);
  yield [RESULTS_FILE, results];
  if (comparison.shard) return;
  const shown = comparison.expected ? results : renderResults({ ...comparison, expected });
  yield ['report.html', ...renderApp('report', `${comparison.kata}: class report`, shown)];
  yield ['matrix.csv', renderMatrix(comparison)];
  yield ['grades.csv', renderGrades(comparison, standings)];
  const upload = renderUpload(comparison, standings);
  if (upload !== undefined) yield ['upload.csv', upload];

  const taken = new Set<string>();
  const byName = new Map(standings.map((standing) => [standing.name, standing]));
  for (const { name, isStudent } of comparison.participants) {
    const standing = byName.get(name);
    if (isStudent && standing)
      yield [`feedback/${fileNameFor(name, taken)}.html`, renderFeedback(comparison, standing)];
  }
}

/** Some file systems ignore letter case, and one student's page must never replace another's. */
function fileNameFor(name: string, taken: Set<string>): string {
  const stem = filenamify(name, { replacement: '_', maxLength: 60 }).replace(/^\./, '_');
  let fileName = stem;
  for (let copy = 2; taken.has(fileName.toLowerCase()); copy++) fileName = `${stem} (${copy})`;
  taken.add(fileName.toLowerCase());
  return fileName;
}
