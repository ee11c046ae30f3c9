import path from 'node:path';
import { Option } from '@commander-js/extra-typings';
import { KATA_FILE_NAME } from '../katas/kata';
import { languageOf } from '../languages';
import { describeChanges, type Snapshot } from '../reports/terminal/changes';
import { holdsScenarios } from '../scenarios/load';
import { isHalfOfPair } from '../scenarios/pairs';
import { isUsersError, messageOf } from '../support/errors';
import { isFolder } from '../support/files';
import { isClutter } from '../support/folders';
import { oneLine, printable } from '../support/text';
import { print } from './print';

/** An editor's save is often several writes. */
const SETTLE_MILLISECONDS = 150;

export const watchOption = () =>
  new Option('--watch', 'run again on every save, and show what changed');

/** Does the work now and after each save, until Ctrl-C. `work` prints, and returns what held. */
export async function watch(
  places: readonly string[],
  work: () => Promise<Snapshot>,
): Promise<void> {
  const named = places.map((place) => path.resolve(place));
  // A lone source file brings the neighbours that it imports.
  const roots = [
    ...new Set(
      named.map((place) => (languageOf(place) && !isFolder(place) ? path.dirname(place) : place)),
    ),
  ];
  const matters = (file: string): boolean =>
    named.includes(file) ||
    path.basename(file) === KATA_FILE_NAME ||
    holdsScenarios(file) ||
    isHalfOfPair(file) ||
    languageOf(file) !== undefined;
  const chokidar = await import('chokidar');
  const watcher = chokidar.watch(roots, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    depth: 8,
    ignored: (file) => !roots.includes(file) && isClutter(path.basename(file)),
  });

  const saved = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let wake = (): void => undefined;
  watcher.on('error', (error) => print(`kataref: ${messageOf(error)}`, process.stderr));
  watcher.on('all', (_, file) => {
    if (!matters(file)) return;
    saved.add(path.relative('.', file));
    clearTimeout(timer);
    timer = setTimeout(() => wake(), SETTLE_MILLISECONDS);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));

  for (let earlier: Snapshot | undefined; ;) {
    try {
      const snapshot = await work();
      if (earlier) print(describeChanges(earlier, snapshot));
      earlier = snapshot;
    } catch (error) {
      if (!isUsersError(error)) throw error;
      print(`kataref: ${printable(error.message)}`, process.stderr);
    }
    print('\nWaiting for a save. Ctrl-C stops.');
    if (saved.size === 0) await new Promise<void>((resolve) => (wake = resolve));
    if (process.stdout.isTTY) console.clear();
    print(`\nSaved: ${oneLine([...saved].join(', '))}\n`);
    saved.clear();
  }
}
