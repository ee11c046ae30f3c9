import { crc32 } from 'node:zlib';
import type { Script } from '../../../execution/protocol';
import { allPartsOf, mapParts, type Value } from '../../../model/value';
import { distinctBy, itemAt, range } from '../../../support/collections';
import { pickWith, seededRandom } from '../../../support/random';
import type { Exploring, Tried } from '../../gameplay';
import type { Definition } from '../definition';
import { runsCode } from '../definition/call';
import type { OwnStep } from '../definition/steps';
import { Instructions } from '../instruction';
import type { Move } from '../move';
import { numeralOf } from '../values/numbers';
import { readNumber } from '../values/read';
import { writeValue } from '../values/write';
import { possibleAfter, type ScenarioGenerator } from './generator';
import type { Range } from './ranges/range';
import { reviewRanges } from './review';
import { SetUps } from './set-ups';

const SHARES_OF_ACTIONS = [0.7, 0.9];
const MOST_READINGS = { afterAMove: 8, ofAWording: 3 };

/** The moves of a kata of calls, as the search for scenarios needs them. */
export class Exploration implements Exploring<Move> {
  readonly hasState: boolean;
  readonly questions: readonly number[];
  readonly setUps: SetUps;
  private readings: readonly number[];
  private readonly steps: readonly OwnStep[];

  /** Random numbers are state too: each scenario draws the same ones, so only a long one sees many. */
  constructor(
    private readonly definition: Definition,
    private readonly generator: ScenarioGenerator,
    drawsAtRandom: boolean,
  ) {
    this.steps = definition.steps;
    this.setUps = new SetUps(this.steps, generator);
    this.hasState =
      drawsAtRandom ||
      generator.usable.some(({ keyword, needs }) => keyword === 'When' || needs.length > 0);
    const hasObjects = this.steps.some(({ needs }) => needs.length > 0);
    // Where no step makes an object, the state lies in the module, and any function may read it.
    const asksAboutState = ({ needs, calls }: OwnStep): boolean =>
      needs.length > 0 ||
      !calls.some(runsCode) ||
      (!hasObjects && this.steps.some(({ keyword }) => keyword === 'When'));
    this.questions = this.steps.flatMap((step) =>
      step.keyword === 'Then' && asksAboutState(step) ? step.index : [],
    );
    this.readings = this.questions;
  }

  written(): Move[][] {
    return this.setUps.scenarios;
  }

  opening(random: () => number): Move[] {
    return this.setUps.draw(random);
  }

  further(moves: readonly Move[], count: number, random: () => number): Move[] {
    const pick = pickWith(random);
    const chosen = this.setUps.lackingIn(moves);
    const used = new Set([...moves.map((move) => this.stepOf(move)), ...chosen]);
    const actions = pick(SHARES_OF_ACTIONS);
    // A rule may need many steps of one kind, so some scenarios do without some kinds.
    const leftOut = random() < 0.5 ? [] : this.generator.usable.filter(() => random() < 0.4);
    for (let left = count; left > 0; left--) {
      const ready = possibleAfter([...used], this.generator.usable);
      const [whens = [], thens = []] = ['When', 'Then'].map((keyword) =>
        ready.filter((step) => step.keyword === keyword),
      );
      const all = whens.length > 0 && (thens.length === 0 || random() < actions) ? whens : thens;
      const favoured = all.filter((step) => !leftOut.includes(step));
      if (all.length === 0) break;
      chosen.push(pick(favoured.length > 0 ? favoured : all));
      used.add(itemAt(chosen, -1));
    }
    return this.generator.movesFor(chosen, moves, random);
  }

  varied(move: Move, random: () => number, amount?: number): Move {
    const { inputs } = this.stepOf(move);
    const at = Math.floor(random() * inputs.length);
    const [name, value] = [inputs[at], move[at + 1] ?? null];
    if (name === undefined) return move;
    const other =
      amount === undefined
        ? this.generator.draw(name, random)
        : nudged(value, amount, this.generator.rangeOf(name), random);
    return move.with(at + 1, other) as Move;
  }

