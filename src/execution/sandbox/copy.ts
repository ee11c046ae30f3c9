import {
  chmodSync,
  copyFileSync,
  cpSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { isFolder } from '../../support/files';
import type { Entry } from '../../support/folders';
import { link } from '../../support/platform';

// The code may run as another user, so each mode is set outright and never left to the umask.
const OPEN_TO_ALL = 0o755;

/** Copies files and folders, so that any user can read them and no link leads out. */
export function copyInto(folder: string, entries: readonly Entry[]): void {
  makeReadableFolder(folder);
  for (const { kind, file, location } of entries) {
    const copy = path.join(folder, file);
    if (kind === 'folder') makeReadableFolder(copy);
    if (kind !== 'file') continue;
    makeReadableFolder(path.dirname(copy));
    copyFileSync(location, copy);
    chmodSync(copy, OPEN_TO_ALL);
  }
}

export function writeReadable(file: string, content: string | Buffer): void {
  makeReadableFolder(path.dirname(file));
  writeFileSync(file, content);
  chmodSync(file, OPEN_TO_ALL);
}

export function makeReadableFolder(folder: string): void {
  if (isFolder(folder)) return;
  makeReadableFolder(path.dirname(folder));
  mkdirSync(folder);
  chmodSync(folder, OPEN_TO_ALL);
}

/** Copies a folder whole, with its links as they are. */
export function copyTree(folder: string, copy: string, owner?: number): void {
  const links = new Map<string, string>();
  const isCopied = (original: string, location: string): boolean => {
    if (lstatSync(original).isSymbolicLink()) links.set(location, readlinkSync(original));
    return !links.has(location);
  };
  cpSync(realpathSync(folder), copy, { recursive: true, filter: isCopied });
  for (const [location, target] of links) link(target, location);
  openUp(copy, owner);
}

/** Lets every user read all that is in a folder, and the owner change it. */
export function openUp(folder: string, owner?: number): void {
  const share = (location: string, isLink = false): void => {
    if (!isLink) chmodSync(location, OPEN_TO_ALL);
    if (owner !== undefined) lchownSync(location, owner, owner);
  };
  for (const child of readdirSync(folder, { withFileTypes: true })) {
    const location = path.join(folder, child.name);
    if (child.isDirectory()) openUp(location, owner);
    else share(location, child.isSymbolicLink());
  }
  share(folder);
}
