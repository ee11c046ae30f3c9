import pLimit from 'p-limit';
import { vi } from 'vitest';
import { fromBuild, ROOT } from './kataref';

/** The folder, the streams and the exit code belong to the whole process. */
const inTurn = pLimit(1);

/** Calls the command line with no process of its own, which is much quicker where it only refuses something. */
export function inProcess(args: string[], { cwd = ROOT } = {}) {
  return inTurn(async () => {
    const seen = { stdout: '', stderr: '' };
    const spies = (['stdout', 'stderr'] as const).map((stream) =>
      vi
        .spyOn(process[stream], 'write')
        .mockImplementation((text) => ((seen[stream] += text), true)),
    );
    process.chdir(cwd);
    try {
      await fromBuild('cli/program').runKataref(args);
      return { code: process.exitCode ?? 0, ...seen };
    } finally {
      process.chdir(ROOT);
      process.exitCode = undefined;
      for (const spy of spies) spy.mockRestore();
    }
  });
}
