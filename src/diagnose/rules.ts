import type { Scenario } from '../model/scenario';
import { isHidden } from '../scenarios/hidden';
import { quote } from '../support/text';

const RULES_NAMED = 3;

/** Adds the Rules of these failed scenarios, where the kata has several and they are few. */
export function withRulesOf(
  counts: string,
  failed: readonly Scenario[],
  all: readonly Scenario[],
): string {
  const rulesOf = (some: readonly Scenario[]): string[] => [
    ...new Set(some.flatMap((one) => (isHidden(one) ? [] : (one.rule ?? [])))),
  ];
  const [known, broken] = [rulesOf(all), rulesOf(failed)];
  const named = broken.filter((rule) => known.includes(rule)).map(quote);
  return named.length === 0 || named.length > RULES_NAMED || known.length < 2
    ? counts
    : `${counts}. It fails scenarios of the ${named.length > 1 ? 'Rules' : 'Rule'} ${named.join(' and ')}`;
}
