import type { Host } from '../../hosts/protocol';
import type { Kata, Rules } from '../../katas/kata';
import { Tracer } from '../../katas/trace';
import type { Sight } from '../../scenarios/scenario';
import { itemAt, remember } from '../../support/collections';
import { sameJson } from '../../support/json';
import { findingOf, type Finding } from '../hunt/finding';
import type { Hunter } from '../hunt/hunter';
import { gamesOf, playGames, type Game } from '../hunt/variant';
import { runTrials, type Judgement } from '../trial';
import type { Column, StoredFinding } from './comparison';
import type { Plan, PlannedCase } from './plan';

const SHORTEST_RETOLD = 10;

/** Runs all the cases on one implementation after another. */
export class Examiner {
  private readonly valid: PlannedCase[];
  private readonly disputed: PlannedCase[];
  private readonly sights = new Map<number, Sight[]>();
  private readonly games = new Map<PlannedCase, Promise<Game[]>>();

  constructor(
    private readonly kata: Kata,
    private readonly rules: Rules,
    private readonly plan: Plan,
    /** How many moves of each implementation's failures are played again, one by one. */
    private readonly replayedMoves: number,
    private readonly hunter: Hunter | undefined,
  ) {
    this.valid = plan.cases.filter(({ valid }) => valid);
    this.disputed = plan.cases.filter(({ valid }) => !valid);
  }

  async examine(name: string, host: Host): Promise<Column> {
    const judgements = new Array<Judgement>(this.plan.cases.length);
    const judge = async (cases: PlannedCase[]): Promise<void> => {
      const judged = await runTrials(
        cases.map(({ trial }) => trial),
        host,
      );
      cases.forEach(({ index }, at) => (judgements[index] = itemAt(judged, at)));
    };
    const verdictOf = ({ index }: PlannedCase) => itemAt(judgements, index).verdict;
    await judge(this.valid);
    const failed = this.valid.filter((one) => verdictOf(one) === 'failed');
    const replayed = await this.replay(failed, host);
    const hunt = await this.hunter?.hunt(host);
    await judge(this.disputed);

    const failures: Column['failures'] = {};
    const whyNotRun = new Set<string>();
    for (const { index } of this.valid) {
      const { verdict, message = '', mismatch } = itemAt(judgements, index);
      if (verdict === 'not-run') whyNotRun.add(message);
      else if (verdict !== 'passed')
        failures[index] = mismatch ? this.shared(index, mismatch.seen) : message;
    }
    return {
      name,
      verdicts: judgements.map(({ verdict }) => verdict.charAt(0)).join(''),
      whyNotRun: [...whyNotRun],
      failures,
      ...replayed,
      findings: hunt?.findings.map(stored) ?? [],
      houseRules: hunt?.houseRules ?? [],
    };
  }

  /** Many fail a case in the same way, and one copy of what they showed does for all. */
  private shared(index: number, seen: Sight): Sight {
    const known = remember(this.sights, index, () => []);
    return known.find((other) => sameJson(other, seen)) ?? itemAt(known, known.push(seen) - 1);
  }

  private async replay(
    failed: PlannedCase[],
    host: Host,
  ): Promise<Pick<Column, 'replays' | 'shortest'>> {
    const lengthOf = ({ moves }: PlannedCase): number => 1 + (moves?.length ?? Infinity);
    let movesLeft = this.replayedMoves;
    const chosen = new Map<Game, PlannedCase>();
    for (const one of failed
      .filter(({ moves }) => moves)
      .sort((a, b) => lengthOf(a) - lengthOf(b))) {
      if ((movesLeft -= lengthOf(one)) < 0) break;
      const games = await remember(this.games, one, () =>
        gamesOf([one.moves ?? []], this.kata, this.rules),
      );
      chosen.set(itemAt(games, 0), one);
    }

    const replays: Column['replays'] = {};
    const shortest: Column['shortest'] = [];
    const retold = new Set<string>();
    for (const { game, trace, divergence } of await playGames(
      [...chosen.keys()],
      new Tracer(this.kata.model, host),
    )) {
      const index = chosen.get(game)?.index;
      if (!divergence || index === undefined) continue;
      replays[index] = { at: divergence.at, sights: trace.slice(divergence.at) };
      const opening = JSON.stringify(game.moves.slice(0, divergence.at));
      if (retold.size >= SHORTEST_RETOLD || retold.has(opening)) continue;
      retold.add(opening);
      shortest.push({ ...stored(findingOf(this.kata.model, game, divergence)), case: index });
    }
    return { replays, shortest: shortest.sort((a, b) => a.moves.length - b.moves.length) };
  }
}

function stored({ moves, scenario, mistake, hint, title, difference }: Finding): StoredFinding {
  return { moves, scenario, mistake, hint, title, difference };
}
