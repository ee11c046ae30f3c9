import path from 'node:path';
import { unreadable, type Scenario, type Step } from '../model/scenario';
import { InputError, messageOf } from '../support/errors';
import { readText, type NamedFile } from '../support/files';
import { splitLines } from '../support/text';
import { HIDDEN_TAG } from './hidden';

export const PAIR_WORDINGS = {
  runs: 'I run it with {args}',
  types: 'I type:',
  prints: 'it prints:',
  printsNothing: 'it prints nothing',
};

/** Marks are listed by Rule, and the names of hidden files must not show there. */
const RULE = 'Input and output files';

export const isInputFile = (file: string): boolean => /\.in$/i.test(file);
export const isAnswerFile = (file: string): boolean => /\.(out|ans)$/i.test(file);

export const isInHiddenFolder = (file: string): boolean =>
  /(^|[\\/])(hidden|secret)[\\/]/i.test(file);

const stemOf = (file: string): string => file.replace(/\.\w+$/, '');

/** A file of scenarios. A .in file comes with its .out or .ans file, if it has one. */
export interface Source extends NamedFile {
  readonly answer?: NamedFile;
  readonly isHidden?: boolean;
}

/** The .in files, in the order of their numbers. With `areAll`, those that lack their other half are kept too. */
export function pairsAmong(files: readonly NamedFile[], areAll: boolean): Source[] {
  const answers = new Map(
    files.flatMap((one) => (isAnswerFile(one.file) ? [[stemOf(one.file), one]] : [])),
  );
  const inputs = files.filter(({ file }) => isInputFile(file));
  const stems = new Set(inputs.map(({ file }) => stemOf(file)));
  const strays = [...answers].flatMap(([stem, one]) =>
    stems.has(stem) || path.basename(stem) === 'a' ? [] : one,
  );
  return [...inputs.map((one) => ({ ...one, answer: answers.get(stemOf(one.file)) })), ...strays]
    .filter((one: Source) => areAll || one.answer)
    .sort((a, b) => a.file.localeCompare(b.file, 'en', { numeric: true }));
}

export function stepsOfPair(input: string, output: string): Step[] {
  const expected = output.trimEnd();
  return [
    input === ''
      ? { keyword: 'When', text: PAIR_WORDINGS.runs.replace('{args}', '""') }
      : { keyword: 'When', text: PAIR_WORDINGS.types, docString: input.replace(/\n$/, '') },
    expected === ''
      ? { keyword: 'Then', text: PAIR_WORDINGS.printsNothing }
      : { keyword: 'Then', text: PAIR_WORDINGS.prints, docString: expected },
  ];
}

/** The pair as a scenario: its .in file is typed, and its other file is what the program prints. */
export function readPair({ file, location, answer, isHidden }: Source): Scenario {
  const { name, base } = path.parse(file);
  const scenario = {
    ...unreadable(file, 1, '', name),
    tags: isHidden ? [HIDDEN_TAG] : [],
    rule: RULE,
  };
  if (!isInputFile(file))
    return {
      ...scenario,
      problem: `There is no ${name}.in for ${base}. Add it, empty if nothing is typed.`,
    };
  try {
    const input = textOf(location);
    if (answer)
      return {
        ...scenario,
        problem: undefined,
        steps: stepsOfPair(input, textOf(answer.location)),
      };
    const problem = `There is no ${name}.out beside it. Add that file, with what the program should print.`;
    return { ...scenario, problem, unansweredInput: input };
  } catch (error) {
    return { ...scenario, problem: messageOf(error) };
  }
}

function textOf(location: string): string {
  try {
    return splitLines(readText(location)).join('\n');
  } catch (error) {
    throw new InputError(`${path.basename(location)} cannot be read. ${messageOf(error)}`);
  }
}

export function isHalfOfPair(file: string): boolean {
  return isInputFile(file) || isAnswerFile(file);
}
