import { everyChoice, ruleOptions, type Rules } from '../katas/house-rules';
import type { Scenario } from '../model/scenario';
import type { Referee } from './referee';
import type { RecordedScenario } from './vocabulary';

/** Each is played under every set of house rules, and a file is made under one. */
const SCENARIOS_TRIED = 10;

/** For each case, the fewest `--rule` options under which the reference passes it, if any do. */
export async function houseRulesFor<Case extends Pick<RecordedScenario, 'recording'>>(
  cases: readonly Case[],
  referee: Referee,
): Promise<Map<Case, string[]>> {
  const found = new Map<Case, string[]>();
  const changes = (other: Rules): string[] => ruleOptions(other, referee.rules);
  for (const other of everyChoice(referee.kata)
    .sort((a, b) => changes(a).length - changes(b).length)
    .slice(1)) {
    const open = cases.filter((one) => !found.has(one));
    if (open.length === 0) break;
    const judgements = await referee.variant([], other).run(open.map(({ recording }) => recording));
    open.forEach(
      (one, at) => judgements[at]?.verdict === 'passed' && found.set(one, changes(other)),
    );
  }
  return found;
}

/** What to tell the author of each of the first few scenarios that the reference fails. */
export async function remarksOnRules(
  wrong: readonly Scenario[],
  referee: Referee,
): Promise<Map<Scenario, string>> {
  const tried = Object.keys(referee.rules).length > 0 ? wrong.slice(0, SCENARIOS_TRIED) : [];
  const cases = tried.map((scenario) => ({ scenario, ...referee.record(scenario.steps) }));
  const found = [...(await houseRulesFor(cases, referee))];
  return new Map(
    found.map(([{ scenario }, options]) => [
      scenario,
      `It holds under other house rules. If they are your course's, pass ${options.join(' ')}`,
    ]),
  );
}
