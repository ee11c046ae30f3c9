import { marksOf } from '../../judge/marks';
import type { Referee } from '../../judge/referee';
import { markingOf } from '../../judge/result';
import { limitOnCalls } from '../../judge/selection/allowance';
import { explainWrong, validate, type Validation } from '../../judge/validate';
import type { RecordedScenario } from '../../judge/vocabulary';
import { keyOf, placeOf, type Scenario } from '../../model/scenario';
import { isHidden } from '../../scenarios/hidden';
import { writeSteps } from '../../scenarios/write-gherkin';
import { groupBy, remember } from '../../support/collections';
import { InputError } from '../../support/errors';
import type { Case, ClassScenario } from './comparison';
import type { Entrant } from './entrants';

export interface PlannedCase extends Case, Pick<RecordedScenario, 'recording'> {
  readonly index: number;
  /** The first with its steps, or the first open one where a hidden scenario repeats a marked one. */
  readonly scenario: Scenario;
  /** Whether that is a hidden one, and whether it is marked. */
  readonly isHidden: boolean;
  readonly isMarked: boolean;
}

export interface Plan {
  readonly scenarios: ClassScenario[];
  readonly cases: PlannedCase[];
  /** Each author's distinct valid cases. */
  readonly suites: Map<string, PlannedCase[]>;
}

/** Validates everybody's scenarios on the reference, and makes one case of those that are the same. */
export async function planOf(entrants: readonly Entrant[], referee: Referee): Promise<Plan> {
  const validations = await validateAlikeOnce(entrants, referee);
  const cases = new Map<RecordedScenario, PlannedCase>();
  const scenarios: ClassScenario[] = [];
  const suites = new Map<string, PlannedCase[]>();
  for (const { name: author, isStudent, scenarios: own } of entrants) {
    const wrong = own.find((one) => validations.get(one)?.verdict !== 'passed');
    // Without it, the others would share its weight.
    if (!isStudent && wrong && own.some(({ weight }) => weight))
      throw new InputError(
        `${placeOf(wrong)}: The reference does not pass this scenario of a weighted suite, so nothing was marked. Mend it first.\n${validations.get(wrong)?.message}`,
      );
    const suite = new Set<PlannedCase>();
    const marks = marksOf(own.filter((one) => validations.get(one)?.verdict === 'passed'));
    const limited = isStudent ? limitOnCalls() : (validation: Validation) => validation;
    for (const scenario of own) {
      const { file, line, name, steps } = scenario;
      const written = {
        author,
        file,
        line,
        name,
        ...(isStudent ? {} : markingOf(scenario, marks.get(scenario))),
      };
      const validation = limited(validations.get(scenario) as Validation);
      const { recorded, verdict } = validation;
      if (!recorded) {
        scenarios.push({ ...written, valid: false, message: validation.message, case: null });
        continue;
      }
      const valid = verdict === 'passed';
      const { recording, moves = null, names } = recorded;
      const planned = remember(cases, recorded, () => ({
        index: cases.size,
        recording,
        valid,
        scenario,
        isHidden: !isStudent && isHidden(scenario),
        isMarked: !isStudent,
        steps: writeSteps(steps),
        moves,
        names,
      }));
      if (planned.isHidden && !isStudent && !isHidden(scenario))
        Object.assign(planned, { scenario, isHidden: false });
      if (valid) suite.add(planned);
      const message = valid ? undefined : await explainWrong(validation, referee);
      scenarios.push({ ...written, valid, message, case: planned.index });
    }
    suites.set(author, [...suite]);
  }
  return { scenarios, suites, cases: [...cases.values()] };
}

async function validateAlikeOnce(entrants: readonly Entrant[], referee: Referee) {
  const scenarios = entrants.flatMap((entrant) => entrant.scenarios);
  const marked = new Set(entrants.flatMap((one) => (one.isStudent ? [] : one.scenarios)));
  const alike = [
    ...groupBy(scenarios, (one) => (one.problem === undefined ? keyOf(one) : one)).values(),
  ];
  const firsts = groupBy(
    alike.map(([first]) => first),
    (first) => marked.has(first),
  );
  const validations = new Map<Scenario, Validation>();
  for (const [areMarked, some] of firsts)
    for (const entry of await validate(some, referee, { areMarked })) validations.set(...entry);
  return new Map(alike.flatMap((group) => group.map((one) => [one, validations.get(group[0])])));
}

/** The shortest of the cases that are games, with at most so many moves in all. */
export function shortestWithin<C extends Case>(cases: readonly C[], movesInAll: number): C[] {
  const lengthOf = ({ moves }: Case): number => 1 + (moves?.length ?? 0);
  let movesLeft = movesInAll;
  return cases
    .filter(({ moves }) => moves)
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .filter((one) => (movesLeft -= lengthOf(one)) >= 0);
}
