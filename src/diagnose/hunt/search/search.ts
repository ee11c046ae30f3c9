import { isLoss } from '../../../execution/protocol';
import type { Exploring, Tried } from '../../../katas/gameplay';
import { itemAt, once, range } from '../../../support/collections';
import type { Json } from '../../../support/json';
import { pickWith } from '../../../support/random';
import { Reached, type Approach } from './reached';
import { withoutReadings, withReadings } from './readings';
import type { SolutionCopy } from './solution-copy';
import { variationOf } from './variations';

/** The search ends at the first of these. Its `work` is in statements and values of the solution. */
const MOST = { moves: 60_000, work: 5_000_000, triesForOneSide: 45, roundsWithNothingNew: 4 };

const GAMES_IN_A_ROUND = { aimed: 45, free: 15 };

/** What fewer random games reach is rare. */
export const RARE_BELOW = 4;

/** Tries scenarios on the solution, keeps those that reach something new, and varies those that come near a boundary. */
export class Search {
  readonly reached = new Reached();
  /** One move of each kind that has been inside the assignment. */
  readonly inside: Tried<Json>[] = [];
  private readonly spent = { moves: 0, work: 0 };

  constructor(
    private readonly exploring: Exploring<Json>,
    private readonly copy: SolutionCopy,
    private readonly readings: readonly number[],
    private readonly random: () => number,
  ) {}

  async run(): Promise<void> {
    const { reached, spent } = this;
    for (let idle = 0; spent.moves < MOST.moves && spent.work < MOST.work;) {
      const [before, open] = [reached.size, reached.open(MOST.triesForOneSide)];
      if (open.length === 0 && idle >= MOST.roundsWithNothingNew) return;
      const aimed =
        open.length === 0
          ? []
          : range(0, GAMES_IN_A_ROUND.aimed - 1).map((at) =>
              this.towards(itemAt(open, at % open.length)),
            );
      await this.playVariations([...aimed, ...this.free()]);
      idle = reached.size > before ? 0 : idle + 1;
    }
  }

  /** Games that begin with `from` moves whose outcomes are known. */
  async play(
    games: readonly Json[][],
    isShared: boolean,
    from: readonly number[] = [],
  ): Promise<void> {
    const { exploring, readings } = this;
    const trials = await this.copy.play(
      games.map((moves, at) => ({ scripts: exploring.scriptsOf(moves), from: from[at] ?? 0 })),
    );
    for (const [at, { replies, outcomes, work }] of trials.entries()) {
      const kept = itemAt(games, at).flatMap((move, index) =>
        isLoss(itemAt(replies, index)) ? [] : { move, index },
      );
      const moves = kept.map(({ move }) => move);
      const turns = kept.map(({ move, index }, place) => ({
        kind: exploring.kindOf(move),
        outcomes: itemAt(outcomes, index),
        moves: once(() => [
          ...withoutReadings(
            moves.slice(exploring.hasState ? 0 : place, place),
            readings,
            exploring,
          ),
          // The boundary may lie in a reading's own number.
          ...(exploring.hasNumber(move) ? [move] : withoutReadings([move], readings, exploring)),
        ]),
      }));
      this.reached.note(turns, isShared);
      for (const move of moves)
        if (!this.inside.some((one) => exploring.kindOf(one.move) === exploring.kindOf(move)))
          this.inside.push({ move, observation: {} });
      this.spent.moves += replies.length;
      this.spent.work += work;
    }
  }

  private towards(approach: Approach): [readonly Json[], Json[]] {
    approach.tries++;
    return [
      approach.moves,
      variationOf(approach.moves, approach.excess, this.exploring, this.random),
    ];
  }

  /** What is rare often lies on the way to something rarer, with no comparison to show the way. */
  private free(): [readonly Json[], Json[]][] {
    const { exploring, random } = this;
    const rare = this.reached.rare(RARE_BELOW);
    return range(1, rare.length > 0 ? GAMES_IN_A_ROUND.free : 0).map(() => {
      const moves = pickWith(random)(rare);
      const goesOn = exploring.hasState && random() < 0.6;
      return [
        moves,
        goesOn
          ? [...moves, ...exploring.further(moves, 10, random)]
          : variationOf(moves, 1, exploring, random),
      ];
    });
  }

  private playVariations(
    pairs: readonly [original: readonly Json[], varied: Json[]][],
  ): Promise<void> {
    const from = pairs.map(([original, varied]) => {
      const first = varied.findIndex((move, at) => move !== original[at]);
      return first < 0 ? Math.max(0, varied.length - 1) : first;
    });
    const games = pairs.map(([, varied]) =>
      withReadings(varied, this.readings, this.exploring, varied.length - 1),
    );
    return this.play(games, false, from);
  }
}
