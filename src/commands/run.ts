import { marksOf } from '../judge/marks';
import { Referee } from '../judge/referee';
import { markingOf, resultOf, type ScenarioResult } from '../judge/result';
import { addedToHandout } from '../judge/selection/handed-out';
import { Selection, type SetAside } from '../judge/selection/selection';
import type { Rules } from '../katas/house-rules';
import type { Kata } from '../katas/kata';
import type { Cause, Diagnosis } from '../model/cause';
import type { Scenario } from '../model/scenario';
import { proveSolution } from '../proof/solution';
import { groupBy } from '../support/collections';
import { InputError } from '../support/errors';
import { judgeLive, type Judging } from './judge-live';

export interface RunOptions extends Judging {
  /** The katas that the scenarios may be for. */
  readonly katas: readonly Kata[];
  readonly paths: readonly string[];
  /** Run beside the kata's own suite, where there are no `paths`. */
  readonly extraPaths?: readonly string[];
  readonly rules: Rules;
}

/** A cause as the reports of a run give it. */
export interface RunCause extends Diagnosis {
  /** By index, shortest first. There are none where only the hunt has met the fault. */
  readonly scenarios: number[];
  /** Where the first of them goes wrong, if that is before the step that notices. Without one: where `scenario` does. */
  readonly difference?: string;
  /** Where it has no scenarios: one that shows it, ready to paste. */
  readonly scenario?: string;
  /** In a kata of calls: the shortest failure, as calls in the code's own language. */
  readonly example?: string;
}

export interface RunResult {
  readonly scenarios: ScenarioResult[];
  readonly setAside: SetAside;
  readonly judged: 'reference' | 'implementation';
  /** What --impl or --command said. */
  readonly implementation?: string;
  /** The faults of that code. Those that cost marks come first. */
  readonly causes: RunCause[];
  /** Such as which of its files were judged, where there was a choice. */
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
      if (!subject || !referee.kata.reference.isWithheld) await proveSolution(referee);
    const planned = await plan(referees, selection, options);
    const isInstructors = options.isMarking === true || Boolean(options.extraPaths?.length);
    const byReferee = groupBy(planned, (scenario) => selection.refereeOf(scenario));
    const studentsOwn = new Set(
      [...byReferee].flatMap(([referee, scenarios]) =>
        referee && !isInstructors ? addedToHandout(scenarios, referee) : [],
      ),
    );
    for (const [referee, scenarios] of byReferee) {
      const judged = referee && (await judgeLive(scenarios, referee, { ...options, studentsOwn }));
      causes.push(...(judged?.causes ?? []));
      remarks.push(...(judged?.remarks ?? []));
      for (const one of scenarios)
        results.set(one, resultOf(one, referee?.kata, judged?.judgements.get(one)));
    }
    // As in compare, an invalid scenario is worth nothing to anybody.
    const marks = marksOf(
      planned.filter((one) => results.get(one)?.verdict !== 'invalid' && !studentsOwn.has(one)),
    );
    if (studentsOwn.size > 0)
      remarks.push(
        `You wrote ${studentsOwn.size} of these scenarios yourself. Your own scenarios give no marks.`,
      );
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
      causes: causes.map((cause) => asRunCause(cause, indices)),
    };
  } finally {
    await Promise.all(referees.map((referee) => referee.close()));
  }
}

function asRunCause(cause: Cause, indices: ReadonlyMap<Scenario, number>): RunCause {
  const { title, rule, mistake, hint, isForgiven, scenario, difference, earlier, call } = cause;
  const { where, lines, mark, what, evidence } = cause;
  const pointer = { where, lines, mark, what, evidence };
  const scenarios = cause.scenarios.flatMap((one) => indices.get(one) ?? []);
  const shown = scenarios.length > 0 ? { difference: earlier } : { difference, scenario };
  const example = call === undefined ? undefined : difference;
  return { title, rule, mistake, hint, isForgiven, ...pointer, scenarios, ...shown, example };
}

async function plan(
  referees: Referee[],
  selection: Selection,
  { paths, extraPaths = [], tags }: RunOptions,
): Promise<Scenario[]> {
  let planned: Scenario[] = [];
  for (const referee of paths.length === 0 ? referees : [])
    planned = planned.concat(await selection.bundled(referee));
  planned = planned.concat(await selection.at(paths, extraPaths));
  selection.refuseUnknownTags();
  if (planned.length > 0) return planned;
  const [reason] = Object.keys(selection.setAside);
  const otherwise =
    tags === undefined ? 'the kata has no features' : `no scenario matches --tags "${tags}"`;
  throw new InputError(`Nothing to run: ${reason ? `every scenario is ${reason}` : otherwise}.`);
}
