import { Command, CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { isUsersError } from '../support/errors';
import { packageVersion } from '../support/package';
import { printable } from '../support/text';
import { EXIT, print } from './print';
import { refuseSlips } from './strictness';

/** Each is loaded only when it is asked for, since all of them together take half a second. */
const COMMANDS: Record<string, () => Promise<CommandUnknownOpts>> = {
  run: async () => (await import('./run.js')).runCommand(),
  check: async () => (await import('./check.js')).checkCommand(),
  hunt: async () => (await import('./hunt.js')).huntCommand(),
  compare: async () => (await import('./compare.js')).compareCommand(),
  merge: async () => (await import('./merge.js')).mergeCommand(),
  new: async () => (await import('./new.js')).newCommand(),
  init: async () => (await import('./init.js')).initCommand(),
  steps: async () => (await import('./steps.js')).stepsCommand(),
  convert: async () => (await import('./convert.js')).convertCommand(),
  board: async () => (await import('./board.js')).boardCommand(),
  serve: async () => (await import('./serve.js')).serveCommand(),
  simulate: async () => (await import('./simulate.js')).simulateCommand(),
  play: async () => (await import('./play.js')).playCommand(),
};

/** Does what the arguments ask, and sets the exit code. */
export async function runKataref(args: readonly string[]): Promise<void> {
  try {
    await (await programFor(args[0] ?? '')).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.held : EXIT.badInput;
      return;
    }
    if (!isUsersError(error)) throw error;
    print(`kataref: ${printable(error.message)}`, process.stderr);
    process.exitCode = EXIT.badInput;
  }
}

async function programFor(first: string): Promise<Command> {
  const program = new Command('kataref').version(packageVersion()).exitOverride();
  if (first === '--version' || first === '-V') return program;
  const isCommand = Object.hasOwn(COMMANDS, first);
  if (!isCommand) {
    const { KATA_NAMES } = await import('../katas/built-in/index.js');
    program.description(
      `A referee for programming assignments: your own, and the built-in katas ${KATA_NAMES.join(', ')}.`,
    );
  }
  for (const [name, load] of Object.entries(COMMANDS)) {
    if (isCommand && name !== first) continue;
    const command = await load();
    program.addCommand(command.copyInheritedSettings(program));
    command.showHelpAfterError(
      `Usage: kataref ${name} ${command.usage()}\n"kataref ${name} --help" lists the options.`,
    );
    refuseSlips(command);
  }
  return program;
}
