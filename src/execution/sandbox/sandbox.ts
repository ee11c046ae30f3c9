import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { once } from '../../support/collections';
import { MEGABYTE } from '../../support/limits';
import { isLinux, SYSTEM_PATH } from '../../support/platform';
import { oneLine, shorten } from '../../support/text';
import type { Launch } from '../process/launch';
import { environment, spareUser, type Confinement, type Invocation } from './confinement';
import { memoryCapFor } from './memory-cap';
import { MOUNTINGS, type Space } from './scratch-space';

const CAPS = { fsize: 16 * MEGABYTE, nproc: 64, core: 0 };
const SCRATCH_BYTES = 32 * MEGABYTE;
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const SYSTEM_SETTINGS = ['/etc/alternatives', '/etc/ld.so.cache'];

/** The sandbox, or why it does not work on this machine. */
export const findSandbox = once((): Confinement | { whyNot: string } => {
  if (!isLinux) return { whyNot: 'it needs Linux' };
  const bwrap = which.sync('bwrap', { nothrow: true });
  if (bwrap === null) return { whyNot: 'bubblewrap is not installed' };
  let whyNot = '';
  for (const mounting of MOUNTINGS) {
    const invoke = (launch: Launch): Invocation => {
      const spaces = spacesFor(launch);
      const [command, ...first] = mounting.start(bwrap, spaces);
      const mounts = spaces.flatMap((space, at) => [
        '--dir',
        path.dirname(space.folder),
        ...mounting.mount(space, at),
      ]);
      return {
        command,
        args: [...first, ...sandboxArguments(launch, mounts)],
        options: { env: { PATH: SYSTEM_PATH } },
      };
    };
    const trial = invoke({ command: 'true', args: [], cwd: '/', readable: [] });
    const { status, stderr, error } = spawnSync(trial.command, trial.args, trial.options);
    if (status === 0) return sandboxBy(invoke);
    whyNot = oneLine(shorten(error?.message ?? String(stderr).trim(), 300));
    if (!whyNot.includes('--size')) break;
  }
  return { whyNot };
});

/** Each process is shown its own files and no others, so all are apart already. */
function sandboxBy(invoke: Confinement['invoke']): Confinement {
  const sandbox = { isSandbox: true, invoke, admitTo: () => undefined, apart: () => sandbox };
  return sandbox;
}

function sandboxArguments(launch: Launch, spaceMounts: readonly string[]): string[] {
  const isRoot = process.getuid?.() === 0;
  const { workspace } = launch;
  const visible = [...SYSTEM_SETTINGS, ...launch.readable].filter((at) => !at.startsWith('/usr/'));
  return [
    ...['pid', 'net', 'ipc', 'uts', 'cgroup-try'].map((space) => `--unshare-${space}`),
    ...['--die-with-parent', '--cap-drop', 'ALL'],
    ...(isRoot ? ['--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'] : ['--unshare-user']),
    ...systemMounts(),
    ...['--proc', '/proc', '--dev', '/dev', '--remount-ro', '/dev'],
    ...spaceMounts,
    ...(workspace ? ['--ro-bind', workspace.original, ORIGINAL] : ['--dir', launch.cwd]),
    ...visible.flatMap((location) => mount('--ro-bind-try', location)),
    ...[...(launch.copies ?? [])].flatMap(([original, copy]) => mount('--ro-bind', original, copy)),
    ...(launch.writable ? mount('--bind', launch.writable) : []),
    ...['--remount-ro', '/', '--chdir', workspace?.folder ?? launch.cwd],
    ...Object.entries(environment('/tmp', launch.env)).flatMap((pair) => ['--setenv', ...pair]),
    '--',
    ...(isRoot ? becomeSomeoneElse() : []),
    ...(workspace ? ['/bin/sh', '-c', FILL_WORKSPACE, launch.cwd] : []),
    ...[
      'prlimit',
      memoryCapFor(launch),
      ...Object.entries(CAPS).map(([name, cap]) => `--${name}=${cap}`),
      '--',
    ],
    ...(launch.isShellLine ? ['/bin/sh', '-c'] : []),
    launch.command,
    ...launch.args,
  ];
}

const ORIGINAL = '/.original';
const FILL_WORKSPACE = `umask 022 && cp -RP ${ORIGINAL}/. . && cd "$0" && exec "$@"`;

/** The workspace is in memory, and has room for the original and a scratch folder's worth more. */
function spacesFor({ workspace }: Launch): Space[] {
  const scratch: Space = { folder: '/tmp', mode: '1777', bytes: SCRATCH_BYTES };
  return workspace
    ? [
        scratch,
        {
          folder: workspace.folder,
          mode: '0777',
          bytes: roomFor(workspace.original) + SCRATCH_BYTES,
        },
      ]
    : [scratch];
}

function roomFor(location: string): number {
  const PAGE_BYTES = 4096;
  const stats = lstatSync(location);
  return stats.isDirectory()
    ? readdirSync(location).reduce((sum, name) => sum + roomFor(path.join(location, name)), 0)
    : stats.size + PAGE_BYTES;
}

/** bubblewrap would make the folders above a mount private to root, so they are made first. */
function mount(option: string, location: string, source = location): string[] {
  const parent = location.slice(0, location.lastIndexOf('/')) || '/';
  return ['--dir', parent, option, source, location];
}

const systemMounts = once(() =>
  SYSTEM.flatMap((location) =>
    lstatSync(location, { throwIfNoEntry: false })?.isSymbolicLink()
      ? ['--symlink', readlinkSync(location), location]
      : ['--ro-bind-try', location, location],
  ),
);

/** The cap on processes spares root and counts by user, so each sandbox gets a user of its own. */
function becomeSomeoneElse(): string[] {
  const id = spareUser();
  return ['setpriv', `--reuid=${id}`, `--regid=${id}`, '--clear-groups', '--inh-caps=-all', '--'];
}
