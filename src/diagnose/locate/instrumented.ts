import type { Cover, ValueChange } from '../../execution/cover';
import type { Host } from '../../execution/host';
import {
  Conversation,
  isLoss,
  type Answers,
  type Reply,
  type Result,
} from '../../execution/protocol';
import { runBatch } from '../../judge/batch/recording';
import { chunks, itemAt, remember, splitLike } from '../../support/collections';
import { sameJson, type Json } from '../../support/json';
import { Counts } from './counts';
import type { Sample } from './sample';

/** The reports after which a turn is taken to hang. */
export const FUEL = 100_000;
/** Slow code gets this long for all its changes. After that, none counts as a fix. */
const SECONDS_FOR_CHANGES = { usually: 10, forProgram: 40 };
const CHANGES_AT_A_TIME = 100;
export const COUNT: Cover = ['cover', FUEL, null];

export interface Covered extends Sample {
  readonly counts: readonly Counts[];
  /** Its replies, to be judged only if that is needed. */
  readonly replies: readonly Reply[];
}

type Trial = readonly [Covered, ValueChange];

export const repliesIn = (answers: Answers) => ('text' in answers ? answers.read() : answers);

/** The instrumented copy of somebody's code, in a process of its own. No verdict ever comes from it. */
export class Instrumented {
  private readonly covered = new Map<Sample, Covered | undefined>();
  private readonly replays = new Map<Covered, ReturnType<typeof replayOf>>();
  private secondsLeft: number;

  constructor(
    private readonly host: Host,
    isProgram: boolean,
    /** Many a change makes a loop endless, so each gets only a few times what the code needed without it. */
    private readonly fuelFor = (needed: number): number => 3 * needed + 500,
  ) {
    this.secondsLeft = SECONDS_FOR_CHANGES[isProgram ? 'forProgram' : 'usually'];
  }

  async loads(): Promise<boolean> {
    return !(await this.host.send([{ fresh: true, script: [] }])).some(isLoss);
  }

  /** Without any that the process did not live through. */
  async cover(samples: readonly Sample[]): Promise<Covered[]> {
    const fresh = samples.filter((sample) => !this.covered.has(sample));
    const recordings = fresh.map((sample) => ({
      conversation: new Conversation([
        [COUNT],
        ...sample.turns.flatMap(({ scripts }) => [...scripts, [COUNT]]),
      ]),
      judge: (answers: Answers) => coveredBy(sample, repliesIn(answers).slice(1)),
    }));
    (await runBatch(recordings, this.host)).forEach((covered, at) =>
      this.covered.set(itemAt(fresh, at), covered),
    );
    return samples.flatMap((sample) => this.covered.get(sample) ?? []);
  }

  /** What ran in each instruction of the last turn that gives this value. */
  async countsBehind({ turns }: Sample, value: Json): Promise<Counts[]> {
    const earlier = turns.slice(0, -1).flatMap(({ scripts }) => scripts);
    const last = itemAt(turns, -1)
      .scripts.flat()
      .map((one) => [COUNT, one, COUNT]);
    const replies = await this.host.send(new Conversation([...earlier, ...last]).requests);
    const givesIt = (result?: Result) =>
      result && 'value' in result && sameJson(result.value, value);
    return replies
      .slice(earlier.length)
      .flatMap((reply) => (!isLoss(reply) && givesIt(reply[1]) && countsIn(reply)) || []);
  }

  /** For each change, whether the sample goes right with it. */
  async holdsWith(trials: readonly Trial[]): Promise<boolean[]> {
    const holds: boolean[] = [];
    for (const some of chunks(trials, CHANGES_AT_A_TIME)) {
      const began = performance.now();
      holds.push(...(this.secondsLeft > 0 ? await this.tryChanges(some) : some.map(() => false)));
      this.secondsLeft -= (performance.now() - began) / 1000;
    }
    return holds;
  }

  private tryChanges(trials: readonly Trial[]): Promise<boolean[]> {
    const recordings = trials.map(([sample, change]) => {
      const { scripts, needed, judge } = remember(this.replays, sample, () => replayOf(sample));
      return {
        conversation: new Conversation([
          [['cover', this.fuelFor(needed), change]],
          ...scripts,
          [COUNT],
        ]),
        judge,
      };
    });
    return runBatch(recordings, this.host);
  }

  close(): Promise<void> {
    return this.host.close();
  }
}

/** What all the changes of one sample share. */
function replayOf(sample: Covered) {
  const known = new Map<string, Promise<boolean>>();
  const holds = (answers: Answers) => sample.holds(repliesIn(answers).slice(1, -1));
  return {
    scripts: sample.turns.flatMap(({ scripts }) => scripts),
    needed: sample.counts.reduce((sum, counts) => sum + counts.total, 0),
    judge: (answers: Answers) =>
      'text' in answers ? remember(known, answers.text, () => holds(answers)) : holds(answers),
  };
}

function coveredBy(sample: Sample, replies: readonly Reply[]): Covered | undefined {
  const turns = splitLike(
    sample.turns.map(({ scripts }) => [...scripts, COUNT]),
    replies,
  );
  const counts = turns.flatMap((turn) => countsIn(itemAt(turn, -1)) ?? []);
  return counts.length === turns.length
    ? { ...sample, counts, replies: turns.flatMap((turn) => turn.slice(0, -1)) }
    : undefined;
}

export function countsIn(reply: Reply): Counts | undefined {
  const result = isLoss(reply) ? undefined : reply.at(-1);
  const numbers = result && 'value' in result ? result.value : undefined;
  const isNumber = (one: Json) => typeof one === 'number';
  return Array.isArray(numbers) && numbers.every(isNumber) ? new Counts(numbers) : undefined;
}
