import type { Value } from '../../../../model/value';
import { itemAt, range } from '../../../../support/collections';
import { pickWith } from '../../../../support/random';
import { namesAmong } from '../../definition/call';
import { isReading } from '../../definition/program-call';
import type { OwnStep } from '../../definition/steps';
import { ScenarioGenerator } from '../../hunt/generator';
import type { Range } from '../../hunt/ranges/range';
import type { Move } from '../../move';

const RUNS = 150;
const MOST_COMMANDS = 30;
const SHARE_OF_COMMANDS = 0.6;
const SHARE_OF_QUESTIONS = 0.3;

const startsProgram = ({ programCalls }: OwnStep): boolean => programCalls[0]?.name === 'run';

export const isHuntedByRuns = ({ programCalls, readsSource }: OwnStep): boolean =>
  programCalls.length > 0 && !readsSource;

/** Makes the runs of the hunt. Each is one input from a `given` wording, and then some commands of a menu. */
export class RunGenerator {
  private readonly values: ScenarioGenerator;

  constructor(
    private readonly steps: readonly OwnStep[],
    ranges: ReadonlyMap<string, Range>,
  ) {
    this.values = new ScenarioGenerator(steps, ranges, isHuntedByRuns);
  }

  get usable(): readonly OwnStep[] {
    return this.values.usable;
  }

  /** `setUps` are the rows of `given` wordings with which the kata's own scenarios begin. */
  runs(random: () => number, setUps: readonly (readonly OwnStep[])[]): Move[][] {
    const under = (keyword: string) => this.usable.filter((step) => step.keyword === keyword);
    const known = setUps.filter(
      (row) => row.length > 0 && row.every((step) => this.usable.includes(step)),
    );
    const unused = under('Given').filter((step) => !known.some((row) => row.includes(step)));
    const starters = [...under('When'), ...under('Then')].filter(startsProgram);
    const openings = [...known, ...[...unused, ...starters].map((step) => [step])];
    const [commands = [], questions = []] = ['When', 'Then'].map((keyword) =>
      under(keyword).filter((step) => !startsProgram(step)),
    );
    const typesNothing = ({ programCalls }: OwnStep): boolean => programCalls.every(isReading);
    const asking = questions.filter((step) => !typesNothing(step));

    const pick = pickWith(random);
    const stepsOf = (number: number): OwnStep[] => {
      const length = commands.length > 0 ? Math.ceil(MOST_COMMANDS * (number / RUNS) ** 2) : 0;
      // Each run does without some commands, or the one that quits would cut them all short.
      const some = [pick(commands), ...commands.filter(() => random() < SHARE_OF_COMMANDS)];
      const middle = range(1, length).map(() =>
        pick(asking.length > 0 && random() < SHARE_OF_QUESTIONS ? asking : some),
      );
      const last = questions.length > 0 ? [pick(questions)] : [];
      return [...(openings.length > 0 ? pick(openings) : []), ...middle, ...last];
    };
    return range(1, RUNS)
      .map((number) => this.withSameValues(this.values.movesFor(stepsOf(number), [], random)))
      .filter(({ length }) => length > 0);
  }

  /** A value that only a check is given tells of what an earlier wording has typed under that name. */
  private withSameValues(commands: readonly Move[]): Move[] {
    const typed = new Map<string, Value>();
    return commands.map(([index, ...values]): Move => {
      const { inputs, programCalls } = itemAt(this.steps, index);
      const sent = programCalls.flatMap(({ args }) => namesAmong([...args]));
      inputs.forEach((name, at) => sent.includes(name) && typed.set(name, values[at] ?? null));
      return [index, ...inputs.map((name, at) => typed.get(name) ?? values[at] ?? null)];
    });
  }

  /** With fewer commands, and then with simpler values. */
  simpler(commands: readonly Move[]): Move[][] {
    const mayGo = ([index]: Move): boolean => {
      const step = itemAt(this.steps, index);
      return step.keyword !== 'Given' && !startsProgram(step);
    };
    const without = (first: number, length: number): Move[] =>
      commands.filter((move, at) => at < first || at >= first + length || !mayGo(move));
    const places = [...commands.keys()];
    const fewer = [
      ...places.map((at) => without(at + 1, Infinity)),
      ...places.map((at) => without(at, 1)),
    ];
    return [
      ...fewer.filter(({ length }) => length > 0 && length < commands.length),
      ...this.values.simpler(commands),
    ];
  }
}
