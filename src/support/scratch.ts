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
  const folder = mkdtempSync(path.join(parent, 'kataref-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const forget = onExit(remove, { alwaysLast: true });
  return {
    path: folder,
    remove() {
      forget();
      remove();
    },
  };
}
