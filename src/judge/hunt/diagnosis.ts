import { everyChoice, mistakesUnder, ruleOptions } from '../../katas/house-rules';
import type { Kata, Rules } from '../../katas/kata';
import type { Mistake } from '../../katas/model';
import { divergenceOf, sameDivergence } from '../../katas/trace';
import { remember } from '../../support/collections';
import { Variant, type Play } from './variant';

/** A variant that no play contradicts, and the wrong plays that it reproduces. */
export interface Explanation {
  readonly variant: Variant;
  readonly explained: Set<Play>;
  /** How many plays it matches to their very end. */
  readonly agreement: number;
}

const MOST_MISTAKES = 3;

function byMerit(a: Explanation, b: Explanation): number {
  return (
    b.explained.size - a.explained.size ||
    a.variant.mistakes.length - b.variant.mistakes.length ||
    b.agreement - a.agreement
  );
}

/** Works out which variant of the reference a program behaves like. */
export class Diagnostician {
  private readonly variants = new Map<string, Variant>();

  constructor(
    private readonly kata: Kata,
    private readonly rules: Rules,
  ) {}

  /** The mistakes that explain most, provided that no others explain as much. */
  async findMistakes(
    plays: readonly Play[],
    samples: readonly Play[],
  ): Promise<Explanation | undefined> {
    const suspects: Mistake[] = [];
    for (const mistake of mistakesUnder(this.kata, this.rules)) {
      if (await this.reproducesAny(mistake, samples)) suspects.push(mistake);
    }
    const wrong = plays.filter((play) => play.divergence).length;
    const explanations: Explanation[] = [];
    let bases: (readonly Mistake[])[] = [[]];
    for (
      let size = 1;
      size <= MOST_MISTAKES && (explanations[0]?.explained.size ?? 0) < wrong;
      size++
    ) {
      const sets = bases.flatMap((base) =>
        suspects.map((added) => suspects.filter((one) => one === added || base.includes(one))),
      );
      const variants = new Set(
        sets.filter((set) => set.length === size).map((set) => this.variant(set)),
      );
      explanations.push(...(await this.explanationsBy([...variants], plays)));
      explanations.sort(byMerit);
      // Two mistakes can mask each other, so every pair is tried. Only the best pair gets a third.
      bases = size === 1 ? suspects.map((one) => [one]) : [explanations[0]?.variant.mistakes ?? []];
    }
    const [best, second] = explanations;
    return best && second && byMerit(best, second) === 0 ? undefined : best;
  }

  /** The options for the house rules that explain every difference, if any do. */
  async findHouseRules(plays: readonly Play[]): Promise<string[]> {
    const wrong = plays.filter((play) => play.divergence);
    const fitting: Variant[] = [];
    for (const rules of everyChoice(this.kata)) {
      const variant = this.variant([], rules);
      if (await reproducesAll(variant, wrong)) fitting.push(variant);
    }
    // Code that starts from another position cannot be held to games that were made for this one.
    const startsElsewhere = wrong.every((play) => play.divergence?.at === 0);
    const changes = ({ variant }: Explanation): string[] => ruleOptions(variant.rules, this.rules);
    const [best] = (await this.explanationsBy(fitting, plays))
      .filter(({ agreement }) => startsElsewhere || agreement === plays.length)
      .sort((a, b) => b.agreement - a.agreement || changes(a).length - changes(b).length);
    return best ? changes(best) : [];
  }

  /** Which one of the mistakes, taken alone, goes wrong exactly as the play does. */
  async culpritOf(play: Play, mistakes: readonly Mistake[]): Promise<Mistake | undefined> {
    for (const mistake of mistakes) if (await this.reproducesAny(mistake, [play])) return mistake;
    return undefined;
  }

  private async reproducesAny(mistake: Mistake, plays: readonly Play[]): Promise<boolean> {
    for (const play of plays) if (await reproducesAll(this.variant([mistake]), [play])) return true;
    return false;
  }

  private async explanationsBy(
    variants: Variant[],
    plays: readonly Play[],
  ): Promise<Explanation[]> {
    const explanations: Explanation[] = [];
    for (const variant of variants) {
      const explanation = await explain(variant, plays);
      if (explanation && explanation.explained.size > 0) explanations.push(explanation);
    }
    return explanations;
  }

  private variant(mistakes: Mistake[], rules = this.rules): Variant {
    const key = [...mistakes.map(({ id }) => id), ...Object.values(rules)].join();
    return remember(this.variants, key, () => new Variant(this.kata, rules, mistakes));
  }
}

async function reproducesAll(variant: Variant, plays: readonly Play[]): Promise<boolean> {
  for (const play of plays) {
    if (!sameDivergence((await variant.play(play.game)).divergence, play.divergence)) return false;
  }
  return true;
}

/** Wherever the variant goes wrong, the program must too and in the same way, unless it already has. */
async function explain(variant: Variant, plays: readonly Play[]): Promise<Explanation | undefined> {
  const explained = new Set<Play>();
  let agreement = 0;
  for (const play of plays) {
    const predicted = await variant.play(play.game);
    const lastSeen = play.divergence?.at ?? play.trace.length - 1;
    if (sameDivergence(predicted.divergence, play.divergence)) explained.add(play);
    else if (predicted.divergence && predicted.divergence.at <= lastSeen) return undefined;
    const areBothRight = !predicted.divergence && !play.divergence;
    if (areBothRight || !divergenceOf(predicted.trace, play.trace)) agreement++;
  }
  return { variant, explained, agreement };
}
