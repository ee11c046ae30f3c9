import fc from 'fast-check';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Value } from '../../../model/value';
import { itemAt, remember } from '../../../support/collections';
import { pickWith } from '../../../support/random';
import type { OwnStep } from '../definition/steps';
import type { Move } from '../move';
import type { Range } from './ranges/range';
import { simplerMoves } from './simpler';

/** How often a value is one that the scenario has used already. Rules often turn on equal values. */
const SHARES_OF_REPEATS = [0, 0.15, 0.15, 0.6];
/** fast-check's: one draw in so many is from the edges of its range. */
const BIASES = [undefined, 2, 5];

/** Gives values to the steps whose `{name}`s all have ranges, and simpler values for shrinking them. */
export class ScenarioGenerator {
  usable: readonly OwnStep[] = [];
  private readonly sources = new WeakMap<() => number, fc.Random>();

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

  /** Moves for these steps. Their values often repeat those of the moves before. */
  movesFor(chosen: readonly OwnStep[], before: readonly Move[], random: () => number): Move[] {
    const [repeats, bias] = [pickWith(random)(SHARES_OF_REPEATS), pickWith(random)(BIASES)];
    const earlier = new Map<string, Value[]>();
    const usedFor = (name: string): Value[] => remember(earlier, name, () => []);
    for (const [index, ...values] of before)
      itemAt(this.steps, index).inputs.forEach((name, at) =>
        usedFor(name).push(values[at] ?? null),
      );
    const draw = (name: string): Value => {
      const used = usedFor(name);
      // A password is set under one name and tried under another, and would never come up twice by chance.
      const borrowed = [...earlier].flatMap(([other, values]) =>
        other === name
          ? []
          : values.filter((one) => typeof one === 'string' && this.rangeOf(name).holds(one)),
      );
      const pool = borrowed.length > 0 && (used.length === 0 || random() < 0.5) ? borrowed : used;
      used.push(
        pool.length > 0 && random() < repeats
          ? pickWith(random)(pool)
          : this.draw(name, random, bias),
      );
      return used.at(-1) ?? null;
    };
    return chosen.map(({ index, inputs }): Move => [index, ...inputs.map(draw)]);
  }

  draw(name: string, random: () => number, bias?: number): Value {
    const source = remember(
      this.sources,
      random,
      () => new fc.Random(mersenne(Math.floor(random() * 2 ** 31))),
    );
    return this.rangeOf(name).values.generate(source, bias).value;
  }

  simpler(moves: readonly Move[]): Move[][] {
    return simplerMoves(moves, ([index], at) =>
      this.ranges.get(itemAt(itemAt(this.steps, index).inputs, at)),
    );
  }

  rangeOf(name: string): Range {
    return this.ranges.get(name) as Range;
  }
}

export function possibleAfter(earlier: readonly OwnStep[], steps: readonly OwnStep[]): OwnStep[] {
  const bound = earlier.flatMap(({ binds }) => binds);
  return steps.filter(({ needs }) => needs.every((name) => bound.includes(name)));
}
