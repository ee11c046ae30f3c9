import { LocalHost } from '../hosts/local-host';
import { mistakesUnder } from '../katas/house-rules';
import type { Kata, Rules } from '../katas/kata';
import { remember } from '../support/collections';
import { runTrials, type Trial } from './trial';

export interface MistakeResult {
  readonly id: string;
  readonly name: string;
  readonly caught: boolean;
  readonly hint: string;
}

const hostsByRules = new WeakMap<Rules, Map<object, LocalHost>>();

/** Which known mistakes fail at least one of the trials. Calls for the same rules must not overlap. */
export async function mistakesCaughtBy(
  trials: readonly Trial[],
  kata: Kata,
  rules: Rules,
): Promise<MistakeResult[]> {
  const hosts = remember(hostsByRules, rules, () => new Map<object, LocalHost>());
  const results: MistakeResult[] = [];
  for (const mistake of mistakesUnder(kata, rules)) {
    const host = remember(hosts, mistake, () => new LocalHost(kata.classes(rules, [mistake])));
    const { id, name, hint } = mistake;
    results.push({ id, name, caught: await failsAny(trials, host), hint });
  }
  return results;
}

async function failsAny(trials: readonly Trial[], host: LocalHost): Promise<boolean> {
  for (const trial of trials) {
    const [judgement] = await runTrials([trial], host);
    if (judgement?.verdict !== 'passed') return true;
  }
  return false;
}
