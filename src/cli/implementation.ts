import { existsSync, statSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { pathsNamedIn } from '../hosts/command';
import { findSandbox, unconfined } from '../hosts/process/sandbox';
import { familyOf } from '../hosts/submission/languages';
import type { Hosting, Implementation } from '../judge/implementation';
import type { Kata } from '../katas/kata';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { collect, wholeNumber } from './options';
import { print } from './output';

export const adapterOption = () =>
  new Option(
    '--adapter <file>',
    "fits code with other names to the assignment's interface; one a language",
  ).argParser(collect);

export const timeoutOption = () =>
  new Option('--timeout <seconds>', 'how long the code may take over one step')
    .argParser(seconds)
    .default(2);

export const userOption = () =>
  new Option('--user <uid>', 'as root with no sandbox, run the code as this user').argParser(
    wholeNumber(1, 2 ** 31),
  );

/** A command that judges one implementation. */
export const commandForCode = (name: string) =>
  new Command(name)
    .option('--impl <path|url>', "the code to judge: a file, a folder, or a Kalaha server's URL")
    .option('--command <cmd>', 'a program in any language that speaks the protocol')
    .addOption(adapterOption())
    .addOption(timeoutOption())
    .addOption(userOption());

function seconds(text: string): number {
  if (Number(text) >= 0.1 && Number(text) <= 600) return Number(text);
  throw new InvalidArgumentError('Use a number from 0.1 to 600.');
}

interface Chosen {
  readonly impl?: string;
  readonly command?: string;
  readonly adapter?: string[];
  readonly timeout: number;
  readonly user?: number;
}

/** What `--impl` and `--command` ask for, if anything. */
export function chosenImplementation(
  kata: Kata | undefined,
  { impl, command, adapter }: Chosen,
): Implementation | undefined {
  if (adapter !== undefined && (impl === undefined || command !== undefined)) {
    throw new InputError(
      command === undefined
        ? '--adapter needs --impl, to say what it adapts.'
        : '--adapter does not go with --command.',
    );
  }
  if (impl === undefined && command === undefined) return undefined;
  if (!kata)
    throw new InputError(
      'Name the kata that the code is for, as in: kataref run mancala --impl mancala.py',
    );
  if (command === undefined) return implementationAt(kata, impl ?? '');
  if (kata.server)
    throw new InputError(
      `${kata.name} is judged over HTTP. Start the server, and give --impl its URL.`,
    );
  if (impl !== undefined && !isFolder(impl))
    throw new InputError('With --command, --impl is the folder to run it in.');
  return { command, folder: impl };
}

export function implementationAt(kata: Kata, location: string): Implementation {
  const isUrl = /^https?:\/\//i.test(location);
  if (kata.server) {
    if (isUrl && URL.canParse(location)) return { url: location };
    throw new InputError(
      `${kata.name} is judged over HTTP. Start the server, and give its URL, such as http://localhost:8080`,
    );
  }
  if (isUrl)
    throw new InputError(
      `${kata.name} is judged from its code. Give a file or a folder, not a URL.`,
    );
  if (!statSync(location, { throwIfNoEntry: false }))
    throw new InputError(`${location}: no such file or folder.`);
  return { path: location };
}

/** The files and folders whose change means that the implementation has changed. */
export function placesOf(implementation: Implementation): string[] {
  if ('path' in implementation) return [implementation.path];
  if (!('command' in implementation)) return [];
  const { command, folder = '.' } = implementation;
  return [folder, ...pathsNamedIn(command, folder)];
}

/** Uses the sandbox wherever it works, and says so in one line where it does not. */
export function chosenHosting(
  kata: Kata,
  { adapter: adapters = [], timeout, user }: Omit<Chosen, 'impl'>,
): Hosting {
  const unfit = adapters.find((file) => !existsSync(file) || !familyOf(file));
  if (unfit !== undefined) {
    throw new InputError(
      `${unfit}: an adapter must be an existing Python, Java, Scala, JavaScript or TypeScript file.`,
    );
  }
  if (user !== undefined && process.getuid?.() !== 0)
    throw new InputError('Only root can use --user.');
  const sandbox = kata.server ? undefined : findSandbox();
  if (!sandbox && !kata.server) {
    print(
      'No sandbox (bubblewrap does not work here): the code runs directly, with a cleared environment.',
      process.stderr,
    );
  }
  return { adapters, timeoutSeconds: timeout, confinement: sandbox ?? unconfined(user) };
}
