import type { Value } from '../../../model/value';
import { isHidden } from '../../../scenarios/hidden';
import { distinctBy, itemAt, range, remember, repeat } from '../../../support/collections';
import { pickWith } from '../../../support/random';
import type { OwnScenario } from '../../gameplay';
import type { OwnStep } from '../definition/steps';
import type { Move } from '../move';
import { writeValue } from '../values/write';
import { possibleAfter, type ScenarioGenerator } from './generator';

const TRIES_FOR_A_NEW_VALUE = 10;

/** How often a set-up is made from the wordings alone, and how often a written one gets more steps: at its end, and of a kind that it repeats. */
const SHARES = { unwritten: 0.15, extended: 0.3, repeated: 0.4 };
const MORE_REPEATS = [1, 1, 2, 3];

/** How the hunt's scenarios begin: mostly as the kata's own do, since their order may matter. */
export class SetUps {
  /** The kata's open scenarios, as far as the hunt can use their steps. */
  scenarios: Move[][] = [];
  private written: Move[][] = [];
  /** What every written set-up has: `given` wordings, and `when` wordings with no value, such as "it opens". */
  private usual: OwnStep[] = [];
  /** The wordings that some written set-up has before it is complete, whatever their section. */
  private early = new Set<number>();
  /** Written set-ups repeat these wordings, some more often than others. So the hunt may repeat them any number of times. */
  private repeatable: OwnStep[] = [];

  constructor(
    private readonly steps: readonly OwnStep[],
    private readonly generator: ScenarioGenerator,
  ) {}

  /** The hunt's scenarios are shown to students, so it learns nothing from a hidden one. */
  learnFrom(own: readonly OwnScenario<unknown>[]): void {
    const open = own.flatMap(({ scenario, moves }) => {
      const usable = (moves as Move[] | undefined)?.filter(
        ([index]) => !itemAt(this.steps, index).readsSource,
      );
      const isUsable = usable?.every(([index]) =>
        this.generator.usable.includes(itemAt(this.steps, index)),
      );
      return usable && isUsable && !isHidden(scenario)
        ? { moves: usable, steps: scenario.steps }
        : [];
    });
    this.scenarios = open.map(({ moves }) => moves);
    const all = open.map(({ moves, steps }) => {
      const isSetUp = ([index]: Move, at: number): boolean =>
        itemAt(this.steps, index).keyword === 'Given' || steps[at]?.keyword === 'Given';
      const end = moves.findIndex((move, at) => !isSetUp(move, at));
      return end < 0 ? moves : moves.slice(0, end);
    });
    this.written = distinctBy(all, (moves) => JSON.stringify(moves)).filter(
      ({ length }) => length > 0,
    );
    this.usual = this.steps.filter(
      ({ keyword, inputs, index }) =>
        (keyword === 'Given' || (keyword === 'When' && inputs.length === 0)) &&
        this.written.length > 0 &&
        this.written.every((moves) => moves.some(([own]) => own === index)),
    );
    this.early = new Set(
      this.written.flatMap((moves) =>
        moves.flatMap(([index], at) => (this.isComplete(moves.slice(0, at)) ? [] : index)),
      ),
    );
    this.repeatable = this.steps.filter(({ index, binds }) => {
      const times = this.written.map((moves) => moves.filter(([own]) => own === index).length);
      return binds.length === 0 && Math.max(...times) > Math.max(1, Math.min(...times));
    });
  }

  /** No scenario of the kata uses an object before this, so right code need not be ready until then. */
  isComplete(moves: readonly Move[]): boolean {
    return this.usual.every(({ index }) => moves.some(([own]) => own === index));
  }

  isCompleteInTime(moves: readonly Move[]): boolean {
    const firstUse = moves.findIndex(([index]) => {
      const { keyword, needs } = itemAt(this.steps, index);
      return keyword !== 'Given' && needs.length > 0 && !this.early.has(index);
    });
    return firstUse < 0 || this.isComplete(moves.slice(0, firstUse));
  }

  /** The usual steps that a set-up still lacks, in a written order. The search may end a scenario in the middle of one. */
  lackingIn(moves: readonly Move[]): OwnStep[] {
    const [order = []] = this.written;
    return [...new Set(order.map(([index]) => itemAt(this.steps, index)))].filter(
      (step) => this.usual.includes(step) && !moves.some(([own]) => own === step.index),
    );
  }

  draw(random: () => number): Move[] {
    const isWritten =
      this.written.length > 0 && (random() > SHARES.unwritten || this.usual.length > 1);
    const first = isWritten
      ? this.withRepeats(this.redrawn(pickWith(random)(this.written), random), random)
      : [];
    if (isWritten && random() > SHARES.extended) return first;
    return [...first, ...this.generator.movesFor(this.givensAfter(first, random), first, random)];
  }

  /** Now and then with more steps of a repeatable kind, beside one that it has. Their values may equal earlier ones. */
  private withRepeats(moves: Move[], random: () => number): Move[] {
    const pick = pickWith(random);
    const places = moves.flatMap(([index], at) =>
      this.repeatable.includes(itemAt(this.steps, index)) ? at : [],
    );
    if (places.length === 0 || random() > SHARES.repeated) return moves;
    const at = pick(places);
    const more = repeat(itemAt(this.steps, itemAt(moves, at)[0]), pick(MORE_REPEATS));
    return moves.toSpliced(at + 1, 0, ...this.generator.movesFor(more, moves, random));
  }

  /** Values that were equal stay equal, and those that differed still do. A few stay as they were. */
  private redrawn(moves: readonly Move[], random: () => number): Move[] {
    const shareKept = pickWith(random)([0, 0, 0.5]);
    const drawn = new Map<string, Map<string, Value>>();
    const redraw = (name: string, value: Value): Value => {
      const ofName = remember(drawn, name, () => new Map<string, Value>());
      return remember(ofName, writeValue(value), () => {
        const taken = [...ofName.values()].map(writeValue);
        const others = range(1, TRIES_FOR_A_NEW_VALUE).map(() => this.generator.draw(name, random));
        return (
          [...(random() < shareKept ? [value] : []), ...others].find(
            (one) => !taken.includes(writeValue(one)),
          ) ?? value
        );
      });
    };
    return moves.map(([index, ...values]) => [
      index,
      ...itemAt(this.steps, index).inputs.map((name, at) => redraw(name, values[at] ?? null)),
    ]);
  }

  /** Those that make objects which are still lacking, and some that build on the others. */
  private givensAfter(moves: readonly Move[], random: () => number): OwnStep[] {
    const chosen = moves.map(([index]) => itemAt(this.steps, index));
    while (chosen.length <= moves.length + 2 * this.steps.length) {
      const bound = chosen.flatMap(({ binds }) => binds);
      const givens = possibleAfter(chosen, this.generator.usable).filter(
        ({ keyword, binds }) =>
          keyword === 'Given' &&
          (chosen.length === 0 ||
            binds.some((name) => !bound.includes(name)) ||
            (binds.length === 0 && random() < 0.5)),
      );
      if (givens.length === 0) break;
      chosen.push(pickWith(random)(givens));
    }
    return chosen.slice(moves.length);
  }
}
