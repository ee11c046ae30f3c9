import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { SingleBar } from 'cli-progress';
import { compare } from '../commands/compare/compare';
import { INSTRUCTOR, type Shard } from '../commands/compare/comparison';
import { deliveryOf, type Implementation } from '../judge/subject/delivery';
import { chosenHosting } from '../judge/subject/hosting';
import type { Kata } from '../katas/kata';
import { InputError } from '../support/errors';
import { isInside } from '../support/files';
import { isLinux } from '../support/platform';
import { gradebookOption, worksheetFor } from './gradebook';
import {
  adapterOption,
  libOption,
  tellIfUnconfined,
  timeoutOption,
  userOption,
  whyNoSandbox,
} from './implementation';
import { KATA_HELP, loadKata, tellOfHunt } from './kata';
import { refereeing, ruleOption, tagsOption, wholeNumber } from './options';
import { checkOutputFolder } from './output-folder';
import { print } from './print';
import { outputAt, publish } from './publish';
import { collect } from './strictness';

const GET_SANDBOX = isLinux
  ? 'Install bubblewrap (on Debian or Ubuntu: sudo apt install bubblewrap)'
  : 'Use a Linux virtual machine';
const NO_SANDBOX = `compare runs code from many people, and needs the sandbox. ${GET_SANDBOX}, or see docs/sandbox.md. To run the code unconfined, pass --trust.`;

export const compareCommand = () =>
  new Command('compare')
    .description("run every implementation against the bundled suite and everyone's scenarios")
    .argument('<kata>', KATA_HELP)
    .argument(
      '[class]',
      'a folder that holds one folder for each student, or a Canvas, Moodle or Gradescope download',
    )
    .option('--out <dir>', 'where the reports go', 'kataref-report')
    .option('--impl <name=path|url>', 'add an implementation; may be repeated', collect)
    .option('--scenarios <path>', "add the instructor's scenarios; may be repeated", collect)
    .option('--no-bundled', "leave the kata's own scenarios out, and mark by --scenarios alone")
    .option(
      '--student <regex>',
      'reads the names of other layouts, with the groups name, id and file',
    )
    .addOption(gradebookOption())
    .addOption(adapterOption())
    .addOption(libOption())
    .addOption(ruleOption())
    .addOption(tagsOption())
    .addOption(timeoutOption())
    .addOption(userOption())
    .option(
      '--jobs <n>',
      'implementations to run at once (default: twice the cores)',
      wholeNumber(1, 256),
    )
    .option('--shard <i/n>', 'run one part of the implementations, for merge to join', parseShard)
    .option('--no-hunt', 'do not hunt for faults beyond the scenarios')
    .option('--trust', 'run the code even where there is no sandbox')
    .action(async (given, classPath, options) => {
      const hosting = chosenHosting(options);
      const kata = await loadKata(given, () => hosting);
      const implementations = namedImplementations(kata, options.impl ?? []);
      if (classPath !== undefined) refuseOutputIn(classPath, options.out);
      const output = outputAt(options.out, options.scenarios);
      checkOutputFolder(output);
      const whyUnconfined = options.trust ? undefined : whyNoSandbox(kata);
      if (whyUnconfined !== undefined)
        throw new InputError(`No sandbox (${whyUnconfined}). ${NO_SANDBOX}`);
      tellIfUnconfined(kata);

      if (!options.bundled && !options.scenarios)
        throw new InputError(
          '--no-bundled leaves nothing to mark by. Add your own with --scenarios PATH.',
        );

      const { studentsIn } = await import('./classroom.js');
      const named = [
        options.adapter ?? [],
        options.lib ?? [],
        options.gradebook ?? [],
        ...[...implementations.values()].map(({ places = [] }) => places),
      ].flat();
      const students =
        classPath === undefined ? [] : await studentsIn(classPath, options.student, named);
      if (students.length === 0 && (classPath !== undefined || implementations.size === 0)) {
        throw new InputError(
          'Nothing to compare. Give a class that has one folder for each student, or add code with --impl NAME=PATH.',
        );
      }

      const worksheet = worksheetFor(options.gradebook, students);

      const bar = new SingleBar({
        format: '{bar} {value}/{total} implementations',
        clearOnComplete: true,
        linewrap: true,
      });
      const compared = await refereeing(kata, options, (referee) => {
        if (options.hunt) tellOfHunt(kata);
        return compare(referee, {
          ...options,
          hosting,
          students,
          implementations,
          scenarioPaths: options.scenarios ?? [],
          marksBundled: options.bundled,
          hunts: options.hunt,
          // Twice the cores, since each process spends a while starting and being fed.
          jobs: options.jobs ?? 2 * availableParallelism(),
          onProgress: (done, total) => (done === 0 ? bar.start(total, 0) : bar.update(done)),
        });
      }).finally(() => bar.stop());
      await publish(compared, output, worksheet);
      if (
        options.scenarios &&
        !compared.comparison.scenarios.some(({ author }) => author === INSTRUCTOR)
      )
        print(
          'No scenario of --scenarios was marked. If --tags leaves them all out, give them a tag that it keeps.',
          process.stderr,
        );
    });

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= 1_000) return { index, count };
  throw new InvalidArgumentError('Write it like 1/4, counting from 1.');
}

function namedImplementations(
  kata: Kata,
  settings: readonly string[],
): Map<string, Implementation> {
  const implementations = new Map<string, Implementation>();
  for (const setting of settings) {
    const [, name, location] = /^([^=]+)=(.+)$/.exec(setting.normalize()) ?? [];
    if (name === undefined || location === undefined)
      throw new InputError(`--impl ${setting}: write it as NAME=PATH or NAME=URL.`);
    if (implementations.has(name))
      throw new InputError(`--impl names ${name} twice. Give each a name of its own.`);
    implementations.set(name, deliveryOf(kata).at(setting.slice(setting.indexOf('=') + 1)));
  }
  return implementations;
}

function refuseOutputIn(classPath: string, folder: string): void {
  const real = (location: string): string =>
    existsSync(location)
      ? realpathSync(location)
      : path.join(real(path.dirname(location)), path.basename(location));
  if (isInside(real(path.resolve(classPath)), real(path.resolve(folder)))) {
    throw new InputError(
      `${folder} is inside the class folder, which is never changed. Give --out a folder outside it.`,
    );
  }
}
