import type { Step } from '../../model/scenario';
import { is, itemsOf, type Value } from '../../model/value';
import { LIMITS } from '../../support/limits';
import { printable } from '../../support/text';
import type { OwnStep } from './definition/steps';
import { writeValue } from './values/write';

/** One of the kata's steps, by its index, and the values that go to the code. */
export type Move = [step: number, ...inputs: Value[]];

/** The step as a scenario has it. With no expected value, it asks a question. */
export function writeStep(step: OwnStep, inputs: readonly Value[], expected?: Value): Step {
  const { keyword, wording, parameters } = step;
  const values = parameters.map((name) =>
    step.inputs.includes(name) ? inputs[step.inputs.indexOf(name)] : expected,
  );
  const text = wording.fill(values.map((value) => (value === undefined ? '?' : writeValue(value))));
  if (!wording.takesAttachment) return { keyword, text };
  const attached = values.at(-1);
  return {
    keyword,
    text,
    ...(attached === undefined ? { docString: '?' } : asAttachment(attached)),
  };
}

/** Nothing where Gherkin could not give the value back as it is. */
function asAttachment(value: Value): Pick<Step, 'table' | 'docString'> {
  if (typeof value === 'string')
    return printable(value) === value && !/\u00a0|\\"/.test(value) ? { docString: value } : {};
  const rows = is('set', value)
    ? []
    : (itemsOf(value) ?? []).map((row) => (is('set', row) ? [] : (itemsOf(row) ?? [])));
  const width = rows[0]?.length ?? 0;
  const isGrid = width > 0 && rows.every(({ length }) => length === width);
  return isGrid ? { table: rows.map((row) => row.map(writeValue)) } : {};
}

export function isWhole({ wording }: OwnStep, { text, table, docString }: Step): boolean {
  const hasAttachment = table !== undefined || docString !== undefined;
  return text.length <= LIMITS.stepCharacters && hasAttachment === wording.takesAttachment;
}
