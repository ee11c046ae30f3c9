import type { Observation } from '../../../model/outcome';
import { itemsOf, type Value } from '../../../model/value';
import { itemAt } from '../../../support/collections';
import { sameJson } from '../../../support/json';
import type { Traits } from '../../gameplay';
import type { OwnStep } from '../definition/steps';
import type { Exploration } from '../hunt/exploration';
import type { Move } from '../move';
import { errorIn } from '../outcomes';
import { numeralOf } from '../values/numbers';
import { writeValue } from '../values/write';
import { calledBy } from './calls';
import { conditionsOn } from './facts';

const SHORT_ANSWER = 40;

/** The values of a move, each under its `{name}`. */
export function namedValuesOf(
  [index, ...values]: Move,
  steps: readonly OwnStep[],
): [string, Value][] {
  return itemAt(steps, index).inputs.map((name, at) => [name, values[at] ?? null]);
}

/** What can be said at one step of a kata of calls: of its values, of the state before it, and of the right answer. */
export function traitsOfCall(
  moves: readonly Move[],
  expected: readonly Observation[],
  number: number,
  steps: readonly OwnStep[],
  exploration: Exploration,
): Traits {
  const isAction = (move: Move): boolean => !exploration.isReading(move);
  // A reading mostly shows what the last action has done. One that takes a number may well be wrong by itself.
  const standsAlone = exploration.hasNumber(itemAt(moves, number - 1));
  const at = (!standsAlone && moves.slice(0, number).findLastIndex(isAction) + 1) || number;
  const move = itemAt(moves, at - 1);
  const step = itemAt(steps, move[0]);
  const own = namedValuesOf(move, steps);
  const firstReading = moves.slice(0, at - 1).findLastIndex(isAction) + 1;
  const isReading = !isAction(move);
  const state = moves
    .slice(firstReading, isReading ? 0 : at - 1)
    .flatMap((reading, offset): [string, Value][] => {
      const asked = namedValuesOf(reading, steps);
      const { answer } = expected[firstReading + offset + 1] ?? {};
      const isAboutTheseValues = asked.every((one) => own.some((other) => sameJson(one, other)));
      const list = asked.length > 0 ? `(${asked.map(([name]) => name).join(', ')})` : '';
      const name = calledBy(itemAt(steps, reading[0]));
      return answer !== undefined && isAboutTheseValues && name !== undefined
        ? [[`${name}${list} before the call`, answer as Value]]
        : [];
    });
  const { facts, measures } = conditionsOn(own, state);
  const hasState = step.keyword !== 'Then' || exploration.questions.includes(step.index);
  const times = moves.slice(0, at).filter(([index]) => index === step.index).length;
  return {
    at,
    key: hasState && !isReading ? undefined : JSON.stringify(move),
    needsEarlierMoves: hasState,
    valueNames: hasState && !isReading ? step.inputs : undefined,
    facts,
    measures,
    tallies:
      hasState && !isReading
        ? { [`${calledBy(step) ?? 'it'} has been called # times`]: times }
        : {},
    answers: factsAboutAnswer(expected[at] ?? {}),
  };
}

function factsAboutAnswer({ outcome, answer }: Observation): string[] {
  if (errorIn(outcome) !== undefined) return ['the call should be refused'];
  if (answer === undefined) return [];
  const value = answer as Value;
  const [size, text] = [itemsOf(value)?.length, writeValue(value)];
  if (typeof value === 'boolean') return [`the right answer is ${value ? 'yes' : 'no'}`];
  if (value === null) return ['there is no answer to give'];
  return [
    ...(text.length <= SHORT_ANSWER ? [`the right answer is ${text}`] : []),
    ...((numeralOf(value)?.value ?? 0) < 0 ? ['the right answer is negative'] : []),
    ...(itemsOf(value)?.some((item) => (numeralOf(item)?.value ?? 0) < 0)
      ? ['the right answer has a negative item']
      : []),
    ...(size !== undefined && size > 0 ? ['the right answer is not empty'] : []),
    ...(size !== undefined && size > 1 ? ['the right answer has several items'] : []),
  ];
}
