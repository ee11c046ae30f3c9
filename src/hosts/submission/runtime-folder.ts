import { chmodSync } from 'node:fs';
import path from 'node:path';
import crossSpawn from 'cross-spawn';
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

/** Apple's stub for a missing JDK can wait for ever. */
const TOOLCHAIN_MILLISECONDS = 120_000;

/**
 * What the first of these command lines that works has printed. It blocks, so that Ctrl-C cannot clear a
 * folder away while a toolchain is still writing to it.
 */
export function askToolchain(
  commands: readonly string[][],
  advice: string,
): { stdout: string; stderr: string } {
  const complaints: string[] = [];
  for (const [command = '', ...args] of commands) {
    const ended = crossSpawn.sync(command, args, {
      encoding: 'utf8',
      timeout: TOOLCHAIN_MILLISECONDS,
    });
    if (ended.status === 0) return ended;
    if (ended.stderr) complaints.push(ended.stderr.trimEnd());
  }
  throw new MachineError([advice, ...complaints].join('\n'));
}

/** Runs a toolchain on our copy of a host. */
export function prepareHost(host: string, ...question: Parameters<typeof askToolchain>) {
  const printed = askToolchain(...question);
  openUp(host);
  return printed;
}
