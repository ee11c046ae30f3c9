import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { findKata } from '../katas/built-in';
import { KATA_FILE_NAME } from '../katas/kata';
import { draftOf, SCHEMA_FILE } from '../katas/own/authoring/draft';
import { programDraftOf, programsIn, seemsProgram } from '../katas/own/authoring/draft-program';
import { LANGUAGES, listLanguages, readSource } from '../languages';
import { likeliest } from '../languages/source/ranking';
import type { SourceFile } from '../languages/source/source-file';
import { isFeatureFile } from '../scenarios/load';
import { isHalfOfPair, isInHiddenFolder, isInputFile } from '../scenarios/pairs';
import { canStart } from '../submissions/find-program';
import { gather, refuseOversized } from '../submissions/gather';
import { InputError, messageOf } from '../support/errors';
import { isFolder, type NamedFile } from '../support/files';
import { filesAmong, ownFiles } from '../support/folders';
import { PACKAGE_ROOT } from '../support/package';
import { asTyped } from '../support/platform';
import { indent, oneLine } from '../support/text';
import { print } from './print';
import { writeNewFiles, type NewFiles } from './write-new';

const READABLE = listLanguages(LANGUAGES.filter(({ grammar }) => grammar));

const copiesIn = (folder: string, files: readonly NamedFile[]): NewFiles =>
  files.map(({ file, location }) => [`${folder}/${file}`, readFileSync(location)]);

export const newCommand = () =>
  new Command('new')
    .description('draft a kata of your own from its model solution')
    .argument(
      '<dir>',
      'the folder of the kata, which gives it its name; nothing there is overwritten',
    )
    .requiredOption('--from <solution>', `a file or a folder, in ${READABLE}`)
    .option('--tests <folder>', 'for a whole program: its .in files, with their .out or .ans files')
    .action(async (folder, { from, tests }) => {
      const { sources, chosen } = await sourcesOf(from);
      const cases = tests === undefined ? [] : casesIn(tests);
      const name = oneLine(path.basename(path.resolve(folder)));
      const code = likeliest(sources.filter(({ language }) => language));
      const ofCalls = cases.length > 0 || seemsProgram(code) ? undefined : draftOf(name, code);
      const programs = ofCalls ? [] : programNamesIn(code, chosen, from, cases.length > 0);
      const draft = ofCalls ?? programDraftOf(name, programs);
      const files: NewFiles = [
        [KATA_FILE_NAME, draft.kata],
        ...(cases.length > 0
          ? copiesIn('features', cases)
          : [[`features/${name}.feature`, draft.feature] as NewFiles[number]]),
        // A scenario can read the solution's data, so the answers must not lie among it.
        ...copiesIn(
          'solution',
          sources.filter(
            (one) =>
              !isInHiddenFolder(one.file) && (ofCalls !== undefined || !isHalfOfPair(one.file)),
          ),
        ),
        [SCHEMA_FILE, readFileSync(path.join(PACKAGE_ROOT, 'docs/kata.schema.json'))],
      ];
      const kata = asTyped(findKata(folder) ? `./${folder}` : folder);
      print(
        `${writeNewFiles(folder, files)}\n\n${describeNext(kata, ofCalls !== undefined, cases.length > 0)}`,
      );
    });

function describeNext(kata: string, hasWordings: boolean, hasCases: boolean): string {
  const prove = indent(`kataref check ${kata} --bundled`);
  if (hasCases)
    return `To mark a class, which first holds your solution against these files:\n\n${indent(`kataref compare ${kata} CLASS`)}\n\nTo see which mistakes your cases would miss:\n\n${prove}`;
  const first = hasWordings ? `Reword the steps in ${KATA_FILE_NAME}, write` : 'Write';
  return `${first} scenarios in features/, and put an assert in the solution for\nwhatever the assignment rules out. Then prove the kata:\n\n${prove}`;
}

function programNamesIn(
  code: readonly SourceFile[],
  chosen: string | undefined,
  from: string,
  needsOne: boolean,
): string[] {
  const mains = programsIn(code, chosen).filter(canStart);
  // Only its compiler can tell where Scala starts.
  const unread = code.filter(({ language }) => language?.precompiler).slice(0, 1);
  const names = [...new Set([...mains.map(({ main }) => main), ...unread].map(({ stem }) => stem))];
  if (names.length === 0)
    throw new InputError(
      `${from} has no program, and no public function or method, in ${READABLE}. For other code, write the kata by hand: see docs/adding-a-kata.md.`,
    );
  if (needsOne && names.length > 1)
    throw new InputError(
      `${from} has several programs: ${names.join(', ')}. Give --from the file of the one that the tests are for.`,
    );
  return names;
}

function casesIn(folder: string): NamedFile[] {
  if (!isFolder(folder)) throw new InputError(`${folder}: no such folder.`);
  const files = ownFiles(folder).filter((one) => isHalfOfPair(one.file) || isFeatureFile(one.file));
  if (!files.some(({ file }) => isInputFile(file)))
    throw new InputError(
      `${folder} has no .in files. Name each input like 1.in, and what it should print like 1.out.`,
    );
  return files.filter(
    ({ file }) =>
      path.basename(file) !== 'a.out' ||
      files.some((one) => one.file === file.replace(/out$/, 'in')),
  );
}

async function sourcesOf(from: string): Promise<{ sources: SourceFile[]; chosen?: string }> {
  if (!existsSync(from)) throw new InputError(`${from}: no such file or folder.`);
  const { entries, chosen } = gather(from);
  try {
    refuseOversized(entries);
  } catch (error) {
    throw new InputError(`${from}: ${messageOf(error)}`);
  }
  return { sources: await Promise.all(filesAmong(entries).map(readSource)), chosen };
}
