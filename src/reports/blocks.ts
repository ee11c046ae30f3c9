import { renderDiagnosis } from '../judge/hunt/describe';
import type { Diagnosis } from '../judge/hunt/finding';
import type { ScenarioResult } from '../judge/result';
import type { RunResult } from '../judge/run';
import { keepingUndefined, undefinedStepsIn } from '../judge/undefined-steps';
import { groupBy, itemAt, remember } from '../support/collections';
import { count, oneLine } from '../support/text';
import { titleOf } from './summary';

/** One thing to mend, told by the shortest of the scenarios that it spoils. */
export interface Block {
  readonly heading: string;
  readonly message: string;
  readonly scenarios: readonly [ScenarioResult, ...ScenarioResult[]];
  /** Where the fault is in the code. */
  readonly diagnosis?: Diagnosis;
}

/** Faults of scenarios come first, then code that did not run, and then each cause in the code. */
export function blocksOf({
  scenarios,
  causes = [],
}: Pick<RunResult, 'scenarios'> & Partial<RunResult>): Block[] {
  const ofCauses = causes.map(({ scenarios: indices, difference, ...diagnosis }): Block => {
    const alike = indices.map((at) => itemAt(scenarios, at)) as [ScenarioResult];
    const [shortest] = alike;
    const share = alike.length > 1 ? ` (${count(alike.length, 'scenario')}). The shortest is` : ':';
    const earlier = difference && `The scenario does not check that:\n\n${difference}`;
    return {
      heading: `${oneLine(diagnosis.title)}${share} ${titleOf(shortest)}`,
      message: [shortest.message, earlier].filter(Boolean).join('\n'),
      scenarios: alike,
      diagnosis,
    };
  });
  const explained = new Set(ofCauses.flatMap((block) => block.scenarios));
  const others = scenarios.filter((one) => one.verdict !== 'passed' && !explained.has(one));
  return [...withoutRepeats(others).map(plainBlockOf), ...ofCauses];
}

/** A reason not to run is given once, and so is each undefined step. */
function withoutRepeats(
  results: readonly ScenarioResult[],
): [ScenarioResult, ...ScenarioResult[]][] {
  const firstWith = new Map<string, ScenarioResult>();
  const groups = groupBy(results, (result) => {
    const { verdict, message = '' } = result;
    const reasons = verdict === 'not-run' ? [message] : undefinedStepsIn(message);
    const firsts = reasons.map((reason) => remember(firstWith, reason, () => result));
    return firsts.includes(result) ? result : (firsts[0] ?? result);
  });
  return [...groups].map(([first, [, ...others]]) => {
    const isNew = (step: string): boolean => firstWith.get(step) === first;
    return [{ ...first, message: keepingUndefined(first.message ?? '', isNew) }, ...others];
  });
}

export function plainBlockOf(alike: [ScenarioResult, ...ScenarioResult[]]): Block {
  const [first] = alike;
  const { verdict, message = '' } = first;
  const more =
    alike.length > 1
      ? `, and so ${alike.length === 2 ? 'is' : 'are'} ${alike.length - 1} more`
      : '';
  const heading =
    verdict === 'not-run' && alike.length > 1
      ? `${count(alike.length, 'scenario')} not run`
      : titleOf(first) + (verdict === 'failed' ? '' : `  (${verdict}${more})`);
  return { heading, message, scenarios: alike };
}

export function textOf({ message, diagnosis }: Block): string {
  return [message, diagnosis && renderDiagnosis(diagnosis)].filter(Boolean).join('\n\n');
}
