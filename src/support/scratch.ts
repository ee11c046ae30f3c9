import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onExit } from 'signal-exit';

export interface ScratchFolder {
  readonly path: string;
  remove(): void;
  /** Waiting for the disk would keep other code from being fed. */
  removeInBackground(): void;
}

/** A private temporary folder that is gone when the process ends, by Ctrl-C too. */
export function scratchFolder(parent = tmpdir()): ScratchFolder {
  // The handler comes first and goes last, so that no moment is left in which Ctrl-C would miss it.
  const made: string[] = [];
  const remove = (): void => made.forEach(removeIfFree);
  const forget = onExit(remove, { alwaysLast: true });
  // Runtimes name their files by the real path. On macOS and Windows, the temporary folder's is another.
  const folder = mkdtempSync(path.join(realpathSync.native(parent), 'kataref-'));
  made.push(folder);
  const finish = (): void => {
    remove();
    forget();
  };
  return {
    path: folder,
    remove: finish,
    removeInBackground: () => void rm(folder, { recursive: true }).then(forget, finish),
  };
}

function removeIfFree(folder: string): void {
  try {
    removeTree(folder);
  } catch {
    // On Windows, a process that is still ending holds it. That must not cost a result.
  }
}

export function removeTree(folder: string): void {
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 8 });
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

/** A temporary folder that the code's user can pass through, but that nobody else can list. */
export function passableFolder(): ScratchFolder {
  const scratch = scratchFolder();
  chmodSync(scratch.path, 0o711);
  return scratch;
}
