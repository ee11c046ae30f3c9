import { Command } from '@commander-js/extra-typings';
import { deliveryOf } from '../judge/subject/delivery';
import { LANGUAGES } from '../languages';
import { InputError } from '../support/errors';
import { asTyped } from '../support/platform';
import { quote, suggest } from '../support/text';
import { KATA_HELP, loadKata } from './kata';
import { print } from './print';
import { describeCommands, starterOf } from './starter';
import { writeNewFiles } from './write-new';

const CHOICES = LANGUAGES.flatMap((language) =>
  (language.skeleton ?? language.programSkeleton) ? language.name : [],
);

export const initCommand = () =>
  new Command('init')
    .description('write a starter: a skeleton, first scenarios, editor settings and a CI workflow')
    .argument('<kata>', KATA_HELP)
    .argument('<dir>', 'where to write it; nothing there is overwritten')
    .option('--lang <language>', CHOICES.join(', '), knownLanguage)
    .option('--source <url>', 'the git URL or tarball from which the workflow installs kataref')
    .action(async (given, folder, { lang, source }) => {
      const kata = await loadKata(given);
      const { isCode, firstStep } = deliveryOf(kata);
      if (lang === undefined && isCode)
        throw new InputError(`Choose a language with --lang: ${CHOICES.join(', ')}.`);
      const { files, commands } =
        'definition' in kata
          ? await (await import('./handout.js')).handoutOf(kata, folder, lang ?? '', source)
          : await starterOf(kata, lang, source);
      const next = describeCommands([['Go to the project', `cd ${asTyped(folder)}`], ...commands]);
      print(`${writeNewFiles(folder, files)}\n\n${firstStep}\n\n${next}`);
    });

function knownLanguage(typed: string): string {
  if (CHOICES.includes(typed.toLowerCase())) return typed.toLowerCase();
  throw new InputError(`There is no starter in ${quote(typed)}. ${suggest(typed, CHOICES)}`);
}
