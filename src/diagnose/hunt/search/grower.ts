import { isLoss, type Reply } from '../../../execution/protocol';
import type { Exploring, Tried } from '../../../katas/gameplay';
import { itemAt, range } from '../../../support/collections';
import type { Json } from '../../../support/json';
import type { SolutionCopy } from './solution-copy';

/** Each round draws this many moves for each that is still lacking. */
const ROUNDS = [1.2, 2, 4];
const TRIES_FOR_OPENING = 6;

/** After so many, a scenario takes no more refused moves than this share. Once a game is over, all are refused. */
const REFUSALS = { free: 3, share: 0.25 };

export const isRefusal = (reply: Reply | undefined): boolean =>
  reply !== undefined && !isLoss(reply) && reply.some((result) => 'threw' in result);

/** Makes scenarios step by step on the solution, and skips each move that is outside the assignment. */
export class Grower {
  /** Every move that has been drawn, with what the solution made of it. */
  readonly tried: Tried<Json>[] = [];

  constructor(
    private readonly exploring: Exploring<Json>,
    private readonly copy: SolutionCopy,
    private readonly random: () => number,
  ) {}

  /** A set-up that loses a move is drawn again, since the later moves would mostly need it. */
  async openings(count: number): Promise<Json[][]> {
    const whole: Json[][] = [];
    for (let tries = TRIES_FOR_OPENING; whole.length < count; tries--) {
      const drawn = range(1, count - whole.length).map(() => this.exploring.opening(this.random));
      const inside = await this.inside(drawn.map((added) => ({ moves: [], added })));
      whole.push(...inside.filter(({ length }, at) => tries === 1 || length === drawn[at]?.length));
    }
    return whole;
  }

  /** Each game with up to so many more moves. */
  async extend(games: readonly Json[][], more: (at: number) => number): Promise<Json[][]> {
    const lengths = games.map(({ length }, at) => length + more(at));
    let grown = [...games];
    for (const surplus of ROUNDS) {
      const longer = await this.inside(
        grown.map((moves, at) => ({
          moves,
          added: this.exploring.further(
            moves,
            Math.ceil(surplus * (itemAt(lengths, at) - moves.length)),
            this.random,
          ),
        })),
      );
      grown = longer.map((moves, at) => moves.slice(0, lengths[at]));
    }
    return grown;
  }

  /** Each game with those of the added moves that are inside the assignment. */
  async inside(
    games: readonly { moves: readonly Json[]; added: readonly Json[] }[],
  ): Promise<Json[][]> {
    const growing = games.filter(({ added }) => added.length > 0);
    const trials = await this.copy.play(
      growing.map(({ moves, added }) => ({
        scripts: this.exploring.scriptsOf([...moves, ...added]),
      })),
    );
    const replies = new Map(growing.map((game, at) => [game, itemAt(trials, at).replies]));
    return games.map((game) => {
      const { moves, added } = game;
      const all = replies.get(game) ?? [];
      const kept = [...moves];
      let refused = all.slice(0, moves.length).filter(isRefusal).length;
      for (const [at, move] of added.entries()) {
        const reply = itemAt(all, moves.length + at);
        this.note(move, reply);
        const isTooMany =
          isRefusal(reply) && refused >= REFUSALS.free + REFUSALS.share * kept.length;
        if (isLoss(reply) || isTooMany) continue;
        refused += Number(isRefusal(reply));
        kept.push(move);
      }
      return kept;
    });
  }

  note(move: Json, reply: Reply): void {
    const [result] = isLoss(reply) ? [] : reply;
    const outcome =
      result && 'threw' in result ? `refused with ${result.threw.types[0]}` : 'accepted';
    this.tried.push(
      isLoss(reply) ? { move, whyNot: reply.message } : { move, observation: { outcome } },
    );
  }
}
