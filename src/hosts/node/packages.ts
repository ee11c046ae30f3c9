import { statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { copyTree, makeReadableFolder } from '../process/copy';
import type { Prepared } from '../submission/prepare';

const READ_AND_PASS = 0o005;

/** A node_modules is too large to copy, unless only its owner could read it. Gives where the links lead. */
export function linkPackages({ packages, copy, buildFolder }: Prepared): string[] {
  return packages.map(({ file, location }, at) => {
    const isOpen = (statSync(location).mode & READ_AND_PASS) === READ_AND_PASS;
    const target = isOpen ? location : path.join(buildFolder, `${at}`, 'node_modules');
    if (!isOpen) {
      makeReadableFolder(path.dirname(target));
      copyTree(location, target);
    }
    symlinkSync(target, path.join(copy, file));
    return target;
  });
}
