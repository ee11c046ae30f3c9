import type { Observation } from '../../model/outcome';
import type { Step } from '../../model/scenario';
import type { Value } from '../../model/value';
import { itemAt } from '../../support/collections';
import { expectedAndActual } from '../../support/differences';
import { sameJson } from '../../support/json';
import { plain, quote, shorten } from '../../support/text';
import type { Gameplay } from '../gameplay';
import { asObserved, rejectionIn } from './checks/judge-by-checks';
import type { Definition } from './definition';
import { REFUSAL_WORDINGS, type OwnStep } from './definition/steps';
import { ACCEPTED, refusedWith, type OwnDriver } from './driver';
import { ScenarioGenerator } from './hunt/generator';
import type { Ranges } from './hunt/ranges/reader';
import { describeLackingRanges, refuseRejected, reviewRanges } from './hunt/review';
import { RivalRefusals } from './hunt/rivals';
import { isWhole, writeStep, type Move } from './move';
import { mismatchOf } from './values/compare';
import { contrastValues } from './values/contrast';
import { isWritable, writeValue } from './values/write';

function observablesOf(
  { tolerance, steps }: Definition,
  rivals: RivalRefusals,
): Gameplay<OwnDriver, Move>['observables'] {
  return {
    outcome: {
      read({ latest }) {
        const error = latest?.refusals[0];
        return latest && Promise.resolve(error === undefined ? ACCEPTED : refusedWith(error));
      },
      check: (outcome) => `it is ${plain(outcome)}`,
      difference: (expected, actual) =>
        expected === actual || rivals.areRivals(expected, actual)
          ? undefined
          : () => expectedAndActual(expected, actual),
    },
    check: {
      subject: 'the answer',
      read: ({ latest }) =>
        latest && (steps[latest.move[0]]?.checks.length ?? 0) > 0 && latest.refusals.length === 0
          ? Promise.resolve(asObserved(latest.rejection))
          : undefined,
      show: (value) => rejectionIn(value)?.message ?? 'passes its check',
      difference: (expected, actual) =>
        sameJson(expected, actual) ? undefined : () => rejectionIn(actual)?.message ?? '',
    },
    answer: {
      read: ({ latest }) =>
        latest?.answer === undefined ? undefined : Promise.resolve(latest.answer),
      show: (value) => writeValue(value as Value),
      difference(...values) {
        const [expected, actual] = values as [Value, Value];
        const mismatch = mismatchOf(expected, actual, tolerance);
        return mismatch && (() => contrastValues(expected, actual, mismatch));
      },
    },
  };
}

/** What the hunt needs to know of a kata besides its kata.yaml. */
export interface HuntTerms {
  readonly ranges: Ranges;
  readonly drawsAtRandom: boolean;
}

/** The hunt is about what code does, and not about how it is written. */
const isHuntedByCalls = ({ calls, checks, programCalls, readsSource }: OwnStep): boolean =>
  calls.length + checks.length > 0 && programCalls.length === 0 && !readsSource;

/** Every step of the kata is a move, and after each the hunt observes its outcome and any answer. */
export function gameplayOf(
  definition: Definition,
  { ranges, drawsAtRandom }: HuntTerms,
): Gameplay<OwnDriver, Move> {
  const { steps, file } = definition;
  const generator = new ScenarioGenerator(steps, ranges.byName, isHuntedByCalls);
  const rivals = new RivalRefusals(definition.refusals);
  const stepOf = ([index]: Move): OwnStep => itemAt(steps, index);
  const write = (move: Move, { answer }: Observation = {}): Step =>
    writeStep(stepOf(move), move.slice(1), answer as Value | undefined);
  const canHunt =
    Boolean(file.data.hunt) && generator.usable.some(({ keyword }) => keyword === 'Then');
  return {
    play: (moves) => moves.map((move) => write(move)),
    label: (move) => shorten(write(move).text, 120),
    observables: observablesOf(definition, rivals),
    isRefusal: ({ outcome = ACCEPTED }) => outcome !== ACCEPTED,
    events: (moves) => moves.map((move) => [`${quote(stepOf(move).wording.text)} steps`]),
    randomGames: (_rules, random) => (canHunt ? generator.scenarios(random, drawsAtRandom) : []),
    terms: { move: 'step', game: 'scenario' },
    hidesState: true,
    isToldByScenarios: true,
    // A step's wording is worth telling, however seldom it is wrong.
    standsOut: () => true,
    listMoves: (_moves, written) => written.map(({ text }) => text),
    whyNoHunt: canHunt ? undefined : describeLackingRanges(definition, generator),
    leftOut: steps
      .filter((step) => isHuntedByCalls(step) && !generator.usable.includes(step))
      .map(({ wording }) => wording.text),
    wordingOf: (move) => stepOf(move).wording.text,
    canPlay: (move) => isWhole(stepOf(move), write(move)),
    whyUnwritable: (move, seen) => whyUnwritable(stepOf(move), write(move, seen), seen),
    write: (moves, trace) => ({
      tags: [],
      steps: moves.flatMap((move, at) => {
        const { outcome = ACCEPTED, ...seen } = trace[at + 1] ?? {};
        const step = write(move, seen);
        const needsCheck =
          outcome !== ACCEPTED || (at === moves.length - 1 && step.keyword !== 'Then');
        const text = rivals.hasRival(outcome)
          ? REFUSAL_WORDINGS.refused
          : `it is ${plain(outcome)}`;
        return needsCheck ? [step, { keyword: 'Then', text }] : step;
      }),
    }),
    simpler: (moves) => [
      moves.filter((move, at) => stepOf(move).keyword !== 'Then' || at === moves.length - 1),
      ...generator.simpler(moves),
    ],
    review(tried) {
      for (const { move, unwritable } of tried)
        if (unwritable)
          refuseRejected(definition, stepOf(move), write(move), rejectionIn(unwritable?.check));
      reviewRanges(definition, tried);
      rivals.learnFrom(tried);
    },
  };
}

/** What no scenario could expect accuses nobody. */
function whyUnwritable(
  step: OwnStep,
  written: Step,
  { outcome, check, answer = null }: Observation,
): string | undefined {
  if (rejectionIn(check)) return 'The solution fails its check.';
  if (step.keyword === 'Then' && outcome !== ACCEPTED)
    return `It is ${plain(outcome)}, and only a When step can be.`;
  if (isWritable(answer as Value) && isWhole(step, written)) return undefined;
  return `It gives ${shorten(writeValue(answer as Value))}, which ${quote(step.wording.text)} cannot expect.`;
}
