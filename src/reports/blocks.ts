import type { RunResult } from '../commands/run';
import { rounded, totalOf } from '../judge/marks';
import type { ScenarioResult } from '../judge/result';
import type { Diagnosis } from '../model/cause';
import { describeUndefined } from '../model/scenario';
import { groupBy, itemAt, remember } from '../support/collections';
import { count, indent, oneLine } from '../support/text';
import { describePasting, renderDiagnosis } from '../web/cause-text';
import { titleOf } from './summary';

/** One thing to mend, told by the shortest of the scenarios that it spoils. */
export interface Block {
  readonly heading: string;
  readonly message: string;
  /** There are none where only the hunt has met the fault. */
  readonly scenarios: readonly ScenarioResult[];
  /** Where the fault is in the code. */
  readonly diagnosis?: Diagnosis;
  /** What comes after that. */
  readonly footer?: string;
}

/** Faults of scenarios come first, then code that did not run, and then each cause in the code. */
export function blocksOf({
  scenarios,
  causes = [],
}: Pick<RunResult, 'scenarios'> & Partial<RunResult>): Block[] {
  const ofCauses = causes.map(
    ({ scenarios: indices, difference, scenario = '', example, ...diagnosis }): Block => {
      const alike = indices.map((at) => itemAt(scenarios, at));
      const [shortest] = alike;
      if (example !== undefined) return blockOfCalls(diagnosis, example, alike, scenario);
      if (!shortest) {
        const message = `${difference}\n\n${describePasting(scenario, diagnosis)}\n${indent(scenario)}`;
        return {
          heading: `${oneLine(diagnosis.title)} (found by the hunt)`,
          message,
          scenarios: [],
          diagnosis,
        };
      }
      const share =
        alike.length > 1 ? ` (${count(alike.length, 'scenario')}). The shortest is` : ':';
      const earlier = difference && `The scenario does not check that:\n\n${difference}`;
      return {
        heading: `${oneLine(diagnosis.title)}${share} ${titleOf(shortest)}`,
        message: [shortest.message, earlier].filter(Boolean).join('\n'),
        scenarios: alike,
        diagnosis,
      };
    },
  );
  const explained = new Set(ofCauses.flatMap((block) => block.scenarios));
  const others = scenarios.filter((one) => one.verdict !== 'passed' && !explained.has(one));
  return [...withoutRepeats(others).map(plainBlockOf), ...ofCauses];
}

/** It leads with the call, then says when that happens and where to look, and names the scenarios last. */
function blockOfCalls(
  diagnosis: Diagnosis,
  example: string,
  scenarios: ScenarioResult[],
  toPaste: string,
): Block {
  const [shortest] = scenarios;
  const cost = shortest
    ? `${count(scenarios.length, 'scenario')}, ${count(rounded(totalOf(scenarios).of), 'mark')}`
    : 'found by the hunt';
  const footer = shortest
    ? `${scenarios.length > 1 ? 'The shortest scenario that it fails is' : 'It fails'} ${titleOf(shortest)}\n${indent(shortest.message ?? '')}`
    : `${describePasting(toPaste, diagnosis)}\n${indent(toPaste)}`;
  return {
    heading: `${oneLine(diagnosis.title)} (${cost})`,
    message: example,
    scenarios,
    diagnosis,
    footer,
  };
}

/** A reason not to run is given once, and so is each undefined step. */
function withoutRepeats(
  results: readonly ScenarioResult[],
): [ScenarioResult, ...ScenarioResult[]][] {
  const firstWith = new Map<string, ScenarioResult>();
  const groups = groupBy(results, (result) => {
    const { verdict, message = '', undefinedSteps } = result;
    const reasons =
      verdict === 'not-run' ? [message] : (undefinedSteps?.steps.map(({ text }) => text) ?? []);
    const firsts = reasons.map((reason) => remember(firstWith, reason, () => result));
    return firsts.includes(result) ? result : (firsts[0] ?? result);
  });
  return [...groups].map(([first, [, ...others]]) => {
    if (!first.undefinedSteps) return [first, ...others];
    const steps = first.undefinedSteps.steps.filter(({ text }) => firstWith.get(text) === first);
    return [
      { ...first, message: describeUndefined({ ...first.undefinedSteps, steps }) },
      ...others,
    ];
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

export function textOf({ message, diagnosis, footer }: Block): string {
  const told = [message, diagnosis && renderDiagnosis(diagnosis)]
    .filter(Boolean)
    .join(footer === undefined ? '\n\n' : '\n');
  return footer === undefined ? told : `${told}\n\n${footer}`;
}
