import { LARGEST_VALUE, type Value } from '../../model/value';
import { invalid } from '../../model/verdict';
import { formatNumber, plain } from '../../support/text';
import type { StepDefinition, StepDefinitions } from '../kata';
import type { Definition } from './definition';
import { EXPECTED, REFUSAL_WORDINGS, type OwnStep } from './definition/steps';
import { VALUE_TYPE, WordingPattern } from './definition/wording';
import type { OwnDriver } from './driver';
import { readCell, readValue, Unreadable, VALUE_PATTERN } from './values/read';

const KEY =
  'A {value} is a number, "text", true, false, null, a [list], a (tuple), a {set}, a {"key": map} or one bare word, with up to 8 levels of brackets.';

export function stepDefinitionsOf({ steps }: Definition): StepDefinitions<OwnDriver> {
  const { accepted, refused, refusedWith } = REFUSAL_WORDINGS;
  return {
    parameterType: {
      name: VALUE_TYPE,
      pattern: VALUE_PATTERN,
      read: (text) => orInvalid(() => readValue(text)),
      key: KEY,
    },
    all: [
      ...steps.map(definitionOf),
      checking(accepted, (driver) => driver.checkOutcome(false)),
      checking(refused, (driver) => driver.checkOutcome(true)),
      checking(refusedWith, (driver, [error]) => driver.checkOutcome(true, plain(error))),
    ],
  };
}

function described(wording: WordingPattern) {
  const { text: pattern, expression, names, takesAttachment } = wording;
  return { pattern, expression, valueCount: names.length, takesAttachment };
}

function checking(
  text: string,
  perform: StepDefinition<OwnDriver>['perform'],
): StepDefinition<OwnDriver> {
  return { keyword: 'Then', ...described(new WordingPattern(text)), perform };
}

function definitionOf(step: OwnStep): StepDefinition<OwnDriver> {
  const { keyword, wording, parameters } = step;
  return {
    keyword,
    ...described(wording),
    perform(driver, written, attachment) {
      const values = [
        ...(written as Value[]),
        ...(attachment === undefined ? [] : [readAttachment(attachment)]),
      ];
      const inputs = values.filter((_, at) => parameters[at] !== EXPECTED);
      return keyword === 'Then'
        ? driver.check(step, inputs, values[parameters.indexOf(EXPECTED)] ?? null)
        : driver.act(step, inputs);
    },
  };
}

function readAttachment(attachment: string | string[][]): Value {
  const cells = typeof attachment === 'string' ? [attachment] : attachment.flat();
  if (cells.length > LARGEST_VALUE.items || cells.join('').length >= LARGEST_VALUE.characters) {
    throw invalid(
      `What stands below the step is over the limit of ${formatNumber(LARGEST_VALUE.items)} cells or ${formatNumber(LARGEST_VALUE.characters)} characters.`,
    );
  }
  return typeof attachment === 'string'
    ? attachment
    : orInvalid(() => attachment.map((row) => row.map(readCell)));
}

function orInvalid(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? invalid(error.message) : error;
  }
}
