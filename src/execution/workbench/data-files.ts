import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../../support/limits';
import { safely } from '../../support/safely';

// The files that a scenario gives or checks, in the folder where the code starts.

export function writeDataFile(name: string, content: string | Buffer): void {
  safely(() => {
    mkdirSync(path.dirname(name), { recursive: true });
    writeFileSync(name, content);
  });
}

/** Undefined where there is no such file. */
export function readDataFile(name: string): Buffer | undefined {
  return safely(() =>
    statSync(name).isFile() ? readFileSync(name).subarray(0, LIMITS.programBytes + 1) : undefined,
  );
}
