import { OUTCOMES_PER_SITE } from '../../execution/cover';
import { countKeys, itemAt } from '../../support/collections';
import { suspicion } from '../suspicion';
import type { Covered } from './instrumented';

export const siteOf = (outcome: number): number => Math.floor(outcome / OUTCOMES_PER_SITE);

/** The outcomes that came up in a turn. */
type Ran = readonly number[];

/** What ran in wrong turns and in right ones. Each turn counts once, in however many samples it is. */
export class Spectrum {
  readonly wrong: readonly Ran[];
  readonly right: readonly Ran[];

  /** In a cumulative one, a turn answers for all that ran before it, and only turns of the wrong ones' kind count. */
  constructor(
    wrong: readonly Covered[],
    right: readonly Covered[],
    readonly isCumulative: boolean,
  ) {
    const kinds = new Set(wrong.map(({ turns }) => turns.at(-1)?.kind));
    const turnsOf = ({ turns, counts }: Covered) => {
      const apart = counts.map(({ outcomes }) => outcomes);
      const ran = isCumulative ? cumulative(apart) : apart;
      return turns.flatMap(({ key, kind }, at) =>
        !isCumulative || kinds.has(kind) ? [[key, itemAt(ran, at)] as const] : [],
      );
    };
    const distinct = (turns: (readonly [unknown, Ran])[]) => [...new Map(turns).values()];
    this.wrong = distinct(wrong.flatMap((sample) => turnsOf(sample).slice(-1)));
    this.right = distinct([
      ...wrong.flatMap((sample) => turnsOf(sample).slice(0, -1)),
      ...right.flatMap(turnsOf),
    ]);
  }

  /** The outcomes that best set the wrong turns apart, in the order in which they ran. */
  mostSuspect(): { outcomes: number[]; suspicion: number } {
    const inRight = turnsWithEach(this.right);
    const all = [...turnsWithEach(this.wrong)].map(([outcome, wrong]) => ({
      outcome,
      merit: suspicion(wrong, this.wrong.length, inRight.get(outcome) ?? 0),
    }));
    const best = all.reduce((most, { merit }) => Math.max(most, merit), 0);
    return {
      outcomes: all.flatMap(({ outcome, merit }) => (merit === best ? outcome : [])),
      suspicion: best,
    };
  }

  /** In how many turns of each kind any of these came up. */
  turnsWith(outcomes: readonly number[]): { wrong: number; right: number } {
    const among = (turns: readonly Ran[]): number =>
      turns.filter((ran) => outcomes.some((outcome) => ran.includes(outcome))).length;
    return { wrong: among(this.wrong), right: among(this.right) };
  }
}

function cumulative(turns: readonly Ran[]): Ran[] {
  let soFar: Ran = [];
  return turns.map((ran) => (soFar = [...new Set([...soFar, ...ran])]));
}

function turnsWithEach(turns: readonly Ran[]): Map<number, number> {
  return countKeys(turns, (ran) => ran);
}
