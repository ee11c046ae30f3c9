import { PLAIN_DIALECT, type Literals } from '../../../model/dialect';
import type { Lapse } from '../../../model/outcome';
import { allPartsOf, is, type Value } from '../../../model/value';
import { WrongAnswer } from '../../../model/verdict';
import { isRecord, type Json } from '../../../support/json';
import { shorten } from '../../../support/text';
import { filledIn, namesAmong } from '../definition/call';
import { SOURCE, type CheckCall } from '../definition/check-call';
import { hasExpected, type OwnStep } from '../definition/steps';
import { whyNoValue } from '../values/compare';
import { writeIn, writeValue } from '../values/write';
import type { Checks } from './checks';

const LONGEST_SHOWN = 300;

/** Why an answer does not pass the checks of its step. */
export interface Rejection {
  readonly sentence: string;
  /** What the check was given, by name. */
  readonly given: [string, Value][];
  /** Given where the check has not failed the answer, but has itself broken down. */
  readonly brokenCheck?: string;
}

/** `answer` is what the last check returns, where the wording compares that with `{expected}`. */
export interface Checked {
  readonly rejection?: Rejection;
  readonly answer?: Value;
}

/** Calls the checks of a step until one fails. `read` is what the code has given under each name. */
export async function judgeByChecks(
  step: OwnStep,
  inputs: readonly Value[],
  read: readonly (readonly [string, Value])[],
  checks: Checks | undefined,
): Promise<Checked> {
  if (!checks) return {};
  const values = new Map([
    ...read,
    ...step.inputs.map((name, at) => [name, inputs[at] ?? null] as const),
  ]);
  for (const call of step.checks) {
    const args = call.args.map((arg) => filledIn(arg, (name) => values.get(name)));
    const reject = (sentence: string, brokenCheck?: string): Checked => ({
      rejection: { sentence, given: givenTo(step, call, values), brokenCheck },
    });
    const opaque = allPartsOf(args).find((part) => is('object', part));
    if (opaque) return reject(`The answer cannot be checked. ${whyNoValue(opaque)}`);
    const called = await checks.call(call.name, args);
    if ('broke' in called)
      return reject(
        `The answer is not of the kind that is asked for: given these values, the check ${called.broke}.`,
        called.why,
      );
    if ('assertion' in called) return reject(shorten(called.assertion, 2_000) || FAILS);
    if (call === step.checks.at(-1) && hasExpected(step)) return { answer: called.value };
    if (called.value === false) return reject(FAILS);
    if (called.value !== true && (called.value !== null || checks.returnsVerdict(call.name)))
      return reject(
        FAILS,
        `The check ${call.name} returns ${shorten(writeValue(called.value))}. Have it return true or false on every path, or else only assert.`,
      );
  }
  return {};
}

const FAILS = 'It does not pass the check.';

function givenTo(
  step: OwnStep,
  { args }: CheckCall,
  values: ReadonlyMap<string, Value>,
): [string, Value][] {
  const names = [...new Set(namesAmong(args))].filter(
    (name) => name !== SOURCE || !step.readsSource,
  );
  return names.map((name) => [name, values.get(name) ?? null]);
}

export function describeRejection(
  { sentence, given }: Rejection,
  literals: Literals = PLAIN_DIALECT,
): string {
  const lines = given.map(
    ([name, value]) => `  ${name}: ${shorten(writeIn(literals, value), LONGEST_SHOWN)}`,
  );
  return [sentence, ...lines].join('\n');
}

export function asError(rejection: Rejection, lapse?: Lapse): WrongAnswer {
  return new WrongAnswer(describeRejection(rejection), {
    brokenCheck: rejection.brokenCheck,
    lapse,
  });
}

/** As the hunt observes it: true for an answer that passes. */
export function asObserved(rejection: Rejection | undefined): Json {
  return rejection ? { ...rejection } : true;
}

export function rejectionIn(observation: Json | undefined): Rejection | undefined {
  return isRecord(observation) ? (observation as unknown as Rejection) : undefined;
}

/** The names that the checks of a step are given, and that the code's host must be asked for. */
export function namesToRead({ checks, inputs }: OwnStep): string[] {
  return [...new Set(checks.flatMap(({ args }) => namesAmong(args)))].filter(
    (name) => !inputs.includes(name),
  );
}
