import { KATAS } from '../katas';
import { rulesOf } from '../katas/house-rules';
import type { Kata, Rules } from '../katas/kata';
import type { Scenario } from '../scenarios/scenario';
import { groupBy } from '../support/collections';
import { InputError } from '../support/errors';
import { loadGlue } from './glue';
import { openSubject, using, type Subject } from './implementation';
import { runOnSubject } from './run-subject';
import type { Outcome } from './outcome';
import { resultOf, type ScenarioResult } from './result';
import { runOnReference } from './run-reference';
import { Selection, type SetAside } from './suite';
import { Vet } from './vet';

export interface RunOptions {
  readonly kata?: Kata;
  readonly paths: readonly string[];
  readonly tags?: string;
  readonly rules: Rules;
  /** Someone's code to judge in place of the reference. */
  readonly subject?: Subject;
}

export interface RunResult {
  readonly scenarios: ScenarioResult[];
  readonly setAside: SetAside;
  readonly judged: 'reference' | 'implementation';
  readonly machineFault?: string;
}

/** Runs the given scenarios, or else the bundled suites. */
export async function run(options: RunOptions): Promise<RunResult> {
  const katas = options.kata ? [options.kata] : KATAS;
  const isForOthersCode = options.subject !== undefined;
  const vet = new Vet(await loadGlue(), katas, isForOthersCode);
  const selection = new Selection(vet, { tags: options.tags, isForOthersCode });
  const planned = await plan(katas, selection, options);

  let machineFault: string | undefined;
  function judge(scenarios: Scenario[], kata: Kata, rules: Rules): Promise<Map<Scenario, Outcome>> {
    if (!options.subject) return runOnReference(scenarios, kata, rules);
    return using(openSubject(kata, options.subject), async (host) => {
      const outcomes = await runOnSubject(scenarios, kata, rules, host);
      machineFault = host.machineFault;
      return outcomes;
    });
  }

  const results = new Map<Scenario, ScenarioResult>();
  for (const [kata, scenarios] of groupBy(planned, (scenario) => vet.kataOf(scenario))) {
    const outcomes = kata && (await judge(scenarios, kata, rulesOf(kata, options.rules)));
    for (const scenario of scenarios) {
      results.set(scenario, resultOf(scenario, kata, outcomes?.get(scenario)));
    }
  }
  return {
    scenarios: planned.flatMap((s) => results.get(s) ?? []),
    setAside: selection.setAside,
    judged: isForOthersCode ? 'implementation' : 'reference',
    machineFault,
  };
}

async function plan(
  katas: readonly Kata[],
  selection: Selection,
  options: RunOptions,
): Promise<Scenario[]> {
  const lines = katas.find((kata) => kata.lines)?.lines;
  let planned = selection.at(options.paths, lines);
  for (const kata of options.paths.length === 0 ? katas : []) {
    planned = planned.concat(await selection.bundled(kata, rulesOf(kata, options.rules)));
  }
  if (planned.length > 0) return planned;
  const [reason] = Object.keys(selection.setAside);
  const cause = reason
    ? `every scenario is ${reason}`
    : `no scenario matches --tags "${options.tags}"`;
  throw new InputError(`Nothing to run: ${cause}.`);
}
