import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { ownFiles } from '../../support/folders';
import { PACKAGE_ROOT } from '../../support/package';
import { scratchFolder } from '../../support/scratch';
import { copyInto, openUp } from '../process/copy';
import { MachineError } from '../process/launch';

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

/**
 * Runs a toolchain on our copy of a host, and gives what it printed. It blocks, so that Ctrl-C
 * cannot clear the copy away while the toolchain is still writing to it.
 */
export function prepareHost(host: string, command: string, args: string[], advice: string): string {
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8' });
  if (status !== 0) throw new MachineError(`${advice}\n${stderr ?? ''}`.trimEnd());
  openUp(host);
  return stdout;
}
