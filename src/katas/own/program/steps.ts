import type { Keyword } from '../../../model/scenario';
import type { Value } from '../../../model/value';
import { invalid } from '../../../model/verdict';
import { PAIR_WORDINGS } from '../../../scenarios/pairs';
import { quote } from '../../../support/text';
import type { OwnStep } from '../definition/steps';
import { numeralOf } from '../values/numbers';
import { writeValue } from '../values/write';
import type { ProgramDriver } from './driver';
import type { Check } from './plan';
import { asTypedText, inputOf, splitArguments } from './typing';

/** Its texts are the values in the step, and then the doc string. */
type Perform = (program: ProgramDriver, texts: string[]) => unknown;

const checking =
  (kind: Extract<Check, { text: string }>['kind']): Perform =>
  (program, [text = '']) => {
    if (kind !== 'prints' && text.trim() === '')
      throw invalid(
        'The text is empty, so this step checks nothing. Put some text between the quotes.',
      );
    return program.check({ kind, text });
  };

export const WORDINGS = {
  ...PAIR_WORDINGS,
  anything: 'it prints anything',
  exits: 'it exits with {code}',
};

/** The steps that every kata with a program has. Where two match a step, the earlier one is meant. */
export const PROGRAM_STEPS: readonly (readonly [Keyword, wording: string, Perform])[] = [
  ['When', WORDINGS.runs, (program, [args = '']) => program.start(undefined, splitArguments(args))],
  ['When', 'I run it', (program) => program.start(undefined, [])],
  ['When', 'I run {name}', (program, [name]) => program.start(name, [])],
  [
    'When',
    'I run {name} with {args}',
    (program, [name, args = '']) => program.start(name, splitArguments(args)),
  ],
  ['When', 'I type {text}', (program, [text = '']) => program.type(text)],
  ['When', WORDINGS.types, (program, [text = '']) => program.type(text)],
  ['Then', WORDINGS.printsNothing, checking('prints')],
  ['Then', WORDINGS.anything, (program) => program.check({ kind: 'anything' })],
  ['Then', 'it prints {text}', checking('prints')],
  ['Then', WORDINGS.prints, checking('prints')],
  ['Then', 'the output has {text}', checking('has')],
  ['Then', 'the output does not have {text}', checking('lacks')],
  ['Then', 'it asks {text}', checking('asks')],
  ['Then', 'it asks for more input', (program) => program.check({ kind: 'asksMore' })],
  ['Then', WORDINGS.exits, (program, [code = '']) => program.check(exitsWith(code))],
  ['Then', 'the error output has {text}', checking('errorsHave')],
];

function exitsWith(code: string): Check {
  if (!/^\d+$/.test(code) || Number(code) > 255)
    throw invalid(`${quote(code)} is no exit code. Write a whole number from 0 to 255.`);
  return { kind: 'exits', code: Number(code) };
}

/** Without quotes, only a word or a number keeps its spelling. */
export function textIn(value: Value): string {
  if (typeof value === 'string' || numeralOf(value)) return asTypedText(value);
  throw invalid(`Put ${writeValue(value)} in quotes, as it is to be typed or printed.`);
}

/** What a `then` wording asks, where it expects this value. */
export function checkOf({ programCalls }: OwnStep, expected: Value): Check {
  const text = asTypedText(expected);
  if (programCalls.at(-1)?.name === 'exit_code') return exitsWith(text);
  return { kind: 'prints', text, isValue: typeof expected !== 'string' };
}

/** Performs one of the kata's own wordings, but for its check. */
export function performCalls(
  program: ProgramDriver,
  step: OwnStep,
  inputs: readonly Value[],
): Promise<void> | undefined {
  const { args, lines } = inputOf(step, inputs);
  const started =
    args &&
    (program.hasSeveral ? program.start(args[0], args.slice(1)) : program.start(undefined, args));
  for (const line of lines) program.type(line);
  program.noteTurn(step.index, inputs);
  return started;
}
