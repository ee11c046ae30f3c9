import path from 'node:path';
import type { Launch } from '../../execution/process/launch';
import type { BuiltProgram } from '../../execution/program/built-program';
import { once } from '../../support/collections';
import type { ProgramPlace } from '../project';
import { copyOfHost } from './host-copy';

type Part = Omit<Launch, 'cwd' | 'workspace'>;

/** Every runner is told the folder that it watches for changes, and whether it is in the sandbox. */
export function runnerLaunch(place: ProgramPlace, own: Part): Launch {
  const { workspace, cwd, readable, confinement } = place;
  return {
    ...own,
    args: [...own.args, workspace.folder, ...(confinement.isSandbox ? ['sandbox'] : [])],
    readable: [...own.readable, ...readable],
    cwd,
    workspace,
  };
}

const nodeRunners = once(() => copyOfHost('node'));

/** What the supervisor starts. A hook finds `config` on descriptor 4. */
export interface Supervised {
  readonly command: string;
  readonly before: readonly string[];
  readonly config?: object;
  readonly env?: Readonly<Record<string, string>>;
  /** What its runtime may take to start, on top of the deadline. */
  readonly extraSeconds?: number;
}

/** For any program on any system: each run is a new process, which a runner in Node starts. */
export function supervised(
  place: ProgramPlace,
  command: string,
  before: readonly string[],
  more: Partial<Part> & Pick<Supervised, 'config' | 'extraSeconds'> = {},
): Pick<BuiltProgram, 'runner' | 'start'> {
  const { config, extraSeconds, readable = [], ...rest } = more;
  const node = process.execPath;
  return {
    runner: runnerLaunch(place, {
      ...rest,
      command: node,
      args: [path.join(nodeRunners(), 'supervisor.cjs')],
      readable: [node, path.resolve(node, '../../lib'), nodeRunners(), ...readable],
    }),
    start: { command, before, config, extraSeconds } satisfies Supervised,
  };
}
