import { readdirSync } from 'node:fs';
import path from 'node:path';
import { MachineError } from '../../execution/process/launch';
import { remember } from '../../support/collections';
import type { Libraries } from '../project';
import { outlineJar } from './class-files';

export const JAR_ENDING = /\.jar$/i;

const found = new Map<Libraries, string[]>();
const checked = new Map<Libraries, Promise<void>>();

/** A course's jars. */
export function jarsAmong(libraries: Libraries): string[] {
  return remember(found, libraries, () =>
    libraries.folders.flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => JAR_ENDING.test(file) && !file.startsWith('node_modules'))
        .sort()
        .map((file) => path.join(folder, file)),
    ),
  );
}

/** Java would refuse even a trivial program for one of these, and would not say which. */
export function refuseDamagedJars(libraries: Libraries): Promise<void> {
  return remember(checked, libraries, async () => {
    for (const jar of jarsAmong(libraries))
      await outlineJar(jar).catch(() => {
        throw new MachineError(
          `The library ${path.basename(jar)} is not a whole jar. Get it again.`,
        );
      });
  });
}
