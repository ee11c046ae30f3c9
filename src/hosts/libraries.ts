import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { once } from '../support/collections';
import { isFolder } from '../support/files';
import { copyInto, copyTree, makeReadableFolder } from './process/copy';
import { MachineError } from './process/launch';
import { outlineCompiled } from './submission/outline/compiled';
import { passableFolder } from './submission/runtime-folder';

const PACKAGES = 'node_modules';

export const isJar = (file: string): boolean => /\.jar$/i.test(file);

export const isLibrary = (location: string): boolean =>
  isFolder(location) || (existsSync(location) && isJar(location));

export const describeDamaged = (jar: string): string =>
  `The library ${path.basename(jar)} is not a whole jar. Get it again.`;

/** A course's libraries, copied once to where the code's user can read them. */
export class Libraries {
  readonly jars: string[] = [];
  /** Python finds its packages in each, and Node in the node_modules of each. */
  readonly folders: string[] = [];

  /** Java would refuse even a trivial program for one of these, and would not say which. */
  readonly refuseDamaged = once(async () => {
    for (const jar of this.jars)
      await outlineCompiled(jar, true).catch(() => {
        throw new MachineError(describeDamaged(jar));
      });
  });

  constructor(given: readonly string[]) {
    const scratch = given.length > 0 ? passableFolder().path : '';
    for (const [at, location] of given.entries()) {
      const folder = path.join(scratch, `${at}`);
      const name = path.basename(path.resolve(location));
      // A folder that is itself a package is imported by its name.
      const keepsName = name === PACKAGES || existsSync(path.join(location, '__init__.py'));
      makeReadableFolder(folder);
      if (isFolder(location)) copyTree(location, keepsName ? path.join(folder, name) : folder);
      else copyInto(folder, [{ kind: 'file', file: name, location }]);
      this.folders.push(folder);
      const files =
        name === PACKAGES ? [] : readdirSync(folder, { recursive: true, encoding: 'utf8' });
      this.jars.push(
        ...files
          .filter(isJar)
          .sort()
          .map((file) => path.join(folder, file)),
      );
    }
  }
}
