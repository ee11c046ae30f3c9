import { lstatSync } from 'node:fs';
import path from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { quote as shellQuote } from 'shell-quote';
import { deliveryOf } from '../judge/implementation';
import { requireKata } from '../katas';
import { nextCommands, starterFiles } from './starter';
import { InputError } from '../support/errors';
import { indent, quote, suggest } from '../support/text';
import { createOutput, print } from './output';

const LANGUAGES = ['python', 'java', 'typescript'];

export const initCommand = new Command('init')
  .description('write a starter: a skeleton, first scenarios, editor settings and a CI workflow')
  .argument('<kata>', 'the kata to start on', requireKata)
  .argument('<dir>', 'where to write it; nothing there is overwritten')
  .option('--lang <language>', LANGUAGES.join(', '), knownLanguage)
  .option('--source <url>', 'the git URL or tarball from which the workflow installs kataref')
  .action((kata, folder, { lang, source }) => {
    if (lang === undefined && deliveryOf(kata).isCode)
      throw new InputError(`Choose a language with --lang: ${LANGUAGES.join(', ')}.`);
    const files = starterFiles(kata, lang, source);
    const kept = files.filter(([file]) =>
      lstatSync(path.join(folder, file), { throwIfNoEntry: false }),
    );
    const written = files.filter((file) => !kept.includes(file));
    for (const [file, text] of written) createOutput(path.join(folder, file), text);

    const names = (some: typeof files): string =>
      [...new Set(some.map(([file]) => file.replace(/\/.*/, '/')))].join(', ');
    const news = [
      ...(written.length > 0 ? [`Wrote ${names(written)}`] : []),
      ...(kept.length > 0
        ? [`Left alone, as they are there already: ${kept.map(([file]) => file).join(', ')}`]
        : []),
    ];
    print(
      `${news.join('\n')}\n\n${deliveryOf(kata).firstStep}\n\n${indent(`cd ${shellQuote([folder])}\n${nextCommands(kata)}`)}`,
    );
  });

function knownLanguage(typed: string): string {
  if (LANGUAGES.includes(typed.toLowerCase())) return typed.toLowerCase();
  throw new InputError(`There is no starter in ${quote(typed)}. ${suggest(typed, LANGUAGES)}`);
}
