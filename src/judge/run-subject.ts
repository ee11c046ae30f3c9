import { withPrinted } from '../hosts/process/process-host';
import type { Kata, Rules } from '../katas/kata';
import type { Scenario } from '../scenarios/scenario';
import { runInCucumber } from './cucumber';
import { openSubject, using, type Subject } from './implementation';
import type { Outcome } from './outcome';

export function runOnSubject(
  scenarios: Scenario[],
  kata: Kata,
  rules: Rules,
  subject: Subject,
): Promise<Map<Scenario, Outcome>> {
  return using(openSubject(kata, subject), async (host) => {
    const performances = [...(await runInCucumber(scenarios, kata, rules, host))];
    return new Map(
      performances.map(([scenario, { verdict, message, printed }]) => [
        scenario,
        { verdict, message: message && withPrinted(message, verdict === 'not-run' ? '' : printed) },
      ]),
    );
  });
}
