import { readdirSync, readFileSync } from 'node:fs';
import { groupBy } from '../../support/collections';
import { safely } from '../../support/safely';

export interface TreeSample {
  readonly cpuSeconds: number;
  readonly residentBytes: number;
  /** Whether any thread is running, or waiting only for a core or the disk. */
  readonly isRunnable: boolean;
}

const TICKS_A_SECOND = 100;

/** For a system with no /proc. It takes up to a few seconds on Windows. */
export async function residentBytesOf(root: number): Promise<number> {
  try {
    const [{ pidtree }, { default: pidusage }] = await Promise.all([
      import('pidtree'),
      import('pidusage'),
    ]);
    const usage = await pidusage(await pidtree(root, { root: true }));
    // One that is older than the root is the orphan of another process with that number.
    const own = Object.values(usage).filter(
      ({ elapsed }) => elapsed <= (usage[root]?.elapsed ?? 0),
    );
    return own.reduce((sum, { memory }) => sum + memory, 0);
  } catch {
    return 0; // It has ended, or this is the supervisor, which leaves memory to kataref.
  }
}

/** What a process and its descendants are doing, from Linux's /proc. */
export function sampleTree(root: number): TreeSample {
  const processes = entriesOf('/proc').filter((name) => /^\d+$/.test(name));
  const children = groupBy(processes, (pid) => statusOf(`/proc/${pid}`).parent);
  const tree = [String(root)];
  for (const pid of tree) tree.push(...(children.get(pid) ?? []));

  const sum = (measure: (pid: string) => number): number =>
    tree.reduce((total, pid) => total + measure(pid), 0);
  const threads = tree.flatMap((pid) =>
    entriesOf(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`),
  );
  return {
    cpuSeconds: sum((pid) => statusOf(`/proc/${pid}`).ticks) / TICKS_A_SECOND,
    residentBytes:
      sum((pid) => Number(/VmRSS:\s*(\d+)/.exec(textOf(`/proc/${pid}/status`))?.[1] ?? 0)) * 1024,
    isRunnable: threads.some((thread) => /[RD]/.test(statusOf(thread).state)),
  };
}

/** Fields 3, 4 and 14 to 17 of `stat`, which follow a name that may itself hold spaces. */
function statusOf(task: string): { state: string; parent: string; ticks: number } {
  const text = textOf(`${task}/stat`);
  const [state = '', parent = '', ...rest] = text.slice(text.lastIndexOf(')') + 2).split(' ');
  return { state, parent, ticks: rest.slice(9, 13).reduce((sum, field) => sum + Number(field), 0) };
}

// A process may end between any two of these reads.

const textOf = (file: string): string => safely(() => readFileSync(file, 'latin1')) ?? '';

const entriesOf = (folder: string): string[] => safely(() => readdirSync(folder)) ?? [];
