import { GAP_OF_ONE, gapIn } from '../../../execution/cover';
import { distinctBy, range, remember } from '../../../support/collections';
import { sameJson, type Json } from '../../../support/json';

/** A boundary is worth a scenario on it, and one just to each side of it. */
const SIDES = [0, -GAP_OF_ONE, GAP_OF_ONE];

const WITNESSES_KEPT = 3;

/** The nearest that any scenario has come to one side of one comparison. */
export interface Approach {
  moves: readonly Json[];
  /** How much too large the left side was, beside the right. */
  excess: number;
  /** Since it last came nearer. */
  tries: number;
}

/** What the search has reached in the solution, and with which scenarios. */
export class Reached {
  /** By a kind of move and what came up in it: an outcome, or a side of a boundary. */
  private readonly features = new Map<string, { games: number; witnesses: Json[][] }>();
  private readonly approaches = new Map<string, Approach>();
  private readonly met = new Set<string>();

  /** Each turn has the moves up to itself. A game `isShared` if the students get games like it anyway. */
  note(
    turns: readonly { kind: number; outcomes: readonly number[]; moves: () => Json[] }[],
    isShared: boolean,
  ): void {
    const own = new Set<string>();
    for (const { kind, outcomes, moves } of turns)
      for (const outcome of outcomes) {
        const name = outcome < 0 ? this.noteGap(outcome, moves) : `${outcome}`;
        const key = `${kind} ${name}`;
        if (name === undefined || own.has(key)) continue;
        own.add(key);
        const feature = remember(this.features, key, () => ({ games: 0, witnesses: [] }));
        feature.games += Number(isShared);
        if (
          feature.witnesses.length < WITNESSES_KEPT &&
          !feature.witnesses.some((one) => sameJson(one, moves()))
        )
          feature.witnesses.push(moves());
      }
  }

  get size(): number {
    return this.features.size;
  }

  /** Those sides of boundaries that are still unmet, the least tried first. */
  open(mostTries: number): Approach[] {
    return [...this.approaches]
      .flatMap(([side, approach]) =>
        this.met.has(side) || approach.tries >= mostTries ? [] : approach,
      )
      .sort((a, b) => a.tries - b.tries);
  }

  /** Scenarios that end with something which fewer than so many shared games reach: one for each such thing, and then a second. */
  rare(games: number): Json[][] {
    const rare = [...this.features.values()]
      .filter((feature) => feature.games < games)
      .sort((a, b) => a.games - b.games);
    const all = range(0, WITNESSES_KEPT - 1).flatMap((turn) =>
      rare.flatMap(({ witnesses }) => witnesses.slice(turn, turn + 1)),
    );
    return distinctBy(all, (moves) => JSON.stringify(moves));
  }

  /** Gives the side of a boundary that the gap is on, if it is that near. */
  private noteGap(outcome: number, moves: () => Json[]): string | undefined {
    const { comparison, gap } = gapIn(outcome);
    if (Math.abs(gap) <= GAP_OF_ONE)
      this.met.add(`${comparison} ${Math.sign(gap) * GAP_OF_ONE + 0}`);
    for (const side of SIDES) {
      const [key, excess] = [`${comparison} ${side}`, (gap - side) / GAP_OF_ONE];
      const known = this.approaches.get(key);
      if (this.met.has(key) || (known && Math.abs(known.excess) <= Math.abs(excess))) continue;
      this.approaches.set(key, { moves: moves(), excess, tries: 0 });
    }
    return Math.abs(gap) <= GAP_OF_ONE ? `${comparison} at ${Math.sign(gap) + 0}` : undefined;
  }
}
