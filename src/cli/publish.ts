import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Worksheet } from '../classroom/worksheet';
import type { Compared } from '../commands/compare/compare';
import { changesBetween, marksIn, type Marks } from '../commands/compare/regrade';
import { standingsOf } from '../commands/compare/standings';
import { renderChanges } from '../reports/class/csv';
import { classFiles } from '../reports/class/files';
import { FOUND_FILE, foundFeatureOf } from '../reports/class/found-feature';
import { readResults, RESULTS_FILE } from '../reports/class/results-file';
import { uploadOf } from '../reports/class/upload';
import { describeMarkChanges, renderComparison } from '../reports/terminal/compare';
import { asTyped } from '../support/platform';
import { replaceOutputFolder, type OutputFolder } from './output-folder';
import { print } from './print';

/** A found.feature that the marks depend on is never replaced, or the same command would mark by other scenarios next time. */
export function outputAt(folder: string, scenarioPaths: readonly string[] = []): OutputFolder {
  const found = path.resolve(folder, FOUND_FILE);
  const isMarkedBy =
    existsSync(found) && scenarioPaths.some((given) => path.resolve(given) === found);
  return { folder, kept: isMarkedBy ? [FOUND_FILE] : [] };
}

/** Writes a comparison's reports, and tells of them. */
export async function publish(
  { comparison, catches }: Compared,
  output: OutputFolder,
  worksheet: Worksheet | undefined,
  expected = comparison.expected,
): Promise<void> {
  const { folder, kept } = output;
  const { shard } = comparison;
  const standings = standingsOf(comparison);
  const upload = uploadOf(comparison, standings, worksheet);
  const earlier = shard ? undefined : await earlierMarks(folder, comparison.kata);
  const changes = earlier && changesBetween(earlier, marksIn(standings));
  const found = kept.length > 0 ? undefined : foundFeatureOf(comparison, standings, catches);
  const optional = {
    'upload.csv': upload.text,
    'changes.csv': changes?.length ? renderChanges(changes) : undefined,
    [FOUND_FILE]: found?.text,
  };
  replaceOutputFolder(output, classFiles(comparison, standings, expected, optional));
  if (shard)
    return print(
      `Shard ${shard.index}/${shard.count} is in ${folder}. Join all of them with kataref merge.`,
    );
  const foundFile = path.join(folder, FOUND_FILE);
  const parts = [
    renderComparison(comparison, standings, upload),
    changes && describeMarkChanges(changes),
    found &&
      `${foundFile} ${found.summary}.\nIt has changed no mark. To mark by it too, run compare again with --scenarios ${asTyped(foundFile)}`,
    kept.length > 0 && `These marks depend on ${foundFile}, so that file is left as it was.`,
    `The report is ${path.join(folder, 'report.html')}`,
  ];
  print(parts.filter(Boolean).join('\n\n'));
}

/** Undefined unless the folder holds a whole report on the same kata, in a form that can be read. */
async function earlierMarks(folder: string, kata: string): Promise<Marks | undefined> {
  const file = path.join(folder, RESULTS_FILE);
  const earlier = existsSync(file) ? await readResults(file).catch(() => undefined) : undefined;
  return earlier?.kata === kata && !earlier.shard ? marksIn(standingsOf(earlier)) : undefined;
}
