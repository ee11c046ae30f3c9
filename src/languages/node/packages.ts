import { existsSync } from 'node:fs';
import path from 'node:path';
import { copyTree, makeReadableFolder } from '../../execution/sandbox/copy';
import { canAllUsersEnter, link } from '../../support/platform';
import type { Staged } from '../project';

/** A node_modules is too large to copy, unless only its owner could read it. Gives where the links lead. */
export function linkPackages({ packages, copy, buildFolder }: Staged): string[] {
  return packages.map(({ file, location }, at) => {
    const isOpen = canAllUsersEnter(location);
    const target = isOpen ? location : path.join(buildFolder, `${at}`, 'node_modules');
    if (!isOpen) {
      makeReadableFolder(path.dirname(target));
      copyTree(location, target);
    }
    if (!existsSync(path.join(copy, file))) link(target, path.join(copy, file));
    return target;
  });
}
