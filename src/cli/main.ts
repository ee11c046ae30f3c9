#!/usr/bin/env node
import { Command, CommanderError } from '@commander-js/extra-typings';
import { KATA_NAMES } from '../katas';
import { isUsersError } from '../support/errors';
import { packageVersion } from '../support/package';
import { printable } from '../support/text';
import { boardCommand } from './board';
import { checkCommand } from './check';
import { compareCommand } from './compare';
import { convertCommand } from './convert';
import { huntCommand } from './hunt';
import { initCommand } from './init';
import { mergeCommand } from './merge';
import { newCommand } from './new';
import { EXIT, print } from './output';
import { playCommand } from './play';
import { runCommand } from './run';
import { serveCommand } from './serve';
import { simulateCommand } from './simulate';
import { stepsCommand } from './steps';
import { refuseSlips } from './strictness';

const COMMANDS = [
  runCommand,
  checkCommand,
  huntCommand,
  compareCommand,
  mergeCommand,
  newCommand,
  initCommand,
  stepsCommand,
  convertCommand,
  boardCommand,
  serveCommand,
  simulateCommand,
  playCommand,
];

const program = new Command('kataref')
  .description(
    `A referee for your own assignment, and for the game katas ${KATA_NAMES.join(', ')}.`,
  )
  .version(packageVersion())
  .exitOverride();
for (const command of COMMANDS) {
  program.addCommand(command.copyInheritedSettings(program));
  command.showHelpAfterError(
    `Usage: kataref ${command.name()} ${command.usage()}\n"kataref ${command.name()} --help" lists the options.`,
  );
  refuseSlips(command);
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.held : EXIT.badInput;
    return;
  }
  if (!isUsersError(error)) throw error;
  print(`kataref: ${printable(error.message)}`, process.stderr);
  process.exitCode = EXIT.badInput;
});
