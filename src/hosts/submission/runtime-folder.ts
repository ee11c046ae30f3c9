import { chmodSync } from 'node:fs';
import path from 'node:path';
import { ownFiles } from '../../support/folders';
import { PACKAGE_ROOT } from '../../support/package';
import { scratchFolder } from '../../support/scratch';
import { copyInto } from '../process/copy';

/** A temporary folder that the code's user can pass through, but that nobody else can list. */
export function passableFolder(): ReturnType<typeof scratchFolder> {
  const scratch = scratchFolder();
  chmodSync(scratch.path, 0o711);
  return scratch;
}

/** A copy of one of our hosts that lasts as long as this process, for its language to compile. */
export function copyOfHost(name: string): string {
  const folder = path.join(passableFolder().path, name);
  copyInto(folder, ownFiles(path.join(PACKAGE_ROOT, 'dist/hosts', name)));
  return folder;
}
