// All that kataref does differently on Windows, macOS and Linux, but for the sandbox.
import type { ChildProcess } from 'node:child_process';
import { statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import filenamify from 'filenamify/browser';
import { parse, quote } from 'shell-quote';
import treeKill from 'tree-kill';
import which from 'which';

const isWindows = process.platform === 'win32';

/** Only Linux has /proc and prlimit, and file names in which letter case counts. */
export const isLinux = process.platform === 'linux';

/** The PATH of code whose environment is cleared. Windows finds a runtime's own libraries by it. */
export const SYSTEM_PATH = isWindows ? (process.env.PATH ?? '') : '/usr/local/bin:/usr/bin:/bin';

/** The exit codes of a shell that cannot start a program. */
export const NOT_FOUND_BY_SHELL = isWindows ? [9009] : [126, 127];

const BUILT_INTO_CMD = /^@?(call|cd|chdir|echo|for|if|pushd|set|setlocal|start)$/i;

/** cmd.exe has no exit code of its own for a program that it cannot find, so that is looked for beforehand. */
export function isUnknownToShell(program: string, cwd: string): boolean {
  const isThere = (name: string): boolean => which.sync(name, { nothrow: true }) !== null;
  return (
    isWindows &&
    !BUILT_INTO_CMD.test(program) &&
    ![program, path.resolve(cwd, program)].some(isThere)
  );
}

/** A detached child leads a process group. Windows has none, and would give it a window. */
export const HAS_PROCESS_GROUPS = !isWindows;

/** Kills a child and its descendants. A group holds those that have lost their parent too. */
export function killTree(child: ChildProcess, { canWait = true } = {}): void {
  const { pid } = child;
  const killAlone = (): void => void child.kill('SIGKILL');
  if (pid === undefined) return;
  if (!HAS_PROCESS_GROUPS) {
    // The number of a process that has ended may be another's by now.
    const isAlive = child.exitCode === null && child.signalCode === null;
    return isAlive && canWait ? treeKill(pid, 'SIGKILL', killAlone) : killAlone();
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    killAlone();
  }
}

/** On Windows it is a junction, which needs no special rights, and leads only to a folder. */
export function link(target: string, location: string): void {
  symlinkSync(target, location, 'junction');
}

export function canAllUsersEnter(folder: string): boolean {
  const READ_AND_PASS = 0o005;
  return isWindows || (statSync(folder).mode & READ_AND_PASS) === READ_AND_PASS;
}

/** A name that the file system takes. */
export function storable(name: string): string {
  return isWindows ? filenamify(name, { replacement: '_', maxLength: 255 }) : name;
}

/** Names with one key are one file. */
export function fileKeyOf(name: string): string {
  return isLinux ? name : name.normalize().toLowerCase();
}

export function wordsOfCommand(command: string): string[] {
  return parse(command, {}, { escape: isWindows ? '^' : '\\' }).filter(
    (word): word is string => typeof word === 'string' && word !== '',
  );
}

/** How to start a command line so that further arguments reach it as plain text. cmd.exe would read them, so it is not used. */
export function shellFor(command: string): [string, string[]] {
  const [program = '', ...words] = wordsOfCommand(command);
  return isWindows ? [program, words] : ['/bin/sh', ['-c', `${command.trimEnd()} "$@"`, 'sh']];
}

/** A word as it is typed in a command. Double quotes mean the same in sh, cmd.exe and PowerShell. */
export function asTyped(word: string): string {
  if (/^[\p{L}\p{N}_./:-]+$/u.test(isWindows ? word.replaceAll('\\', '/') : word)) return word;
  if (!isWindows) return /["$`\\!]/.test(word) ? quote([word]) : `"${word}"`;
  // No quotes serve both shells there, and PowerShell is the usual one.
  return /[$`]/.test(word) ? `'${word.replaceAll("'", "''")}'` : `"${word}"`;
}
