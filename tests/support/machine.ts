import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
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
