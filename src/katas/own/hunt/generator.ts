import fc from 'fast-check';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Value } from '../../../model/value';
import { itemAt, range, remember } from '../../../support/collections';
import type { OwnStep } from '../definition/steps';
import type { Move } from '../move';
import type { Range } from './ranges/range';

/** Code with state needs long scenarios. Plain functions need many, and a few that call twice. */
const PLANS = {
  withState: { scenarios: 150, longest: 60 },
  plain: { scenarios: 500, longest: 4 },
};
const SHARE_OF_ACTIONS = [0.6, 0.85];
/** How often a value is one that the scenario has used already. Rules often turn on equal values. */
const SHARES_OF_REPEATS = [0, 0.15, 0.15, 0.6];
/** fast-check's: one draw in so many is from the edges of its range. */
const BIASES = [undefined, 2, 5];
const SIMPLER_VALUES = 60;

export type PickOne = <T>(items: readonly T[]) => T;

/** Makes scenarios from the steps whose values all have ranges, and simpler values for shrinking them. */
export class ScenarioGenerator {
  usable: readonly OwnStep[] = [];

  constructor(
    private readonly steps: readonly OwnStep[],
    private readonly ranges: ReadonlyMap<string, Range>,
    isWanted: (step: OwnStep) => boolean,
  ) {
    const ranged = steps.filter(
      (step) => isWanted(step) && step.inputs.every((name) => ranges.has(name)),
    );
    for (let known = -1; known < this.usable.length;) {
      known = this.usable.length;
      this.usable = possibleAfter(this.usable, ranged);
    }
  }

  /** Random numbers are state too: each scenario draws the same ones, so only a long one sees many. */
  scenarios(random: () => number, drawsAtRandom: boolean): Move[][] {
    const hasState =
      drawsAtRandom ||
      this.usable.some(({ keyword, needs }) => keyword === 'When' || needs.length > 0);
    const { scenarios, longest } = hasState ? PLANS.withState : PLANS.plain;
    return this.withValues(random, scenarios, (number, pick) =>
      this.stepsOf(Math.ceil(longest * (number / scenarios) ** 2), random, pick),
    );
  }

  /** So many scenarios, whose steps `stepsOf` chooses. It is told the number of each, from 1. */
  withValues(
    random: () => number,
    scenarios: number,
    stepsOf: (number: number, pick: PickOne) => OwnStep[],
  ): Move[][] {
    const pick: PickOne = <T>(items: readonly T[]) =>
      items[Math.floor(random() * items.length)] as T;
    const source = new fc.Random(mersenne(Math.floor(random() * 2 ** 31)));
    return range(1, scenarios).map((number) => {
      const [repeats, bias] = [pick(SHARES_OF_REPEATS), pick(BIASES)];
      const earlier = new Map<string, Value[]>();
      const draw = (name: string): Value => {
        const used = remember(earlier, name, () => []);
        const isRepeat = used.length > 0 && random() < repeats;
        used.push(isRepeat ? pick(used) : this.rangeOf(name).values.generate(source, bias).value);
        return used.at(-1) ?? null;
      };
      return stepsOf(number, pick).map(({ index, inputs }): Move => [index, ...inputs.map(draw)]);
    });
  }

  /** The scenario with one value made simpler: where it stands once, and wherever it stands. */
  simpler(moves: readonly Move[]): Move[][] {
    return moves.flatMap(([index, ...values], at) =>
      values.flatMap((value, position) => {
        const name = itemAt(itemAt(this.steps, index).inputs, position);
        const text = JSON.stringify(value);
        return this.rangeOf(name)
          .simpler(value)
          .slice(0, SIMPLER_VALUES)
          .flatMap((other) => {
            const here = moves.with(at, [index, ...values.with(position, other)]);
            const everywhere = moves.map(([step, ...all]): Move => [
              step,
              ...all.map((one, place) =>
                itemAt(this.steps, step).inputs[place] === name && JSON.stringify(one) === text
                  ? other
                  : one,
              ),
            ]);
            return JSON.stringify(here) === JSON.stringify(everywhere)
              ? [here]
              : [everywhere, here];
          });
      }),
    );
  }

  private stepsOf(length: number, random: () => number, pick: PickOne): OwnStep[] {
    const chosen: OwnStep[] = [];
    const bound = new Set<string>();
    const ready = (keyword: OwnStep['keyword']): OwnStep[] =>
      this.usable.filter(
        (step) => step.keyword === keyword && step.needs.every((name) => bound.has(name)),
      );
    const add = (step: OwnStep): void => {
      chosen.push(step);
      for (const name of step.binds) bound.add(name);
    };
    // One given, and then any that make objects which are still lacking or that build on the first.
    for (let givens = ready('Given'); givens.length > 0;) {
      add(pick(givens));
      givens = ready('Given').filter(
        (step) =>
          step.binds.some((name) => !bound.has(name)) ||
          (step.binds.length === 0 && random() < 0.5),
      );
      if (chosen.length > 2 * this.steps.length) break;
    }
    const actions = pick(SHARE_OF_ACTIONS);
    for (let left = length; left > 0; left--) {
      const [whens, thens] = [ready('When'), ready('Then')];
      const pool =
        whens.length > 0 && (thens.length === 0 || (left > 1 && random() < actions))
          ? whens
          : thens;
      if (pool.length > 0) add(pick(pool));
    }
    return chosen;
  }

  private rangeOf(name: string): Range {
    return this.ranges.get(name) as Range;
  }
}

function possibleAfter(earlier: readonly OwnStep[], steps: readonly OwnStep[]): OwnStep[] {
  const bound = earlier.flatMap(({ binds }) => binds);
  return steps.filter(({ needs }) => needs.every((name) => bound.includes(name)));
}
