import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { once } from '../../support/collections';
import { MachineError, type Launch } from '../process/launch';
import { copyOfHost } from '../submission/runtime-folder';
import { hostConfig, workingFolder, type Staged } from '../submission/staged';

/** Asks Python where it really is, since a shim is slow and cannot work in the sandbox. */
const findPython = once(async () => {
  const host = copyOfHost('python');
  const start = path.join(host, 'start.py');
  const { stdout } = await promisify(execFile)('python3', ['-I', start]).catch(() => {
    throw new MachineError(
      'This is Python code, and python3 does not run here. Install Python 3.9 or later.',
    );
  });
  const found = JSON.parse(stdout) as { executable: string; folders: string[]; path: string[] };
  return { ...found, start, readable: [...found.folders, host] };
});

export async function launchPython(staged: Staged): Promise<Launch> {
  const { executable, start, readable, path } = await findPython();
  return {
    command: executable,
    args: ['-I', '-S', '-B', '-X', 'utf8', start, JSON.stringify({ ...hostConfig(staged), path })],
    cwd: workingFolder(staged),
    readable: [...readable, staged.folder],
  };
}
