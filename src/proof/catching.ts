import pLimit from 'p-limit';
import type { Recorded } from '../judge/batch/recording';
import { Variant } from '../judge/batch/variant';
import type { Judgement } from '../judge/judgement';
import type { RecordedScenario } from '../judge/vocabulary';
import type { Rules } from '../katas/house-rules';
import type { Kata } from '../katas/kata';
import type { Mistake } from '../katas/mistake';
import { isFault } from '../model/verdict';
import { itemAt, splitLike, using } from '../support/collections';

export interface MistakeResult {
  readonly id: string;
  readonly name: string;
  readonly caught: boolean;
  readonly hint: string;
  /** The index in the suite of the first scenario that catches it. */
  readonly by?: number;
  /** In the proof of a kata: one that would catch it. */
  readonly scenario?: string;
}

/** Each may be a process, which spends a while starting. */
const MISTAKES_AT_A_TIME = 4;

type Suite = readonly Recorded<Judgement>[];

/** For each suite, which of the mistakes fail at least one of its scenarios. */
export async function mistakesCaughtBy(
  scenarios: readonly (readonly Pick<RecordedScenario, 'recording'>[])[],
  mistakes: readonly Mistake[],
  { kata, rules }: { kata: Kata; rules: Rules },
): Promise<MistakeResult[][]> {
  const suites = scenarios.map((suite) => suite.map(({ recording }) => recording));
  const catchers = await pLimit(MISTAKES_AT_A_TIME).map(mistakes, (mistake) =>
    using(new Variant(kata, rules, [mistake]), (variant) => catchersOf(variant, suites)),
  );
  return suites.map((suite) =>
    mistakes.map(({ id, name, hint }, at) => ({
      id,
      name,
      caught: itemAt(catchers, at).has(suite),
      by: itemAt(catchers, at).get(suite),
      hint,
    })),
  );
}

/** Most mistakes are caught early, so each round takes twice as many scenarios of the suites that are left. */
async function catchersOf(variant: Variant, suites: readonly Suite[]): Promise<Map<Suite, number>> {
  const catchers = new Map<Suite, number>();
  let left = suites;
  for (let end = 1; left.length > 0; end *= 2) {
    const parts = left.map((suite) => suite.slice(end >> 1, end));
    splitLike(parts, await variant.run(parts.flat())).forEach((judgements, at) => {
      const first = judgements.findIndex(({ verdict }) => isFault(verdict));
      if (first >= 0) catchers.set(itemAt(left, at), (end >> 1) + first);
    });
    left = left.filter((suite) => suite.length > end && !catchers.has(suite));
    // Lets other people's processes be fed meanwhile.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return catchers;
}
