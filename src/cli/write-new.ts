import { lstatSync } from 'node:fs';
import path from 'node:path';
import { oneLine } from '../support/text';
import { createOutput } from './output';

export type NewFiles = [file: string, content: string | Buffer][];

/** Writes those of the files that are not there yet, and says what it did. */
export function writeNewFiles(folder: string, files: NewFiles): string {
  const kept = files.filter(([file]) =>
    lstatSync(path.join(folder, file), { throwIfNoEntry: false }),
  );
  const written = files.filter((file) => !kept.includes(file));
  for (const [file, content] of written) createOutput(path.join(folder, file), content);
  const tops = new Set(written.map(([file]) => file.replace(/\/.*/, '/')));
  return [
    ...(written.length > 0 ? [`Wrote ${[...tops].join(', ')}`] : []),
    ...(kept.length > 0
      ? [`Left alone, as they are there already: ${kept.map(([file]) => file).join(', ')}`]
      : []),
  ]
    .map(oneLine)
    .join('\n');
}
