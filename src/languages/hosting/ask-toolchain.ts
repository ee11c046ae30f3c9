import crossSpawn from 'cross-spawn';
import { MachineError } from '../../execution/process/launch';
import { openUp } from '../../execution/sandbox/copy';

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
