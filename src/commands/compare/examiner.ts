import { diagnose, type Diagnosed } from '../../diagnose/diagnose';
import { symptomsOf, type Symptom } from '../../diagnose/hunt/faults';
import { findingOf } from '../../diagnose/hunt/finding';
import type { Inspection } from '../../diagnose/inspection';
import type { Host } from '../../execution/host';
import { runAlone, runUnmarked } from '../../judge/batch/alone';
import { runBatch } from '../../judge/batch/recording';
import type { Play } from '../../judge/games/games';
import { shown } from '../../judge/games/telling';
import { inDialect, type Judgement } from '../../judge/judgement';
import type { Readable } from '../../judge/subject/subject';
import type { Cause, Finding } from '../../model/cause';
import type { Dialect } from '../../model/dialect';
import { flatten } from '../../model/outcome';
import { distinctBy, itemAt } from '../../support/collections';
import { hasNoWords, type Column, type StoredFinding } from './comparison';
import type { Examples } from './examples';
import { shortestWithin, type Plan, type PlannedCase } from './plan';

const HIDDEN_NOT_RUN =
  'A hidden scenario could not be run. The code may lack a function or a method that it needs.';
const CLASSMATES_NOT_RUN = "Some of the classmates' cases were not run. They give no marks.";

export type Means = Pick<Inspection, 'referee' | 'games' | 'hunter'>;

/** Runs all the cases on one implementation after another. */
export class Examiner {
  private readonly valid: PlannedCase[];
  private readonly disputed: PlannedCase[];

  constructor(
    private readonly means: Means,
    private readonly plan: Plan,
    private readonly examples: Examples,
    /** How many moves of each implementation's failures are played again, one by one. */
    private readonly replayedMoves: number,
  ) {
    // As in run, hidden scenarios come after the other marked ones.
    const turnOf = ({ isMarked, isHidden }: PlannedCase): number =>
      isMarked ? Number(isHidden) : 2;
    this.valid = plan.cases.filter(({ valid }) => valid).sort((a, b) => turnOf(a) - turnOf(b));
    this.disputed = plan.cases.filter(({ valid }) => !valid);
  }

  /** What counts is run first, so that nothing else can sway it. */
  async examine(name: string, host: Host, readable?: Readable): Promise<Column> {
    const judgements = new Array<Judgement>(this.valid.length + this.disputed.length);
    const judge = async (cases: PlannedCase[], run = runUnmarked): Promise<void> => {
      const judged = await run(
        cases.map(({ recording }) => recording),
        host,
      );
      cases.forEach(({ index }, at) => (judgements[index] = itemAt(judged, at)));
    };
    await judge(
      this.valid.filter(({ isMarked }) => isMarked),
      runAlone,
    );
    await judge(this.valid.filter(({ isMarked }) => !isMarked));
    const failed = this.valid.filter(({ index }) => judgements[index]?.verdict === 'failed');
    const replayable = shortestWithin(failed, this.replayedMoves);
    const replayed = await this.play(
      replayable.filter(({ isHidden }) => !isHidden),
      host,
    );
    const marked = this.valid.filter(({ isMarked }) => isMarked);
    const diagnosed = await diagnose(
      marked.map(({ scenario, index }) => ({ scenario, judgement: itemAt(judgements, index) })),
      { ...this.means, host, readable },
    );
    // Last, since this process is not renewed, and what the code answers before is shown to the student.
    const hidden = await this.play(
      replayable.filter(({ isHidden }) => isHidden),
      host,
    );
    const remarks = [...(host.remarks ?? []), ...diagnosed.remarks];
    await judge(this.disputed, runBatch);
    return {
      name,
      verdicts: judgements.map(({ verdict }) => verdict.charAt(0)).join(''),
      ...this.reasons(judgements, new Set(this.plan.suites.get(name)), host.dialect),
      remarks: remarks.length > 0 ? remarks : undefined,
      isUnjudged: host.isUnjudged === true || undefined,
      passesIgnoring: whatWouldPass(marked.map(({ index }) => itemAt(judgements, index))),
      replays: this.replaysOf([...replayed, ...hidden]),
      shortest: await this.retell(replayed, diagnosed, host.dialect),
      findings: this.findingsOf(diagnosed.causes, marked),
      houseRules: diagnosed.hunt?.houseRules ?? [],
    };
  }

