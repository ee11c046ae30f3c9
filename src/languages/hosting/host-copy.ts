import path from 'node:path';
import { copyInto } from '../../execution/sandbox/copy';
import { ownFiles } from '../../support/folders';
import { PACKAGE_ROOT } from '../../support/package';
import { passableFolder } from '../../support/scratch';

/** A copy of one of our hosts that lasts as long as this process, for its language to compile. */
export function copyOfHost(name: string): string {
  const folder = path.join(passableFolder().path, name);
  copyInto(folder, ownFiles(path.join(PACKAGE_ROOT, 'dist/hosts', name)));
  return folder;
}
