import type { Host } from '../../hosts/protocol';
import type { Kata } from '../../katas/kata';
import { itemAt } from '../../support/collections';
import { runBatch } from '../batch/recording';
import { findingOf, type Finding } from '../hunt/finding';
import type { Games } from '../hunt/games';
import type { Hunter } from '../hunt/hunter';
import { shown } from '../hunt/telling';
import type { Judgement } from '../judgement';
import type { Column, StoredFinding } from './comparison';
import { shortestWithin, type Plan, type PlannedCase } from './plan';

const SHORTEST_RETOLD = 10;
const HIDDEN_NOT_RUN = 'A hidden scenario was not run, as for want of a member.';

/** Runs all the cases on one implementation after another. */
export class Examiner {
  private readonly valid: PlannedCase[];
  private readonly disputed: PlannedCase[];

  constructor(
    private readonly kata: Kata,
    private readonly games: Games,
    plan: Plan,
    /** How many moves of each implementation's failures are played again, one by one. */
    private readonly replayedMoves: number,
    private readonly hunter: Hunter | undefined,
  ) {
    // As in run, hidden scenarios come after the other marked ones.
    const turnOf = ({ isMarked, isHidden }: PlannedCase): number =>
      isMarked ? Number(isHidden) : 2;
    this.valid = plan.cases.filter(({ valid }) => valid).sort((a, b) => turnOf(a) - turnOf(b));
    this.disputed = plan.cases.filter(({ valid }) => !valid);
  }

  /** What counts is run first, so that nothing else can sway it. */
  async examine(name: string, host: Host): Promise<Column> {
    const judgements = new Array<Judgement>(this.valid.length + this.disputed.length);
    const judge = async (cases: PlannedCase[]): Promise<void> => {
      const judged = await runBatch(
        cases.map(({ recording }) => recording),
        host,
      );
      cases.forEach(({ index }, at) => (judgements[index] = itemAt(judged, at)));
    };
    await judge(this.valid);
    const failed = this.valid.filter(({ index }) => judgements[index]?.verdict === 'failed');
    const replayed = await this.replay(failed, host);
    const hunt = await this.hunter?.hunt(host);
    await judge(this.disputed);
    return {
      name,
      verdicts: judgements.map(({ verdict }) => verdict.charAt(0)).join(''),
      ...this.reasons(judgements),
      ...replayed,
      findings: hunt?.findings.map(stored) ?? [],
      houseRules: hunt?.houseRules ?? [],
    };
  }

  private reasons(judgements: readonly Judgement[]): Pick<Column, 'whyNotRun' | 'failures'> {
    const failures: Column['failures'] = {};
    const whyNotRun = new Set<string>();
    for (const { index, isLine, isHidden } of this.valid) {
      const judgement = itemAt(judgements, index);
      const { verdict, observed } = judgement;
      if (verdict === 'not-run')
        whyNotRun.add(
          isHidden && !whyNotRun.has(judgement.message ?? '')
            ? HIDDEN_NOT_RUN
            : (judgement.message ?? ''),
        );
      // A line's last observation takes less room than the boards that would be drawn from it.
      else if (verdict !== 'passed')
        failures[index] =
          isLine && observed && Object.keys(observed).length > 1
            ? observed
            : (judgement.message ?? '');
    }
    return { whyNotRun: [...whyNotRun], failures };
  }

  private async replay(
    failed: PlannedCase[],
    host: Host,
  ): Promise<Pick<Column, 'replays' | 'shortest'>> {
    const { games, kata } = this;
    const chosen = shortestWithin(failed, this.replayedMoves);
    const plays = await games.play(await games.of(chosen.map(({ moves }) => moves ?? [])), host);
    const replays: Column['replays'] = {};
    const shortest: Column['shortest'] = [];
    const retold = new Set<string>();
    for (const [at, { game, trace, divergence }] of plays.entries()) {
      if (!divergence) continue;
      const { index } = itemAt(chosen, at);
      replays[index] = {
        at: divergence.at,
        sights: trace.slice(divergence.at).map((seen) => shown(kata.gameplay, seen)),
      };
      const opening = JSON.stringify(game.moves.slice(0, divergence.at));
      if (retold.size >= SHORTEST_RETOLD || retold.has(opening)) continue;
      retold.add(opening);
      shortest.push({ ...stored(findingOf(kata.gameplay, game, divergence)), case: index });
    }
    return { replays, shortest: shortest.sort((a, b) => a.moves.length - b.moves.length) };
  }
}

function stored({
  moves,
  scenario,
  mistake,
  hint,
  title,
  difference,
  wording,
}: Finding): StoredFinding {
  return { moves, scenario, mistake, hint, title, difference, wording };
}
