import { existsSync } from 'node:fs';
import path from 'node:path';
import { copyInto, copyTree, makeReadableFolder } from '../execution/sandbox/copy';
import { languageOf, PACKAGE_MARKERS, RUNTIMES } from '../languages';
import type { Libraries } from '../languages/project';
import { isFolder } from '../support/files';
import { passableFolder } from '../support/scratch';

export function isLibrary(location: string): boolean {
  return (
    isFolder(location) || (existsSync(location) && languageOf(location)?.binary?.isLibrary === true)
  );
}

/** Copies a course's libraries to where the code's user can read them, each to a folder of its own. */
export function copyLibraries(given: readonly string[]): Libraries {
  const scratch = given.length > 0 ? passableFolder().path : '';
  const folders = given.map((location, at) => {
    const folder = path.join(scratch, `${at}`);
    const name = path.basename(path.resolve(location));
    // A folder that is itself a package is imported by its name.
    const keepsName =
      RUNTIMES.some(({ packagesFolder }) => packagesFolder === name) ||
      PACKAGE_MARKERS.some((marker) => existsSync(path.join(location, marker)));
    makeReadableFolder(folder);
    if (isFolder(location)) copyTree(location, keepsName ? path.join(folder, name) : folder);
    else copyInto(folder, [{ kind: 'file', file: name, location }]);
    return folder;
  });
  return { folders };
}
