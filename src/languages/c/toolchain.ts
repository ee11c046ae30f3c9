import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import crossSpawn from 'cross-spawn';
import which from 'which';
import { MachineError } from '../../execution/process/launch';
import { writeReadable } from '../../execution/sandbox/copy';
import { cached } from '../../support/cache';
import { once } from '../../support/collections';
import { isLinux } from '../../support/platform';
import { askToolchain } from '../hosting/ask-toolchain';
import { copyOfHost } from '../hosting/host-copy';

export const ZEROED = '-ftrivial-auto-var-init=zero';

export interface Compiler {
  readonly command: string;
  /** Where it is installed, if that is outside the system's folders. */
  readonly readable: string[];
  /** The parts of our hook, compiled. Only Linux has them. */
  readonly hook: string[];
}

export const hostFolder = once(() => copyOfHost('c'));

const identityOf = (command: string) => [realpathSync(command), statSync(command).ctimeMs];

/** The usual one comes first. Ubuntu 22.04's is too old, and a newer one may lie beside it. */
function findCompiler(title: string, names: string[], advice: string): string {
  const found = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  const trial = [ZEROED, '-E', path.join(hostFolder(), 'hook.h')];
  const isNewEnough = (command: string): boolean =>
    crossSpawn.sync(command, trial, { stdio: 'ignore' }).status === 0;
  const command = which.sync(names[0] ?? '', { nothrow: true }) && found.find(isNewEnough);
  if (command) return command;
  throw new MachineError(
    command === null
      ? `This is ${title} code, and there is no ${names[0]} on the PATH. ${advice}`
      : `This is ${title} code, and the ${names[0]} here does not take ${ZEROED}, which makes marks the same on every machine. Install gcc 12, clang 16 or a later one.`,
  );
}

/** They are kept between commands, since compiling them takes longer than most runs. */
function compiled(command: string, source: string, product: string, options: string[]): string {
  const location = path.join(hostFolder(), product);
  const bytes = cached(['c host', identityOf(command), product], () => {
    askToolchain(
      [[command, '-O1', ...options, path.join(hostFolder(), source), '-o', location]],
      `${command} cannot compile even kataref's own ${source}. Install the C library's headers too, as with build-essential.`,
    );
    return readFileSync(location, 'base64');
  });
  writeReadable(location, Buffer.from(bytes, 'base64'));
  return location;
}

/** Only the parts that a compiler needs, in case its prefix is a home folder. conda keeps some under the system's name. */
function partsOf(prefix: string): string[] {
  const names = readdirSync(prefix).filter((name) =>
    /^(bin|lib(64|exec)?|include|.*-linux-.*)$/.test(name),
  );
  return names.map((name) => path.join(prefix, name));
}

function compilerAt(command: string, sources: string[]): Compiler {
  const prefix = path.resolve(realpathSync(command), '../..');
  const objectOf = (source: string): string =>
    compiled(command, source, `${source}.o`, ['-c', '-fPIC', '-fasynchronous-unwind-tables']);
  return {
    command,
    readable: /^\/(usr)?$/.test(prefix) ? [] : [command, ...partsOf(prefix)],
    hook: isLinux ? sources.map(objectOf) : [],
  };
}

const versionsOf = (name: string): string[] => [14, 13, 12].map((number) => `${name}-${number}`);

export const findC = once(() =>
  compilerAt(
    findCompiler(
      'C',
      ['cc', ...versionsOf('gcc'), 'clang'],
      'Install one, as with: sudo apt install gcc',
    ),
    ['keyboard.c', 'crashes.c', 'coverage.c'],
  ),
);

export const findCpp = once((): Compiler => {
  const names = ['c++', ...versionsOf('g++'), 'clang++'];
  const own = compilerAt(findCompiler('C++', names, 'Install one, as with: sudo apt install g++'), [
    'streams.cpp',
  ]);
  return { ...own, hook: [...findC().hook, ...own.hook] };
});

export const findRunner = once(() => compiled(findC().command, 'runner.c', 'runner', []));
