import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { MachineError, type Launch, type Workspace } from '../execution/process/launch';
import { copyInto } from '../execution/sandbox/copy';
import { isFolder, isInside } from '../support/files';
import { filesAmong, type Entry } from '../support/folders';
import { isUnknownToShell, SYSTEM_PATH, wordsOfCommand } from '../support/platform';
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
): Launch {
  const cwd = path.resolve(folder ?? '.');
  const [first = ''] = wordsOfCommand(command);
  if (isUnknownToShell(first, cwd))
    throw new MachineError(`The program ${first} cannot be started. Check its name.`);
  const shell = { command, args: [], isShellLine: true, cwd };
  if (!isSandbox) return { ...shell, env: { PATH: process.env.PATH ?? SYSTEM_PATH }, readable: [] };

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
    workspace: isOwnFolder ? workspaceOf(shown, cwd, scratch) : undefined,
  };
}

function workspaceOf(shown: readonly string[], cwd: string, scratch: string): Workspace {
  const original = path.join(scratch, 'original');
  const entries = shown.flatMap(entriesAt);
  copyInto(
    original,
    entries.map((entry) => ({ ...entry, file: path.relative(cwd, entry.location) })),
  );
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
