import type { Variant } from '../../judge/batch/variant';
import type { Play } from '../../judge/games/games';
import { playAlike, sameDivergence } from '../../judge/games/trace';
import type { Referee } from '../../judge/referee';
import { everyChoice, ruleOptions } from '../../katas/house-rules';
import type { Mistake } from '../../katas/mistake';
import { chunks, itemAt } from '../../support/collections';

/** A variant that no play contradicts, and the wrong plays that it reproduces. */
export interface Explanation {
  readonly variant: Variant;
  readonly explained: Set<Play>;
  /** How many plays it matches to their very end. */
  readonly agreement: number;
}

/** Most variants are ruled out by their first few games. */
const GAMES_AT_A_TIME = 25;

function byMerit(a: Explanation, b: Explanation): number {
  return (
    b.explained.size - a.explained.size ||
    a.variant.mistakes.length - b.variant.mistakes.length ||
    b.agreement - a.agreement
  );
}

/** Works out which variant of the reference a program behaves like. */
export class MistakeFinder {
  constructor(private readonly referee: Referee) {}

  /** The mistakes that explain most, provided that no others explain as much. */
  async findMistakes(
    plays: readonly Play[],
    samples: readonly Play[],
  ): Promise<Explanation | undefined> {
    const suspects: Mistake[] = [];
    for (const mistake of this.referee.mistakes) {
      if ((await this.reproducedBy(this.referee.variant([mistake]), samples)).length > 0)
        suspects.push(mistake);
    }
    const wrong = plays.filter((play) => play.divergence).length;
    const most = this.referee.kata.reference.mistakesAtOnce;
    const explanations: Explanation[] = [];
    let bases: (readonly Mistake[])[] = [[]];
    for (let size = 1; size <= most && (explanations[0]?.explained.size ?? 0) < wrong; size++) {
      const sets = bases.flatMap((base) =>
        suspects.map((added) => suspects.filter((one) => one === added || base.includes(one))),
      );
      const variants = new Set(
        sets.filter((set) => set.length === size).map((set) => this.referee.variant(set)),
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
    const { referee } = this;
    const wrong = plays.filter((play) => play.divergence);
    const fitting: Variant[] = [];
    for (const variant of everyChoice(referee.kata).map((rules) => referee.variant([], rules))) {
      const fits = async (some: Play[]) =>
        (await this.reproducedBy(variant, some)).length === some.length;
      if ((await fits(wrong.slice(0, 1))) && (await fits(wrong))) fitting.push(variant);
    }
    // Code that starts from another position cannot be held to games that were made for this one.
    const startsElsewhere = wrong.every((play) => play.divergence?.at === 0);
    const changes = ({ variant }: Explanation): string[] =>
      ruleOptions(variant.rules, referee.rules);
    const [best] = (await this.explanationsBy(fitting, plays))
      .filter(({ agreement }) => startsElsewhere || agreement === plays.length)
      .sort((a, b) => b.agreement - a.agreement || changes(a).length - changes(b).length);
    return best ? changes(best) : [];
  }

  async reproducedBy(variant: Variant, plays: readonly Play[]): Promise<Play[]> {
    const predicted = await this.predict(variant, plays);
    return plays.filter((play, at) =>
      sameDivergence(predicted[at]?.divergence, play.divergence, this.referee.kata.gameplay),
    );
  }

  private predict(variant: Variant, plays: readonly Play[]): Promise<Play[]> {
    return this.referee.games.playOn(
      plays.map(({ game }) => game),
      variant,
    );
  }

  private async explanationsBy(
    variants: Variant[],
    plays: readonly Play[],
  ): Promise<Explanation[]> {
    const explanations: Explanation[] = [];
    for (const variant of variants) {
      const explanation = await this.explain(variant, plays);
      if (explanation && explanation.explained.size > 0) explanations.push(explanation);
    }
    return explanations;
  }

  /** Wherever the variant goes wrong, the program must too and in the same way, unless it already has. */
  private async explain(
    variant: Variant,
    plays: readonly Play[],
  ): Promise<Explanation | undefined> {
    const { gameplay } = this.referee.kata;
    const explained = new Set<Play>();
    let agreement = 0;
    for (const some of chunks(plays, GAMES_AT_A_TIME)) {
      for (const [at, predicted] of (await this.predict(variant, some)).entries()) {
        const play = itemAt(some, at);
        const lastSeen = play.divergence?.at ?? play.trace.length - 1;
        if (sameDivergence(predicted.divergence, play.divergence, gameplay)) explained.add(play);
        else if (predicted.divergence && predicted.divergence.at <= lastSeen) return undefined;
        const areBothRight = !predicted.divergence && !play.divergence;
        if (areBothRight || playAlike(predicted.trace, play.trace, gameplay)) agreement++;
      }
    }
    return { variant, explained, agreement };
  }
}
