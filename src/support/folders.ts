import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isInside, type NamedFile } from './files';

const CLUTTER = /^(\..*|~\$.*|__MACOSX|__pycache__|node_modules|venv)$/;

/** What tools and operating systems leave beside people's work. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** It lists what `compare` wrote into a folder, with digests, so that anything added or edited since can be told. */
export const REPORT_MANIFEST = '.kataref-output.json';

export function isInReport({ location }: NamedFile): boolean {
  return existsSync(path.join(path.dirname(location), REPORT_MANIFEST));
}

const TOOLS_OWN =
  /^\.(_.*|git\w*|hg|svn|DS_Store|vs(code)?|idea|v?env|cache|Trash.*|\w+_(cache|checkpoints)|gradle|settings|metals|bsp|kataref.*)$/;

/** Where students are named, a dot in front does not make one clutter. */
export function isClutterAmongStudents(name: string): boolean {
  return name.startsWith('.') ? TOOLS_OWN.test(name) : isClutter(name);
}

/** Something in a folder that someone else made. */
export interface Entry extends NamedFile {
  /** `packages` is a node_modules, which is not looked into. A dead link leads out, or nowhere. */
  readonly kind: 'file' | 'folder' | 'packages' | 'dead link';
  /** The kata has put it there. */
  readonly isGiven?: boolean;
}

/** All that is below a folder, relative to it and in order. Links to folders are not followed. */
function* entriesBelow(folder: string, below = ''): Generator<Entry> {
  const children = readdirSync(path.join(folder, below), { withFileTypes: true });
  for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const file = path.join(below, child.name);
    const location = path.join(folder, file);
    if (child.name === 'node_modules' && child.isDirectory())
      yield { kind: 'packages', file, location };
    else if (isClutter(child.name)) continue;
    else if (child.isFile()) yield { kind: 'file', file, location };
    else if (child.isSymbolicLink())
      yield { kind: isOwnFile(folder, file) ? 'file' : 'dead link', file, location };
    // The settings file marks a Python virtual environment, under whatever name.
    else if (child.isDirectory() && !existsSync(path.join(location, 'pyvenv.cfg'))) {
      yield { kind: 'folder', file, location };
      yield* entriesBelow(folder, file);
    }
  }
}

/** The entries of a folder, up to the one that is its `mostFiles`th file. */
export function survey(folder: string, mostFiles = Infinity): Entry[] {
  const entries: Entry[] = [];
  let files = 0;
  for (const entry of entriesBelow(folder)) {
    entries.push(entry);
    if (entry.kind === 'file' && ++files === mostFiles) break;
  }
  return entries;
}

export function filesAmong(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ kind }) => kind === 'file');
}

export function ownFiles(folder: string): Entry[] {
  return filesAmong(survey(folder));
}

export function isOwnFile(folder: string, file: string): boolean {
  const location = path.join(folder, file);
  if (!existsSync(location) || !statSync(location).isFile()) return false;
  return isInside(realpathSync.native(folder), realpathSync.native(location));
}

/** The folders that a relative path lies in, nearest first. The last is `.`. */
export function foldersAbove(file: string): string[] {
  const folder = path.dirname(file);
  return folder === '.' ? [folder] : [folder, ...foldersAbove(folder)];
}

export function isBuildOutput(file: string): boolean {
  return /(^|[\\/])(dist|build|out|target)[\\/]/.test(file);
}
