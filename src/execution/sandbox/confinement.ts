import type { SpawnOptions } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { chmodSync, chownSync, existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import which from 'which';
import { once } from '../../support/collections';
import { isLinux, SYSTEM_PATH } from '../../support/platform';
import { removeTree } from '../../support/scratch';
import type { Launch } from '../process/launch';
import { copyTree } from './copy';
import { memoryCapFor } from './memory-cap';

export interface Invocation {
  readonly command: string;
  readonly args: string[];
  readonly options: SpawnOptions;
}

/** How other people's code is started. */
export interface Confinement {
  readonly isSandbox: boolean;
  invoke(launch: Launch): Invocation;
  /** Lets the code, and no other user, reach what is in a private folder. */
  admitTo(folder: string): void;
  /** For what the judged code must not look into: a model solution, and a compiler that has seen one. */
  apart(): Confinement;
}

/** Starts the code as any test runner does, but with a cleared environment. */
export function unconfined(uid?: number): Confinement {
  return {
    isSandbox: false,
    invoke(launch) {
      const { command, args, isShellLine, cwd, env, workspace } = launch;
      if (workspace) {
        removeTree(workspace.folder);
        copyTree(workspace.original, workspace.folder, uid);
      }
      const variables = environment(workspace?.home ?? tmpdir(), env);
      const options = { cwd, env: variables, uid, gid: uid, shell: isShellLine };
      const prlimit = isShellLine ? null : findPrlimit();
      return prlimit === null
        ? { command, args: [...args], options }
        : {
            command: prlimit,
            args: [memoryCapFor(launch), '--', command, ...args],
            options,
          };
    },
    admitTo(folder) {
      if (uid === undefined) return;
      chownSync(folder, 0, uid);
      chmodSync(folder, 0o710);
    },
    apart: once(() => unconfined(uid && spareUser(uid))),
  };
}

const findPrlimit = once(() =>
  isLinux && existsSync('/proc/self')
    ? which.sync('prlimit', { path: SYSTEM_PATH, nothrow: true })
    : null,
);

export function environment(home: string, extra: Launch['env']): Record<string, string> {
  return {
    PATH: SYSTEM_PATH,
    LANG: 'C.UTF-8',
    ...{ HOME: home, TMPDIR: home, TEMP: home },
    // Numerical libraries would reserve memory for a thread on every core, and exceed the cap.
    OMP_NUM_THREADS: '1',
    ...extra,
  };
}

const SPARE_USERS = { first: 61_000, count: 4_000 };
let lastUser = randomInt(SPARE_USERS.count);

export function spareUser(besides?: number): number {
  const uid = SPARE_USERS.first + (++lastUser % SPARE_USERS.count);
  return uid === besides ? spareUser() : uid;
}
