import path from 'node:path';
import { once } from '../../support/collections';
import { passableFolder } from '../../support/scratch';
import { makeReadableFolder } from './copy';

/** A folder in memory that the sandbox shows, with room for so much and no more. */
export interface Space {
  readonly folder: string;
  readonly mode: '1777' | '0777';
  readonly bytes: number;
}

/** One way to give a sandbox its spaces. */
export interface Mounting {
  mount(space: Space, index: number): string[];
  /** The command line that starts bubblewrap, up to its own arguments. */
  start(bwrap: string, spaces: readonly Space[]): [string, ...string[]];
}

const BY_BUBBLEWRAP: Mounting = {
  mount: ({ folder, mode, bytes }) => ['--perms', mode, '--size', `${bytes}`, '--tmpfs', folder],
  start: (bwrap) => [bwrap],
};

const mountPoints = once(() => passableFolder().path);

function mountPoint(index: number): string {
  const folder = path.join(mountPoints(), `${index}`);
  makeReadableFolder(folder);
  return folder;
}

/** Before 0.7, bubblewrap cannot bound a tmpfs. So they are mounted first, in a namespace that nothing else sees. */
const BEFOREHAND: Mounting = {
  mount: ({ folder }, index) => ['--bind', mountPoint(index), folder],
  start(bwrap, spaces) {
    const [uid, gid] = [process.getuid?.(), process.getgid?.()];
    const mounts = spaces.map(
      ({ mode, bytes }) =>
        `mount -t tmpfs -o size=${bytes},mode=${mode},nosuid,nodev tmpfs "$1" && shift`,
    );
    return [
      ...(['unshare', '--mount'] as const),
      ...(uid === 0 ? [] : ['--map-root-user']),
      ...['/bin/sh', '-c', [...mounts, 'exec "$@"'].join(' && '), 'sh'],
      ...spaces.map((_, index) => mountPoint(index)),
      bwrap,
      ...(uid === 0 ? [] : ['--uid', `${uid}`, '--gid', `${gid}`]),
    ];
  },
};

export const MOUNTINGS = [BY_BUBBLEWRAP, BEFOREHAND];
