import { LocalHost } from '../../hosts/local-host';
import { callsIn } from '../../hosts/protocol';
import { everyChoice, ruleOptions } from '../../katas/house-rules';
import type { Kata, Rules } from '../../katas/kata';
import type { Scenario } from '../../scenarios/scenario';
import { writeSteps } from '../../scenarios/write-gherkin';
import { groupBy, itemAt } from '../../support/collections';
import { LIMITS } from '../../support/limits';
import { formatNumber } from '../../support/text';
import { explainWrong } from '../check';
import { keyOf, screen, type Screening } from '../screen';
import { runTrials, type Trial } from '../trial';
import type { Case, ClassScenario } from './comparison';
import type { Entrant } from './entrants';

export interface PlannedCase extends Case {
  readonly index: number;
  readonly trial: Trial;
}

export interface Plan {
  readonly scenarios: ClassScenario[];
  readonly cases: PlannedCase[];
  /** Each author's distinct valid cases. */
  readonly suites: Map<string, PlannedCase[]>;
}

/** Screens everybody's scenarios on the reference, and makes one case of those that are the same. */
export async function planOf(
  entrants: readonly Entrant[],
  kata: Kata,
  rules: Rules,
): Promise<Plan> {
  const all = entrants.flatMap((entrant) => entrant.scenarios);
  const alike = groupBy(all, (scenario) =>
    scenario.problem === undefined ? keyOf(scenario) : scenario,
  );
  const originals = new Map(
    [...alike.values()].flatMap((group) => group.map((scenario) => [scenario, group[0]])),
  );
  const screenings = await screen([...new Set(originals.values())], kata, rules);

  const cases = new Map<Screening, PlannedCase>();
  const caseOf = (scenario: Scenario, screening: Screening, trial: Trial): PlannedCase => {
    const valid = screening.verdict === 'passed';
    const planned = cases.get(screening) ?? {
      index: cases.size,
      trial,
      valid,
      steps: writeSteps(scenario.steps),
      moves: trial.moves ?? null,
    };
    cases.set(screening, planned);
    return planned;
  };

  const scenarios: ClassScenario[] = [];
  const suites = new Map<string, PlannedCase[]>();
  for (const { name: author, isStudent, scenarios: own } of entrants) {
    const suite = new Set<PlannedCase>();
    let callsLeft = isStudent ? LIMITS.callsOfStudent : Infinity;
    for (const scenario of own) {
      const screening = screenings.get(originals.get(scenario) ?? scenario) as Screening;
      const trial = screening.trial ?? screening.disputed;
      const place = { author, file: scenario.file, line: scenario.line, name: scenario.name };
      callsLeft -= trial?.requests.reduce((sum, { script }) => sum + callsIn(script), 0) ?? 0;
      if (!trial || callsLeft < 0) {
        scenarios.push({
          ...place,
          valid: false,
          message: trial ? TOO_MANY_CALLS : screening.message,
          case: null,
        });
        continue;
      }
      const planned = caseOf(scenario, screening, trial);
      const { valid, index } = planned;
      if (valid) suite.add(planned);
      scenarios.push({
        ...place,
        valid,
        message: valid ? undefined : await explainWrong(screening, kata, rules),
        case: index,
      });
    }
    suites.set(author, [...suite]);
  }
  return { scenarios, suites, cases: [...cases.values()] };
}

const TOO_MANY_CALLS = `With this scenario, its author's are over the limit of ${formatNumber(LIMITS.callsOfStudent)} moves in all.`;

/** For each case, the fewest `--rule` options under which the reference passes it, if any do. */
export async function houseRulesFor(
  cases: readonly PlannedCase[],
  kata: Kata,
  rules: Rules,
): Promise<Map<PlannedCase, string[]>> {
  const found = new Map<PlannedCase, string[]>();
  const changes = (other: Rules): string[] => ruleOptions(other, rules);
  for (const other of everyChoice(kata)
    .sort((a, b) => changes(a).length - changes(b).length)
    .slice(1)) {
    const open = cases.filter((one) => !found.has(one));
    if (open.length === 0) break;
    const judgements = await runTrials(
      open.map(({ trial }) => trial),
      new LocalHost(kata.classes(other, [])),
    );
    open.forEach(
      (one, at) => itemAt(judgements, at).verdict === 'passed' && found.set(one, changes(other)),
    );
  }
  return found;
}
