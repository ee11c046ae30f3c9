import type { Keyword } from '../../model/scenario';
import { LARGEST_VALUE, mostLevelsWith, type Shapes, type Value } from '../../model/value';
import { invalid } from '../../model/verdict';
import { itemAt } from '../../support/collections';
import { formatNumber, plain } from '../../support/text';
import type { StepDefinition, StepDefinitions } from '../kata';
import { FILE_WORDINGS } from './data-files';
import type { Definition } from './definition';
import { EXPECTED } from './definition/step-reader';
import { hasExpected, REFUSAL_WORDINGS, type OwnStep } from './definition/steps';
import { VALUE_TYPE, WordingPattern } from './definition/wording';
import type { OwnDriver } from './driver';
import { PROGRAM_STEPS, textIn } from './program/steps';
import { sourceRuleSteps } from './source-rules';
import { readCell, readValue, Unreadable, valuePatternFor } from './values/read';

function keyTo(objects: Shapes): string {
  const forms = Object.entries(objects).map(([name, members]) => `${name}(${members.join(', ')})`);
  const ofObjects = forms.length > 0 ? ` It may also be an object: ${forms.join(' or ')}.` : '';
  return `A {value} is a number, "text", true, false, null, a [list], a (tuple), a {set}, a {"key": map} or one bare word, with up to ${mostLevelsWith(objects)} levels of brackets.${ofObjects}`;
}

export function stepDefinitionsOf(definition: Definition): StepDefinitions<OwnDriver> {
  const { steps, programs, objects, refusals } = definition;
  const { accepted, refused, refusedWith } = REFUSAL_WORDINGS;
  return {
    parameterType: {
      name: VALUE_TYPE,
      pattern: valuePatternFor(objects),
      read: (text) => orInvalid(() => readValue(text, { objects })),
      key: keyTo(objects),
    },
    all: [
      ...steps.map((step) => definitionOf(step, objects)),
      checking(accepted, (driver) => driver.checkOutcome(false)),
      checking(refused, (driver) => driver.checkOutcome(true)),
      checking(refusedWith, (driver, [error]) => driver.checkOutcome(true, plain(error))),
      ...givingWay(steps, [
        ...(programs.names.length > 0 ? PROGRAM_STEPS.map(onProgram) : []),
        ...FILE_STEPS,
        ...(refusals.names.length > 0 ? [REFUSED_SAYING] : []),
      ]),
      ...sourceRuleSteps(definition),
    ],
  };
}

type Supplied = readonly [
  Keyword,
  wording: string,
  (driver: OwnDriver, texts: string[]) => unknown,
];

const onProgram = ([keyword, wording, perform]: (typeof PROGRAM_STEPS)[number]): Supplied => [
  keyword,
  wording,
  ({ program }, texts) => perform(program, texts),
];

const FILE_STEPS: readonly Supplied[] = [
  ['Given', FILE_WORDINGS.gives, (driver, [name = '', text = '']) => driver.giveFile(name, text)],
  ['Then', FILE_WORDINGS.holds, (driver, [name = '', text = '']) => driver.checkFile(name, text)],
];

const REFUSED_SAYING: Supplied = [
  'Then',
  `${REFUSAL_WORDINGS.refusedWith} saying {text}`,
  (driver, [error = '', text = '']) => driver.checkRefusalSays(error, text),
];

/** Each gives way to the kata's own wordings, and to those before it. */
function givingWay(
  own: readonly OwnStep[],
  supplied: readonly Supplied[],
): StepDefinition<OwnDriver>[] {
  const wordings = [
    ...own.map(({ wording }) => wording),
    ...supplied.map(([, text]) => new WordingPattern(text)),
  ];
  return supplied.flatMap(([keyword, , perform], at) => {
    const wording = itemAt(wordings, own.length + at);
    const isTaken = (text: string): boolean =>
      wordings.slice(0, own.length + at).some((earlier) => earlier.valuesIn(text));
    if (isTaken(wording.fill(wording.names.map(() => '"…"')))) return [];
    return {
      ...{ keyword, isTaken, ...described(wording) },
      perform(driver, values, attachment = []) {
        if (wording.takesAttachment && typeof attachment !== 'string')
          throw invalid('This step takes text between two lines of """, and no table.');
        return perform(driver, [...(values as Value[]).map(textIn), ...[attachment].flat(2)]);
      },
    };
  });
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

function definitionOf(step: OwnStep, objects: Shapes): StepDefinition<OwnDriver> {
  const { keyword, wording, parameters } = step;
  return {
    keyword,
    ...described(wording),
    isForInstructor: step.readsSource,
    perform(driver, written, attachment) {
      const values = [
        ...(written as Value[]),
        ...(attachment === undefined ? [] : [readAttachment(attachment, objects)]),
      ];
      const inputs = values.filter((_, at) => step.inputs.includes(itemAt(parameters, at)));
      const expected = hasExpected(step)
        ? (values[parameters.indexOf(EXPECTED)] ?? null)
        : undefined;
      if (step.programCalls.length > 0) return driver.runProgram(step, inputs, expected);
      return keyword === 'Then' ? driver.check(step, inputs, expected) : driver.act(step, inputs);
    },
  };
}

function readAttachment(attachment: string | string[][], objects: Shapes): Value {
  const cells = typeof attachment === 'string' ? [attachment] : attachment.flat();
  if (cells.length > LARGEST_VALUE.items || cells.join('').length >= LARGEST_VALUE.characters) {
    throw invalid(
      `What stands below the step is over the limit of ${formatNumber(LARGEST_VALUE.items)} cells or ${formatNumber(LARGEST_VALUE.characters)} characters.`,
    );
  }
  return typeof attachment === 'string'
    ? attachment
    : orInvalid(() => attachment.map((row) => row.map((cell) => readCell(cell, objects))));
}

function orInvalid(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? invalid(error.message) : error;
  }
}
