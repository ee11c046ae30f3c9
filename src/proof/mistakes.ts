import { Hunter } from '../diagnose/hunt/hunter';
import type { Referee } from '../judge/referee';
import type { Mistake } from '../katas/mistake';
import { itemAt, using } from '../support/collections';
import { InputError } from '../support/errors';
import type { MistakeResult } from './catching';

/** Adds to each mistake that the features miss a scenario that would catch it. One that none would is refused. */
export async function proveMistakes(
  results: readonly MistakeResult[],
  mistakes: readonly Mistake[],
  referee: Referee,
): Promise<MistakeResult[]> {
  const { kata, rules } = referee;
  const hunter = new Hunter(referee);
  await hunter.games();
  const proved: MistakeResult[] = [];
  for (const [at, result] of results.entries()) {
    const mistake = itemAt(mistakes, at);
    const scenario = result.caught
      ? undefined
      : await using(kata.open(rules, [mistake]), (host) => hunter.scenarioAgainst(host, mistake));
    if (!result.caught && scenario === undefined) {
      const tried = kata.gameplay.whyNoHunt
        ? 'the features, and there is no hunt'
        : 'the features and the hunt';
      throw new InputError(
        `${mistake.place}: "${mistake.name}" behaves as the solution does in all of ${tried}. Add a scenario that catches it, or drop it.`,
      );
    }
    proved.push({ ...result, scenario });
  }
  return proved;
}
