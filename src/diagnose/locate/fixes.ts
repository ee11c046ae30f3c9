import { OUTCOME, OUTCOMES_PER_SITE, type ValueChange } from '../../execution/cover';
import { itemAt, range } from '../../support/collections';
import type { Counts } from './counts';
import type { Covered, Instrumented } from './instrumented';
import type { Site } from './sites';
import { siteOf } from './spectrum';

export const EVERY = 2 ** 30;
const SAMPLES_FIXED = 6;
const MOST_TRIALS = 600;
/** Of a condition's last evaluations, so many are each turned alone. */
const TURNED_ALONE = { least: 4, most: 16 };

export const isTruth = (outcome: number): boolean => outcome % OUTCOMES_PER_SITE >= OUTCOME.true;

export const outcomesOf = (site: number): number[] =>
  Object.values(OUTCOME).map((outcome) => OUTCOMES_PER_SITE * site + outcome);

/** Finds the sites at which a changed value makes wrong samples go right. */
export class Fixes {
  private readonly wrong: readonly Covered[];

  /** The samples come shortest first. */
  constructor(
    private readonly code: Instrumented,
    wrong: readonly Covered[],
    most = SAMPLES_FIXED,
  ) {
    this.wrong = wrong.slice(0, most);
  }

  /** The same change at every evaluation, as if the text had been mended. It must spoil no right sample. */
  async lasting(sites: readonly Site[], right: readonly Covered[]): Promise<ValueChange[]> {
    const all = this.outcomes().flatMap((outcome) => {
      const site = siteOf(outcome);
      const steps = isTruth(outcome) ? [0] : sites[site]?.isTerm ? [1, -1, 0] : [1, -1];
      return steps.map((step): ValueChange => [site, step, 1, EVERY]);
    });
    const harmless: ValueChange[] = [];
    for (const change of await this.among(all.slice(0, MOST_TRIALS))) {
      const holds = await this.code.holdsWith(right.map((sample) => [sample, change]));
      if (holds.every(Boolean)) harmless.push(change);
    }
    return harmless;
  }

  /** Those with which every sample goes right. */
  async among(changes: readonly ValueChange[]): Promise<readonly ValueChange[]> {
    let left = changes;
    for (const sample of this.wrong) {
      const holds = await this.code.holdsWith(left.map((change) => [sample, change]));
      left = left.filter((_, at) => holds[at]);
    }
    return left;
  }

  /** Conditions that, in each sample, need to come out the other way just once, or all through the wrong turn. */
  async passing(sites = this.outcomes().filter(isTruth).map(siteOf)): Promise<number[]> {
    let left = sites;
    for (const sample of this.wrong) {
      const changes = left.flatMap((site) => turningsOf(site, sample)).slice(0, MOST_TRIALS);
      const holds = await this.code.holdsWith(changes.map((change) => [sample, change]));
      left = [...new Set(changes.flatMap(([site], at) => (holds[at] ? site : [])))];
    }
    return left;
  }

  /** One for each site with a number or a truth value that ran in every sample, those of the wrong turn first. */
  private outcomes(): number[] {
    const [first, ...others] = this.wrong.map(({ counts }) => {
      const ran = counts.toReversed().flatMap((turn) => turn.outcomes);
      const changeable = ran.filter((outcome) => outcome % OUTCOMES_PER_SITE !== OUTCOME.other);
      return new Map(changeable.map((outcome) => [siteOf(outcome), outcome]));
    });
    return [...(first ?? [])].flatMap(([site, outcome]) =>
      others.every((other) => other.has(site)) ? outcome : [],
    );
  }
}

function turningsOf(site: number, { counts }: Covered): ValueChange[] {
  const evaluationsIn = (turn: Counts): number =>
    outcomesOf(site).reduce((sum, outcome) => sum + turn.of(outcome), 0);
  const all = counts.reduce((sum, turn) => sum + evaluationsIn(turn), 0);
  const inLast = evaluationsIn(itemAt(counts, -1));
  const alone = Math.min(all, Math.max(inLast, TURNED_ALONE.least), TURNED_ALONE.most);
  return [
    ...range(all - alone + 1, all).map((nth): ValueChange => [site, 0, nth, nth]),
    ...(inLast > 1 ? [[site, 0, all - inLast + 1, EVERY] as const] : []),
  ];
}
