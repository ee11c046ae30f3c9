import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { NotFoundError } from '../execution/process/launch';
import { languageOf, PROJECT_FILES, sourceAt } from '../languages';
import type { SourceFile } from '../languages/source/source-file';
import { remember } from '../support/collections';
import { isFolder } from '../support/files';
import { filesAmong, isClutter, isOwnFile, survey, type Entry } from '../support/folders';
import { LIMITS, MEGABYTE } from '../support/limits';
import { formatNumber } from '../support/text';

/** What there is of an implementation. */
export interface Gathered {
  readonly entries: readonly Entry[];
  /** The name of the folder that they are relative to, which may be that of a package. */
  readonly folderName?: string;
  /** The one file that the user named. */
  readonly chosen?: string;
}

/** A folder, or a lone file with its project, its package or the neighbours that it names. */
export function gather(given: string, { mayClimb = true } = {}): Gathered {
  const location = path.resolve(given);
  const folder = isFolder(location) ? location : mayClimb ? projectAround(location) : undefined;
  const top = folder ?? path.dirname(location);
  return {
    entries: folder ? survey(folder, LIMITS.submissionFiles + 1) : withNeighbours(location),
    folderName: path.basename(top),
    chosen: top === location ? undefined : path.relative(top, location),
  };
}

/** Only a sure sign leads upward, since the folder above may be somebody's home. */
function projectAround(location: string): string | undefined {
  const marker = languageOf(location)?.runtime.packageMarker;
  let top: string | undefined;
  for (let at = path.dirname(location); at !== top; at = path.dirname(at)) {
    if (marker === undefined || !existsSync(path.join(at, marker))) break;
    top = at;
  }
  const [, project] = /^(.*)[\\/]src(?:[\\/][^\\/]+){1,8}$/.exec(location) ?? [];
  const isProject = project && PROJECT_FILES.some((name) => existsSync(path.join(project, name)));
  const isReachable = !path
    .relative(project ?? '.', location)
    .split(path.sep)
    .some(isClutter);
  return isProject && isReachable ? project : top;
}

function withNeighbours(location: string): Entry[] {
  const folder = path.dirname(location);
  const sources = new Map<string, SourceFile>();
  const sourceOf = (file: string): SourceFile =>
    remember(sources, file, () => sourceAt({ file, location: path.join(folder, file) }));
  const found = new Map<string, Entry['kind']>([[path.basename(location), 'file']]);

  function addNamedBy(from: SourceFile, below: string): void {
    for (const child of readdirSync(path.join(folder, below), { withFileTypes: true })) {
      const file = path.join(below, child.name);
      if (isClutter(child.name)) continue;
      if (child.isDirectory() && from.words().has(child.name)) {
        found.set(file, 'folder');
        addNamedBy(from, file);
      } else if (!child.isDirectory() && isNamed(sourceOf(file), from) && !found.has(file)) {
        found.set(file, isOwnFile(folder, file) ? 'file' : 'dead link');
      }
    }
  }

  for (const [file, kind] of found) {
    if (kind !== 'file' || !sourceOf(file).language) continue;
    for (const below of new Set(['.', path.dirname(file)])) addNamedBy(sourceOf(file), below);
  }
  const packages = languageOf(location)?.runtime.packagesFolder;
  if (packages && lstatSync(path.join(folder, packages), { throwIfNoEntry: false })?.isDirectory())
    found.set(packages, 'packages');
  return [...found].map(([file, kind]) => ({ kind, file, location: path.join(folder, file) }));
}

function isNamed(other: SourceFile, from: SourceFile): boolean {
  if (from.runtime?.alwaysNeeds(other)) return true;
  if (other.runtime !== from.runtime) return from.text().includes(path.basename(other.file));
  return from.words().has(other.stem);
}

export function refuseOversized(entries: readonly Entry[]): void {
  const files = filesAmong(entries);
  const bytes = files.reduce((sum, { location }) => sum + statSync(location).size, 0);
  if (files.length <= LIMITS.submissionFiles && bytes <= LIMITS.submissionBytes) return;
  throw new NotFoundError(
    `The folder is over the limit of ${formatNumber(LIMITS.submissionFiles)} files or ${LIMITS.submissionBytes / MEGABYTE} MB. Give the folder or the file that holds just the code.`,
  );
}
