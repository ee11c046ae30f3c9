import { chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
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
  const remove = (): void => made.forEach(removeTree);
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

export function removeTree(folder: string): void {
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    // Code that ran in it may have left a folder read-only.
    unlock(folder);
    remove();
  }
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const child of readdirSync(folder, { withFileTypes: true }))
    if (child.isDirectory()) unlock(path.join(folder, child.name));
}