  hasNumber([, ...values]: Move): boolean {
    return allPartsOf(values).some((part) => numeralOf(part));
  }

  scriptsOf(moves: readonly Move[]): Script[] {
    const instructions = new Instructions(this.steps);
    return moves.map((move) => [instructions.forStep(this.stepOf(move), move.slice(1))]);
  }

  /** A run of a program, in a kata that has one too, is of no kind. */
  kindOf(move: Move): number {
    return Array.isArray(move) ? move[0] : NaN;
  }

  noteReadings(kinds: readonly number[]): void {
    this.readings = kinds;
  }

  isReading([index]: Move): boolean {
    return this.readings.includes(index);
  }

  readingsAfter(moves: readonly Move[], kinds: readonly number[]): Move[] {
    if (!this.setUps.isComplete(moves)) return [];
    const ready = possibleAfter(
      [...new Set(moves.map((move) => this.stepOf(move)))],
      this.generator.usable,
    );
    const ofEach = ready.flatMap((step) =>
      kinds.includes(step.index) ? [this.readingsWith(step, moves)] : [],
    );
    return range(0, MOST_READINGS.ofAWording - 1)
      .flatMap((turn) => ofEach.flatMap((readings) => readings.slice(turn, turn + 1)))
      .slice(0, Math.max(ofEach.length, MOST_READINGS.afterAMove));
  }

  review(tried: readonly Tried<Move>[]): void {
    // A value that was copied from a scenario says nothing about the ranges.
    const drawn = tried.filter(({ move }) =>
      this.stepOf(move).inputs.every((name, at) =>
        this.generator.rangeOf(name).holds(move[at + 1] ?? null),
      ),
    );
    reviewRanges(this.definition, drawn, this.hasState ? 'ever' : 'often');
  }

  /** It asks about the values that the moves have used, the latest first, and then about one other. */
  private readingsWith({ index, inputs }: OwnStep, moves: readonly Move[]): Move[] {
    // The same moves must always get the same readings.
    const random = seededRandom(crc32(JSON.stringify([moves.length, moves.at(-1)])));
    const recent = moves.filter((move) => !this.isReading(move)).toReversed();
    const choices = inputs.map((name) => {
      const under = (isName: (own: string) => boolean): Value[] =>
        recent.flatMap((move) =>
          this.stepOf(move).inputs.flatMap((own, at) =>
            isName(own) ? [move[at + 1] ?? null] : [],
          ),
        );
      const same = under((own) => own === name);
      const used =
        same.length > 0
          ? same
          : under(() => true)
              .slice(0, 2)
              .filter((value) => this.generator.rangeOf(name).holds(value));
      return distinctBy([...used, this.generator.draw(name, random)], writeValue);
    });
    const all = range(0, MOST_READINGS.ofAWording - 1).map((turn): Move => [
      index,
      ...choices.map((values) => values[turn % values.length] ?? null),
    ]);
    return distinctBy(all, (move) => JSON.stringify(move));
  }

  private stepOf([index]: Move): OwnStep {
    return itemAt(this.steps, index);
  }
}

/** With one of its numbers changed by the amount, or by as much of it as the range allows. */
function nudged(value: Value, amount: number, within: Range, random: () => number): Value {
  const chosen = Math.floor(random() * allPartsOf(value).filter((part) => numeralOf(part)).length);
  for (let by = amount; Math.abs(by) >= 0.01; by = Math.abs(by) > 1 ? Math.trunc(by / 2) : 0) {
    let numbers = 0;
    const change = (part: Value): Value => {
      const numeral = numeralOf(part);
      if (!numeral || numbers++ !== chosen) return mapParts(part, change);
      return readNumber((numeral.value + by).toFixed(numeral.whole === undefined ? 2 : 0));
    };
    const other = change(value);
    if (within.holds(other)) return other;
  }
  return value;
}
