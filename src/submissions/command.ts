import { existsSync, realpathSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import which from 'which';
import { MachineError, type Launch, type Workspace } from '../execution/process/launch';
import { withPrinted } from '../execution/process/start';
import type { BuiltProgram } from '../execution/program/built-program';
import { crashBy } from '../execution/program/transcript';
import type { Confinement } from '../execution/sandbox/confinement';
import { copyInto, makeReadableFolder } from '../execution/sandbox/copy';
import { supervised } from '../languages/hosting/runners';
import { isFolder, isInside } from '../support/files';
import { filesAmong, type Entry } from '../support/folders';
import {
  isUnknownToShell,
  NOT_FOUND_BY_SHELL,
  shellFor,
  SYSTEM_PATH,
  wordsOfCommand,
} from '../support/platform';
import { gather, refuseOversized } from './gather';

const SYSTEM_PLACE = /^\/(usr|bin|sbin|lib\d*|dev|proc|sys)(\/|$)/;

/** The user's own files and folders that are words of the command. */
export function pathsNamedIn(command: string, cwd: string): string[] {
  return wordsOfCommand(command)
    .map((word) => path.resolve(cwd, word))
    .filter((at) => existsSync(at) && !SYSTEM_PLACE.test(at));
}

/**
 * A shell command that speaks the protocol. In the sandbox it sees copies of `folder`, or else
 * of the paths that it names, or else of the current folder.
 */
export function launchCommand(
  command: string,
  folder: string | undefined,
  scratch: string,
  isSandbox: boolean,
  givenFiles: readonly Entry[] = [],
): Launch {
  const cwd = path.resolve(folder ?? '.');
  const [first = ''] = wordsOfCommand(command);
  if (isUnknownToShell(first, cwd))
    throw new MachineError(`The program ${first} cannot be started. Check its name.`);
  const shell = { command, args: [], isShellLine: true, cwd };
  if (!isSandbox) {
    // The kata's files must not be written into the user's own folder.
    const folder = path.join(scratch, 'work');
    const copy = givenFiles.length > 0 && {
      cwd: folder,
      workspace: { ...workspaceOf([cwd], cwd, scratch, givenFiles), folder },
    };
    return { ...shell, ...copy, env: { PATH: process.env.PATH ?? SYSTEM_PATH }, readable: [] };
  }

  const named = pathsNamedIn(command, cwd);
  const isOwnFolder = cwd !== path.parse(cwd).root && !SYSTEM_PLACE.test(cwd);
  const inside = named.filter((location) => isOwnFolder && isInside(cwd, location));
  const shown = folder !== undefined || named.length === 0 ? [cwd] : inside;

  // An interpreter that is installed outside /usr brings its bin and lib folders.
  const program = first.includes('/') ? null : which.sync(first, { nothrow: true });
  const bin = program === null ? undefined : path.dirname(realpathSync(program));
  return {
    ...shell,
    env: { PATH: bin ? `${SYSTEM_PATH}:${bin}` : SYSTEM_PATH },
    readable: bin && !SYSTEM_PLACE.test(bin) ? [bin, path.resolve(bin, '../lib')] : [],
    copies: copiesOf(
      named.filter((location) => !inside.includes(location)),
      scratch,
    ),
    workspace: isOwnFolder ? workspaceOf(shown, cwd, scratch, givenFiles) : undefined,
  };
}

function workspaceOf(
  shown: readonly string[],
  cwd: string,
  scratch: string,
  givenFiles: readonly Entry[],
): Workspace {
  const original = path.join(scratch, 'original');
  const entries = shown.flatMap(entriesAt);
  copyInto(
    original,
    entries.map((entry) => ({ ...entry, file: path.relative(cwd, entry.location) })),
  );
  copyInto(original, givenFiles);
  return { original, folder: cwd };
}

function copiesOf(locations: readonly string[], scratch: string): Map<string, string> {
  return new Map(
    locations.flatMap((location, index) => {
      const copy = path.join(scratch, `${index}`);
      const entries = entriesAt(location);
      copyInto(copy, entries);
      return isFolder(location)
        ? [[location, copy] as const]
        : filesAmong(entries).map((one) => [one.location, path.join(copy, one.file)] as const);
    }),
  );
}

function entriesAt(location: string): readonly Entry[] {
  const { entries } = gather(location, { mayClimb: false });
  refuseOversized(entries);
  return entries;
}

/** A shell gives this plus the number of the signal that has ended its command. */
const ENDED_BY_SIGNAL = 128;
const CRASHES = ['SIGSEGV', 'SIGBUS', 'SIGFPE', 'SIGILL', 'SIGTRAP', 'SIGABRT'] as const;

/** A shell command that is the program itself. It always runs in a copy, since scenarios write files. */
export function programByCommand(
  {
    command,
    folder,
    givenFiles,
  }: { command: string; folder?: string; givenFiles?: readonly Entry[] },
  name: string,
  scratch: string,
  confinement: Confinement,
): BuiltProgram {
  const {
    env,
    readable,
    copies,
    cwd,
    workspace: own,
  } = launchCommand(command, folder, scratch, true, givenFiles);
  const original = own?.original ?? path.join(scratch, 'original');
  makeReadableFolder(original);
  const workspace =
    own && confinement.isSandbox ? own : { original, folder: path.join(scratch, 'work') };
  const place = { workspace, dataFolder: cwd, cwd: workspace.folder, readable, confinement };
  const { runner, start } = supervised(place, ...shellFor(command), {
    env: { ...(confinement.isSandbox ? env : { PATH: process.env.PATH ?? SYSTEM_PATH }) },
    copies,
  });
  return {
    runner,
    start: { ...start, env: { KATAREF_PROGRAM: name } },
    mayReadUnseen: true,
    crashIn({ status, output, errors }) {
      if (NOT_FOUND_BY_SHELL.includes(status) && output.length === 0 && errors.length > 0)
        throw new MachineError(
          withPrinted(
            'The program cannot be started. Check its name, and that every user can run it.',
            errors.toString().trimEnd(),
          ),
        );
      const signal = CRASHES.find((one) => constants.signals[one] === status - ENDED_BY_SIGNAL);
      return Promise.resolve(signal && crashBy(signal));
    },
  };
}
