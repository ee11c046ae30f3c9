import { alone } from '../hosts/protocol';
import type { Rules } from '../katas/house-rules';
import type { Kata } from '../katas/kata';
import { isHidden } from '../scenarios/hidden';
import type { Scenario } from '../scenarios/scenario';
import { groupBy, using } from '../support/collections';
import { InputError } from '../support/errors';
import { advise, type Advice } from './advice';
import type { Cause } from './cause';
import { causesOf } from './causes';
import { runLive } from './cucumber/run-live';
import { openLiveReference } from './cucumber/world';
import type { Subject } from './implementation';
import type { Judgement } from './judgement';
import { marksOf } from './marks';
import { remarksOnRules } from './other-rules';
import { proveSolution } from './proof';
import { Referee } from './referee';
import { markingOf, resultOf, type ScenarioResult } from './result';
import { Selection, type SetAside } from './selection';

export interface RunOptions {
  /** The katas that the scenarios may be for. */
  readonly katas: readonly Kata[];
  readonly paths: readonly string[];
  /** Run beside the kata's own suite, where there are no `paths`. */
  readonly extraPaths?: readonly string[];
  readonly tags?: string;
  /** The result is a mark, so no scenario may be wrong. */
  readonly isMarking?: boolean;
  readonly rules: Rules;
  /** Someone's code to judge in place of the reference. */
  readonly subject?: Subject;
}

export interface RunResult {
  readonly scenarios: ScenarioResult[];
  readonly setAside: SetAside;
  readonly judged: 'reference' | 'implementation';
  /** What --impl or --command said. */
  readonly implementation?: string;
  /** The faults of that code, with their scenarios by index. */
  readonly causes: Cause<number>[];
  /** Which of its files were judged, where there was a choice. */
  readonly remarks: readonly string[];
}

/** Runs the given scenarios, or else the bundled suites. */
export async function run(options: RunOptions): Promise<RunResult> {
  const { katas, rules, subject, tags } = options;
  const referees = await Promise.all(katas.map((kata) => Referee.of(kata, rules)));
  const selection = new Selection(referees, { tags, isForOthersCode: subject !== undefined });
  const results = new Map<Scenario, ScenarioResult>();
  const causes: Cause[] = [];
  const remarks: string[] = [];
  try {
    for (const referee of referees)
      if (!subject || !referee.kata.isHandout) await proveSolution(referee);
    const planned = await plan(referees, selection, options);
    for (const [referee, scenarios] of groupBy(planned, (scenario) =>
      selection.refereeOf(scenario),
    )) {
      const judged = referee && (await judge(scenarios, referee, options));
      causes.push(...(judged?.causes ?? []));
      remarks.push(...(judged?.remarks ?? []));
      for (const one of scenarios)
        results.set(one, resultOf(one, referee?.kata, judged?.judgements.get(one)));
    }
    // As in compare, an invalid scenario is worth nothing to anybody.
    const marks = marksOf(planned.filter((one) => results.get(one)?.verdict !== 'invalid'));
    const indices = new Map(planned.map((one, at) => [one, at]));
    return {
      scenarios: planned.map((one) => ({
        ...(results.get(one) as ScenarioResult),
        ...markingOf(one, marks.get(one) ?? 0),
      })),
      setAside: selection.setAside,
      judged: subject ? 'implementation' : 'reference',
      implementation: subject?.name,
      remarks,
      causes: causes.map((cause) => ({
        ...cause,
        scenarios: cause.scenarios.flatMap((one) => indices.get(one) ?? []),
      })),
    };
  } finally {
    await Promise.all(referees.map((referee) => referee.close()));
  }
}

function judge(
  scenarios: Scenario[],
  referee: Referee,
  options: RunOptions,
): Promise<{ judgements: Map<Scenario, Judgement>; causes: Cause[]; remarks?: readonly string[] }> {
  const { subject, tags } = options;
  // Last, so that code cannot keep what it saw in one and print it in another.
  const hiddenLast = scenarios.toSorted((a, b) => Number(isHidden(a)) - Number(isHidden(b)));
  return using(subject?.open() ?? openLiveReference(referee.kata, referee.rules), async (host) => {
    const judgements = await runLive(hiddenLast, referee.wordings, alone(host));
    // Any report of it would read as a zero, and that would be the student's loss.
    if (host.machineFault !== undefined) throw new InputError(host.machineFault);
    const advice: Map<Scenario, Advice> = subject
      ? await advise(judgements, referee, options)
      : judgements;
    const wrong = [...advice].flatMap(([one, { verdict, accusesCode }]) =>
      verdict === 'failed' && !accusesCode ? one : [],
    );
    const { causes, remarks } = await using(subject?.locator(), (locator) =>
      causesOf(advice, referee, { host, locator, tags }),
    );
    for (const [scenario, remark] of [...remarks, ...(await remarksOnRules(wrong, referee))]) {
      const { verdict, message } = advice.get(scenario) as Advice;
      advice.set(scenario, { verdict, message: `${message}\n${remark}`.trimEnd() });
    }
    return { judgements: advice, causes, remarks: host.remarks };
  });
}

async function plan(
  referees: Referee[],
  selection: Selection,
  { paths, extraPaths = [], tags }: RunOptions,
): Promise<Scenario[]> {
  let planned: Scenario[] = [];
  for (const referee of paths.length === 0 ? referees : [])
    planned = planned.concat(await selection.bundled(referee));
  planned = planned.concat(selection.at([...paths, ...extraPaths]));
  selection.refuseUnknownTags();
  if (planned.length > 0) return planned;
  const [reason] = Object.keys(selection.setAside);
  const otherwise =
    tags === undefined ? 'the kata has no features' : `no scenario matches --tags "${tags}"`;
  throw new InputError(`Nothing to run: ${reason ? `every scenario is ${reason}` : otherwise}.`);
}
