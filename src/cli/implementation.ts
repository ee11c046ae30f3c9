import { Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { findSandbox } from '../execution/sandbox/sandbox';
import { deliveryOf } from '../judge/subject/delivery';
import { DEFAULT_TIMEOUT_SECONDS } from '../judge/subject/hosting';
import type { Kata } from '../katas/kata';
import { wholeNumber } from './options';
import { print } from './print';
import { collect } from './strictness';

export const adapterOption = () =>
  new Option(
    '--adapter <file>',
    "fits code with other names to the assignment's interface; give one for each language",
  ).argParser(collect);

export const libOption = () =>
  new Option(
    '--lib <path>',
    "a course's library: a jar, or a folder of jars, Python packages, C sources or a node_modules; may be repeated",
  ).argParser(collect);

export const timeoutOption = () =>
  new Option('--timeout <seconds>', 'how long the code may take over one step')
    .argParser(seconds)
    .default(DEFAULT_TIMEOUT_SECONDS);

export const userOption = () =>
  new Option('--user <uid>', 'as root with no sandbox, run the code as this user').argParser(
    wholeNumber(1, 2 ** 31),
  );

/** A command that judges one implementation. */
export const commandForCode = (name: string) =>
  new Command(name)
    .option('--impl <path|url>', "the code to judge: a file, a folder, or a server's URL")
    .option(
      '--command <cmd>',
      'a program in any language: the whole program of a kata, or one that speaks the protocol',
    )
    .addOption(adapterOption())
    .addOption(libOption())
    .addOption(timeoutOption())
    .addOption(userOption());

function seconds(text: string): number {
  if (Number(text) >= 0.1 && Number(text) <= 600) return Number(text);
  throw new InvalidArgumentError('Use a number from 0.1 to 600.');
}

/** Undefined where there is one, or no need of one. */
export function whyNoSandbox(kata: Kata): string | undefined {
  const sandbox = deliveryOf(kata).isCode ? findSandbox() : undefined;
  return sandbox && 'whyNot' in sandbox ? sandbox.whyNot : undefined;
}

export function tellIfUnconfined(kata: Kata): void {
  const why = whyNoSandbox(kata);
  if (why !== undefined)
    print(
      `No sandbox (${why}): the code runs directly, with a cleared environment.`,
      process.stderr,
    );
}
