import type { Observation } from '../../model/outcome';
import type { Step } from '../../model/scenario';
import type { Value } from '../../model/value';
import { itemAt } from '../../support/collections';
import { expectedAndActual } from '../../support/differences';
import { sameJson, type Json } from '../../support/json';
import { plain, quote, shorten } from '../../support/text';
import type { Gameplay } from '../gameplay';
import { asObserved, describeRejection, rejectionIn } from './checks/judge-by-checks';
import type { Definition } from './definition';
import { REFUSAL_WORDINGS, type OwnStep } from './definition/steps';
import type { OwnDriver } from './driver';
import { Exploration } from './hunt/exploration';
import { ScenarioGenerator } from './hunt/generator';
import type { Ranges } from './hunt/ranges/reader';
import { describeLackingRanges, refuseRejected, reviewRanges } from './hunt/review';
import { RivalRefusals } from './hunt/rivals';
import { isWhole, writeStep, type Move } from './move';
import { ACCEPTED, refusedWith } from './outcomes';
import { eventAfter, eventOf, respelt } from './telling/events';
import { LapseTelling } from './telling/lapse';
import { traitsOfCall } from './telling/traits';
import { mismatchOf } from './values/compare';
import { contrastValues } from './values/contrast';
import { isWritable, writeValue } from './values/write';

function describeCheck(observed: Json): string {
  const rejection = rejectionIn(observed);
  return rejection ? describeRejection(rejection) : 'passes its check';
}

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
      show: describeCheck,
      difference: (expected, actual) =>
        sameJson(expected, actual) ? undefined : () => describeCheck(actual),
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
  readonly prepare: () => Promise<void>;
}

/** The hunt is about what code does, and not about how it is written. */
const isHuntedByCalls = ({ calls, checks, programCalls, readsSource }: OwnStep): boolean =>
  calls.length + checks.length > 0 && programCalls.length === 0 && !readsSource;

/** Every step of the kata is a move, and after each the hunt observes its outcome and any answer. */
export function gameplayOf(
  definition: Definition,
  { ranges, drawsAtRandom, prepare }: HuntTerms,
): Gameplay<OwnDriver, Move> {
  const { steps, file } = definition;
  const generator = new ScenarioGenerator(steps, ranges.byName, isHuntedByCalls);
  const exploration = new Exploration(definition, generator, drawsAtRandom);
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
    events(moves) {
      let action: OwnStep | undefined;
      return moves.map((move) => {
        if (!exploration.isReading(move)) return [eventOf((action = stepOf(move)))];
        return [...new Set([eventOf(stepOf(move)), eventAfter(stepOf(move), action)])];
      });
    },
    traitsAt: (moves, expected, at) => traitsOfCall(moves, expected, at, steps, exploration),
    spell: (phrase, dialect) => respelt(phrase, steps, dialect),
    tell: (lapse, dialect) =>
      lapse.moves.length > 0 ? new LapseTelling(lapse, dialect, definition) : undefined,
    isFair: (moves) => exploration.setUps.isCompleteInTime(moves),
    learnFrom: (own) => exploration.setUps.learnFrom(own),
    prepare,
    exploring: canHunt ? exploration : undefined,
    terms: { move: 'step', game: 'scenario', case: 'call' },
    hidesState: true,
    isToldByScenarios: true,
    // A step's wording is worth telling, however seldom it is wrong.
    standsOut: () => true,
    listMoves: (_moves, written) => written.map(({ text }) => text),
    whyNoHunt: canHunt ? undefined : describeLackingRanges(definition, generator),
    leftOut: steps
      .filter((step) => isHuntedByCalls(step) && !generator.usable.includes(step))
      .map(({ wording }) => wording.withBlanks),
    wordingOf: (move) => stepOf(move).wording.withBlanks,
    needsCheck: (move) => stepOf(move).checks.length > 0,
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
          refuseRejected(definition, stepOf(move), write(move), rejectionIn(unwritable.check));
      reviewRanges(definition, tried, 'ever');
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