  private reasons(
    judgements: readonly Judgement[],
    own: ReadonlySet<PlannedCase>,
    dialect: Dialect | undefined,
  ): Pick<Column, 'whyNotRun' | 'failures'> {
    const failures: Column['failures'] = {};
    const whyNotRun = new Set<string>();
    for (const planned of this.valid) {
      const { index, scenario, isHidden, isMarked } = planned;
      const judgement = itemAt(judgements, index);
      const { verdict, outcome } = judgement;
      if (verdict === 'not-run') {
        // The student reads the reason, and it may quote the scenario's values.
        const { message = '' } = judgement;
        const isOpen = whyNotRun.has(message) || (isMarked ? !isHidden : own.has(planned));
        whyNotRun.add(isOpen ? message : isHidden ? HIDDEN_NOT_RUN : CLASSMATES_NOT_RUN);
      }
      // A line's last observation takes less room than the boards that would be drawn from it.
      else if (verdict !== 'passed')
        failures[index] =
          scenario.isLine && outcome && Object.keys(outcome.observed ?? {}).length > 1
            ? flatten(outcome)
            : (inDialect(judgement, scenario, this.means.referee.kata.gameplay, dialect).message ??
              '');
    }
    return { whyNotRun: [...whyNotRun], failures };
  }

  private async play(cases: readonly PlannedCase[], host: Host): Promise<Replayed> {
    const plays = await this.means.games.playMoves(
      cases.map(({ moves }) => moves ?? []),
      host,
    );
    return plays.map((play, at) => [play, itemAt(cases, at)]);
  }

  private replaysOf(replayed: Replayed): Column['replays'] {
    const replays: Column['replays'] = {};
    for (const [{ trace, divergence }, { index }] of replayed) {
      if (!divergence) continue;
      const answers = trace
        .slice(divergence.at)
        .map((seen) => shown(this.means.referee.kata.gameplay, seen));
      replays[index] = { at: divergence.at, answers };
    }
    return replays;
  }

  /** Of the students' own cases, the shortest failure of each kind that shows something new. */
  private async retell(
    replayed: Replayed,
    { causes, lookingAlike }: Diagnosed,
    dialect: Dialect | undefined,
  ): Promise<Column['shortest']> {
    const unmarked = replayed.filter(([, { isMarked }]) => !isMarked);
    const explained = await lookingAlike(unmarked.map(([play]) => play));
    const left = unmarked.flatMap(([play, planned]) =>
      explained.has(play) ? [] : symptomsOf([play]).map((symptom) => ({ symptom, planned })),
    );
    const kindOf = ({ stoppedBy, observable }: Symptom) => stoppedBy || observable;
    const unexplained = new Set(
      causes.flatMap(({ isHunted, scenarios }) => (isHunted ? [] : scenarios)),
    );
    const told = symptomsOf(
      replayed.flatMap(([play, { scenario }]) => (unexplained.has(scenario) ? play : [])),
    );
    const kindsTold = new Set(told.map(kindOf));
    left.sort((a, b) => a.symptom.at - b.symptom.at);
    return distinctBy(left, ({ symptom }) => kindOf(symptom))
      .filter(({ symptom }) => !kindsTold.has(kindOf(symptom)))
      .map(({ symptom, planned }) => {
        const finding = findingOf(this.means.referee.kata.gameplay, symptom, { dialect });
        return { ...this.stored(finding, hasNoWords(finding)), case: planned.index };
      });
  }

  /** They are for the student, so a cause that only hidden scenarios show is left out. */
  private findingsOf(causes: readonly Cause[], marked: readonly PlannedCase[]): StoredFinding[] {
    const open = new Map(
      marked.flatMap(({ scenario, index, isHidden }) => (isHidden ? [] : [[scenario, index]])),
    );
    return causes.flatMap((cause) => {
      const cases = cause.scenarios.flatMap((scenario) => open.get(scenario) ?? []);
      if (!cause.isHunted && cases.length === 0) return [];
      return { ...this.stored(cause, cause.isHunted && !cause.isForgiven), cases };
    });
  }

  /** With `couldBeMarked`, its example is kept for found.feature. */
  private stored(finding: Finding, couldBeMarked: boolean): StoredFinding {
    const steps = couldBeMarked ? this.examples.add(finding.gherkin.steps) : undefined;
    const notKept = {
      gherkin: undefined,
      scenarios: undefined,
      earlier: undefined,
      isHunted: undefined,
    };
    return Object.assign({ ...finding, steps }, notKept);
  }
}

function whatWouldPass(judgements: readonly Judgement[]): string[] | undefined {
  const needs = judgements.flatMap(({ verdict, outcome }) =>
    verdict === 'passed' ? [] : [outcome?.passesIgnoring],
  );
  return needs.length > 0 && needs.every((one) => one !== undefined)
    ? [...new Set(needs.flat())]
    : undefined;
}

/** Cases with the same moves share one play. */
type Replayed = readonly (readonly [Play, PlannedCase])[];
