import { execFileSync } from 'node:child_process';
import { chmodSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { folderWith } from './kataref';
import { HAS, pathOf } from './tools';

/** An environment whose PATH has only these programs. */
export function withOnly(...programs: string[]) {
  const PATH = folderWith();
  const realPython = () =>
    execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], {
      encoding: 'utf8',
    }).trim();
  for (const name of programs)
    symlinkSync(name === 'python3' ? realPython() : pathOf(name), path.join(PATH, name));
  return { PATH };
}

export const withoutSandbox = () =>
  withOnly(...(HAS.python ? ['python3'] : []), ...(HAS.java ? ['javac'] : []));

/** A folder of shell scripts. */
export function scripts(bodies: Record<string, string>): string {
  const folder = folderWith(
    Object.fromEntries(
      Object.entries(bodies).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]),
    ),
  );
  for (const name of ['.', ...Object.keys(bodies)]) chmodSync(path.join(folder, name), 0o755);
  return folder;
}

export const withFirst = (folder: string) => ({ PATH: `${folder}:${process.env.PATH}` });

/** As Ubuntu 22.04's. */
export const withOldBubblewrap = () =>
  withFirst(
    scripts({
      bwrap: `for word; do [ "$word" = --size ] && echo 'bwrap: Unknown option --size' >&2 && exit 1; done\nexec ${pathOf('bwrap')} "$@"`,
    }),
  );
