import { withPrinted } from '../execution/process/start';
import type { Dialect } from '../model/dialect';
import type { Scenario } from '../model/scenario';
import { isFault } from '../model/verdict';
import { indent } from '../support/text';
import type { LiveJudgement } from './cucumber/run-live';
import { inDialect, type Judgement } from './judgement';
import type { Referee } from './referee';
import { validate, type Validation } from './validate';

export interface Advice extends Pick<LiveJudgement, 'verdict' | 'message'> {
  /** The code ran and did not pass, and the scenario is not to blame. */
  readonly accusesCode?: boolean;
}

const DISAGREE =
  'Your code and this scenario of yours disagree. A handout has no solution, so kataref cannot tell which is right. Check the scenario against the rules first, and then the code.';

/** Tells, for each scenario that someone's code did not pass, whose fault that is. */
export async function advise(
  judgements: ReadonlyMap<Scenario, LiveJudgement>,
  referee: Referee,
  {
    isMarking = false,
    dialect,
    studentsOwn,
  }: { isMarking?: boolean; dialect?: Dialect; studentsOwn: ReadonlySet<Scenario> },
): Promise<Map<Scenario, Advice>> {
  // Those that passed too, since a pass counts for nothing in a scenario that the reference rules out.
  const scenarios = referee.kata.reference.isWithheld ? [] : [...judgements.keys()];
  const validations = await validate(scenarios, referee, { areMarked: true });
  return new Map(
    [...judgements].map(([scenario, judgement]): [Scenario, Advice] => {
      const validation = validations.get(scenario);
      if (isMarking && validation?.verdict === 'failed') {
        const message = `The reference fails this scenario.\n${validation.message}`;
        return [scenario, { verdict: 'invalid', message }];
      }
      const told = inDialect(judgement, scenario, referee.kata.gameplay, dialect);
      if (studentsOwn.has(scenario) && isFault(told.verdict))
        return [scenario, { verdict: told.verdict, message: `${told.message}\n\n${DISAGREE}` }];
      const { verdict, message } = validation
        ? withBlame(told, validation, validation.message === judgement.message)
        : told;
      const accusesCode = isFault(verdict) && (validation?.verdict ?? 'passed') === 'passed';
      return [scenario, { verdict, message, accusesCode }];
    }),
  );
}

function withBlame(
  { verdict, message = '', printed }: LiveJudgement,
  validation: Validation,
  isAlike: boolean,
): Judgement {
  // A fault in the scenario may lie past the step at which this code stopped.
  if (validation.verdict === 'invalid') return { verdict: 'invalid', message: validation.message };
  if (verdict === 'passed') return { verdict };
  if (verdict === 'not-run') return { verdict, message };
  const blame =
    validation.verdict === 'passed'
      ? 'The reference passes this scenario, so the fault is in your code.'
      : isAlike
        ? 'The reference fails this scenario in the same way, so the fault is in the scenario.'
        : `The reference fails this scenario too, so look at the scenario first. On the reference:\n${indent(validation.message ?? '')}`;
  return { verdict, message: `${withPrinted(message, printed)}\n\n${blame}` };
}
