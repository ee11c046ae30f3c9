import path from 'node:path';
import { once } from '../../support/collections';
import type { Launch } from '../process/launch';
import { copyOfHost, prepareHost } from '../submission/runtime-folder';
import { hostConfig, workingFolder, type Staged } from '../submission/staged';

/** Asks Python where it really is, since a shim is slow and cannot work in the sandbox. */
const findPython = once(() => {
  const host = copyOfHost('python');
  const start = path.join(host, 'start.py');
  const advice = 'This is Python code, and python3 does not run here. Install Python 3.9 or later.';
  const stdout = prepareHost('python3', ['-I', start], advice);
  const found = JSON.parse(stdout) as { executable: string; folders: string[]; path: string[] };
  return { ...found, start, readable: [...found.folders, host] };
});

export function launchPython(staged: Staged): Launch {
  const { executable, start, readable, path } = findPython();
  return {
    command: executable,
    args: ['-I', '-S', '-B', '-X', 'utf8', start, JSON.stringify({ ...hostConfig(staged), path })],
    cwd: workingFolder(staged),
    readable: [...readable, staged.folder],
  };
}
