import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { findKata } from '../katas/built-in';
import { KATA_FILE_NAME } from '../katas/kata';
import { LANGUAGES, listLanguages, readSource } from '../languages';
import { likeliest } from '../languages/source/ranking';
import type { SourceFile } from '../languages/source/source-file';
import { gather, refuseOversized } from '../submissions/gather';
import { InputError, messageOf } from '../support/errors';
import { filesAmong } from '../support/folders';
import { PACKAGE_ROOT } from '../support/package';
import { asTyped } from '../support/platform';
import { indent, oneLine } from '../support/text';
import { print } from './print';
import { writeNewFiles, type NewFiles } from './write-new';

const READABLE = listLanguages(LANGUAGES.filter(({ grammar }) => grammar));

export const newCommand = () =>
  new Command('new')
    .description('draft a kata of your own from its model solution')
    .argument(
      '<dir>',
      'the folder of the kata, which gives it its name; nothing there is overwritten',
    )
    .requiredOption('--from <solution>', `a file or a folder, in ${READABLE}`)
    .action(async (folder, { from }) => {
      const { draftOf, SCHEMA_FILE } = await import('../katas/own/authoring/draft.js');
      const sources = await sourcesOf(from);
      const name = oneLine(path.basename(path.resolve(folder)));
      const draft = draftOf(name, likeliest(sources.filter(({ language }) => language)));
      if (!draft)
        throw new InputError(
          `${from} has no public function or method in ${READABLE}. For other code, write the kata by hand: see docs/adding-a-kata.md.`,
        );
      const files: NewFiles = [
        [KATA_FILE_NAME, draft.kata],
        [`features/${name}.feature`, draft.feature],
        ...sources.map(({ file, location }): NewFiles[number] => [
          `solution/${file}`,
          readFileSync(location),
        ]),
        [SCHEMA_FILE, readFileSync(path.join(PACKAGE_ROOT, 'docs/kata.schema.json'))],
      ];
      const kata = asTyped(findKata(folder) ? `./${folder}` : folder);
      print(
        `${writeNewFiles(folder, files)}\n\nReword the steps in ${KATA_FILE_NAME}, write scenarios in features/, and put an assert in the solution for\nwhatever the assignment rules out. Then prove the kata:\n\n${indent(`kataref check ${kata} --bundled`)}`,
      );
    });

async function sourcesOf(from: string): Promise<SourceFile[]> {
  if (!existsSync(from)) throw new InputError(`${from}: no such file or folder.`);
  const { entries } = gather(from);
  try {
    refuseOversized(entries);
  } catch (error) {
    throw new InputError(`${from}: ${messageOf(error)}`);
  }
  return Promise.all(filesAmong(entries).map(readSource));
}
