import { GAP_OF_ROUNDING, gapIn } from '../../../execution/cover';
import type { Host } from '../../../execution/host';
import {
  Conversation,
  isLoss,
  type Answers,
  type Reply,
  type Script,
} from '../../../execution/protocol';
import { runBatch } from '../../../judge/batch/recording';
import type { ModelSolution } from '../../../katas/kata';
import type { Place } from '../../../model/pointer';
import { repeat } from '../../../support/collections';
import { Counts } from '../../locate/counts';
import { Instrumenter } from '../../locate/instrument';
import { COUNT, countsIn, FUEL, repliesIn } from '../../locate/instrumented';
import { siteOf } from '../../locate/spectrum';

/** Of all the moves before those that are counted. */
const FUEL_FOR_BEGINNING = 20 * FUEL;

/** A game as the copy has played it. */
export interface Trial {
  readonly replies: readonly Reply[];
  /** For each move, the outcomes that came up. Those before the first that is counted have none. */
  readonly outcomes: readonly (readonly number[])[];
  /** How many statements and values have run in all. */
  readonly work: number;
  /** A comparison was decided by rounding alone, so right code may take the other branch. */
  readonly dependsOnRounding: boolean;
}

/** An instrumented copy of the solution, which tells what runs and how near each comparison comes to a tie. */
export class SolutionCopy {
  private constructor(
    private readonly host: Host,
    private readonly instrumenter: Instrumenter,
  ) {}

  /** Where the solution cannot be instrumented, the copy plays all the same, and tells nothing. */
  static async open(solution: ModelSolution, isProgram: boolean): Promise<SolutionCopy> {
    for (const detail of ['comparisons', 'statements'] as const) {
      const instrumenter = new Instrumenter(detail, [], isProgram);
      const host = solution.openRewritten(instrumenter.rewrite);
      if (!(await host.send([{ fresh: true, script: [] }])).some(isLoss))
        return new SolutionCopy(host, instrumenter);
      await host.close();
    }
    return new SolutionCopy(
      solution.openRewritten(() => Promise.resolve(undefined)),
      new Instrumenter('statements', [], isProgram),
    );
  }

  /** Each game has one script for each move. Its moves are counted one by one from the index `from`. */
  play(games: readonly { scripts: readonly Script[]; from?: number }[]): Promise<Trial[]> {
    const recordings = games.map(({ scripts, from = scripts.length }) => ({
      conversation: new Conversation([
        [['cover', FUEL_FOR_BEGINNING, null]],
        ...scripts.slice(0, from),
        [COUNT],
        ...scripts.slice(from).flatMap((script) => [script, [COUNT]]),
      ]),
      judge(answers: Answers): Trial {
        const all = repliesIn(answers).slice(1);
        const [ofBeginning, ...rest] = all.slice(from);
        const counts = [ofBeginning, ...rest.filter((_, at) => at % 2 === 1)].map(
          (reply) => (reply && countsIn(reply)) ?? new Counts([]),
        );
        return {
          replies: [...all.slice(0, from), ...rest.filter((_, at) => at % 2 === 0)],
          outcomes: [...repeat([], from), ...counts.slice(1).map(({ outcomes }) => outcomes)],
          work: counts.reduce((sum, { total }) => sum + total, 0),
          dependsOnRounding: counts.some(({ outcomes }) =>
            outcomes.some((one) => one < 0 && Math.abs(gapIn(one).gap) === GAP_OF_ROUNDING),
          ),
        };
      },
    }));
    return runBatch(recordings, this.host);
  }

  /** The statements that none of these games runs, but for the solution's own `main` and its tests. */
  async unreachedIn(games: readonly (readonly Script[])[], isProgram: boolean): Promise<Place[]> {
    const trials = await this.play(games.map((scripts) => ({ scripts, from: 0 })));
    const ran = new Set(trials.flatMap(({ outcomes }) => outcomes.flat()).map(siteOf));
    const unreached = this.instrumenter.sites.filter(
      (site, at) =>
        /^(statement|loop|return)$/.test(site.kind) &&
        !ran.has(at) &&
        (isProgram || !/^(main$|test)/.test(site.ownerName)),
    );
    const places: Place[] = [];
    for (const { source, from, to } of unreached) {
      const last = places.at(-1);
      const isNext = last?.file === source.file && from <= last.to + 1;
      if (isNext) places.pop();
      places.push({
        file: source.file,
        from: isNext ? last.from : from,
        to: Math.max(to, isNext ? last.to : 0),
      });
    }
    return places;
  }

  close(): Promise<void> {
    return this.host.close();
  }
}
