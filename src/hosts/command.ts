import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'shell-quote';
import which from 'which';
import { isFolder, isInside } from '../support/files';
import type { Launch } from './process/launch';
import { SYSTEM_PATH } from './process/sandbox';
import { copyInto, gather, refuseOversized } from './submission/gather';

const SYSTEM_PLACE = /^\/(usr|bin|sbin|lib\d*|dev|proc|sys)(\/|$)/;

function wordsOf(command: string): string[] {
  return parse(command).filter((word): word is string => typeof word === 'string' && word !== '');
}

/** The user's own files and folders that are words of the command. */
export function pathsNamedIn(command: string, cwd: string): string[] {
  return wordsOf(command)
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
  const shell = { command: '/bin/sh', args: ['-c', command], cwd };
  if (!isSandbox) return { ...shell, env: { PATH: process.env.PATH ?? SYSTEM_PATH }, readable: [] };

  const named = pathsNamedIn(command, cwd);
  const outside = named.filter((location) => !isInside(cwd, location));
  const visible = folder !== undefined || named.length === 0 ? [cwd, ...outside] : named;
  const copies = visible.flatMap((location, index) => {
    const files = gather(location);
    const copy = path.join(scratch, `${index}`);
    refuseOversized(files);
    copyInto(copy, files);
    return isFolder(location)
      ? [[location, copy] as const]
      : files.map((f) => [f.location, path.join(copy, f.file)] as const);
  });

  // An interpreter that is installed outside /usr brings its bin and lib folders.
  const [first = ''] = wordsOf(command);
  const program = first.includes('/') ? null : which.sync(first, { nothrow: true });
  const bin = program === null ? undefined : path.dirname(realpathSync(program));
  return {
    ...shell,
    env: { PATH: bin ? `${SYSTEM_PATH}:${bin}` : SYSTEM_PATH },
    readable: bin && !SYSTEM_PLACE.test(bin) ? [bin, path.resolve(bin, '../lib')] : [],
    copies: new Map(copies),
  };
}
