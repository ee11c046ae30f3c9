import type { Kata, Rules } from '../katas/kata';
import { openReference } from '../katas/reference';
import type { Scenario } from '../scenarios/scenario';
import { runInCucumber, type Performance } from './cucumber';
import { using } from './implementation';

/** Runs those of the scenarios that have no problem. */
export function runOnReference(
  scenarios: readonly Scenario[],
  kata: Kata,
  rules: Rules,
): Promise<Map<Scenario, Performance>> {
  return using(openReference(kata, rules), (host) => runInCucumber(scenarios, kata, rules, host));
}
