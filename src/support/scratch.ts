import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onExit } from 'signal-exit';

export interface ScratchFolder {
  readonly path: string;
  remove(): void;
}

/** A private temporary folder that is gone when the process ends, by Ctrl-C too. */
export function scratchFolder(parent = tmpdir()): ScratchFolder {
  // The handler comes first and goes last, so that no moment is left in which Ctrl-C would miss it.
  const made: string[] = [];
  const remove = (): void =>
    made.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const forget = onExit(remove, { alwaysLast: true });
  const folder = mkdtempSync(path.join(parent, 'kataref-'));
  made.push(folder);
  return {
    path: folder,
    remove() {
      remove();
      forget();
    },
  };
}
