import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';

const works = (command: string, ...args: string[]) => spawnSync(command, args).status === 0;
export const pathOf = (name: string) => which.sync(name, { nothrow: true }) ?? '';

export const LOMBOK = '/usr/share/java/lombok.jar';
export const CHROMIUM = pathOf('chromium') || pathOf('google-chrome');

/** The optional tools that this machine has. Tests that need another are skipped. */
export const HAS = {
  python: pathOf(process.platform === 'win32' ? 'python' : 'python3') !== '',
  java: pathOf('javac') !== '',
  scala: pathOf('scalac') !== '',
  c: pathOf('cc') !== '',
  sandbox: works('bwrap', '--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true'),
  lombok: existsSync(LOMBOK),
  chromium: CHROMIUM !== '',
  node: true,
};

/** For a test that `npm test` leaves to `npm run test:all`. */
export const SLOW = { tags: ['slow'] };
