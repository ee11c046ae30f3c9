import type { Host } from '../../hosts/protocol';
import type { Kata } from '../../katas/kata';
import { distinctBy, itemAt } from '../../support/collections';
import { isFault } from '../../support/errors';
import { runAlone, runUnmarked } from '../batch/alone';
import { runBatch } from '../batch/recording';
import { symptomsOf } from '../hunt/faults';
import { findingOf, type Finding } from '../hunt/finding';
import type { Games, Play } from '../hunt/games';
import type { Hunt, Hunter } from '../hunt/hunter';
import { shown } from '../hunt/telling';
import type { Judgement } from '../judgement';
import type { Locator } from '../locate/locator';
import type { Column, StoredFinding } from './comparison';
import { shortestWithin, type Plan, type PlannedCase } from './plan';

const HIDDEN_NOT_RUN = 'A hidden scenario was not run, as for want of a member.';
const CLASSMATES_NOT_RUN = "Some of the classmates' cases were not run. They give no marks.";

/** Runs all the cases on one implementation after another. */
export class Examiner {
  private readonly valid: PlannedCase[];
  private readonly disputed: PlannedCase[];

  constructor(
    private readonly kata: Kata,
    private readonly games: Games,
    private readonly plan: Plan,
    /** How many moves of each implementation's failures are played again, one by one. */
    private readonly replayedMoves: number,
    private readonly hunter: Hunter | undefined,
  ) {
    // As in run, hidden scenarios come after the other marked ones.
    const turnOf = ({ isMarked, isHidden }: PlannedCase): number =>
      isMarked ? Number(isHidden) : 2;
    this.valid = plan.cases.filter(({ valid }) => valid).sort((a, b) => turnOf(a) - turnOf(b));
    this.disputed = plan.cases.filter(({ valid }) => !valid);
  }

  /** What counts is run first, so that nothing else can sway it. */
  async examine(name: string, host: Host, locator?: Locator): Promise<Column> {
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
    const replayed = await this.play(shortestWithin(failed, this.replayedMoves), host);
    const hunt = await this.hunter?.hunt(host, locator);
    const findings = hunt ? await this.findingsOf(hunt, judgements, host) : [];
    await judge(this.disputed, runBatch);
    return {
      name,
      verdicts: judgements.map(({ verdict }) => verdict.charAt(0)).join(''),
      ...this.reasons(judgements, new Set(this.plan.suites.get(name))),
      remarks: host.remarks?.length ? [...host.remarks] : undefined,
      isUnjudged: host.isUnjudged === true || undefined,
      replays: this.replaysOf(replayed),
      shortest: await this.retell(replayed, hunt),
      findings,
      houseRules: hunt?.result.houseRules ?? [],
    };
  }

  private reasons(
    judgements: readonly Judgement[],
    own: ReadonlySet<PlannedCase>,
  ): Pick<Column, 'whyNotRun' | 'failures'> {
    const failures: Column['failures'] = {};
    const whyNotRun = new Set<string>();
    for (const planned of this.valid) {
      const { index, isLine, isHidden, isMarked } = planned;
      const judgement = itemAt(judgements, index);
      const { verdict, observed } = judgement;
      if (verdict === 'not-run') {
        // The student reads the reason, and it may quote the scenario's values.
        const { message = '' } = judgement;
        const isOpen = whyNotRun.has(message) || (isMarked ? !isHidden : own.has(planned));
        whyNotRun.add(isOpen ? message : isHidden ? HIDDEN_NOT_RUN : CLASSMATES_NOT_RUN);
      }
      // A line's last observation takes less room than the boards that would be drawn from it.
      else if (verdict !== 'passed')
        failures[index] =
          isLine && observed && Object.keys(observed).length > 1
            ? observed
            : (judgement.message ?? '');
    }
    return { whyNotRun: [...whyNotRun], failures };
  }

  private async play(cases: readonly PlannedCase[], host: Host): Promise<Replayed> {
    const plays = await this.games.playMoves(
      cases.map(({ moves }) => moves ?? []),
      host,
    );
    return plays.map((play, at) => [play, itemAt(cases, at)]);
  }

  private replaysOf(replayed: Replayed): Column['replays'] {
    const replays: Column['replays'] = {};
    for (const [{ trace, divergence }, { index }] of replayed) {
      if (!divergence) continue;
      const sights = trace.slice(divergence.at).map((seen) => shown(this.kata.gameplay, seen));
      replays[index] = { at: divergence.at, sights };
    }
    return replays;
  }

  /** It is for the student, so a hidden case is never retold, and a marked one comes before a classmate's. */
  private async retell(replayed: Replayed, hunt?: Hunt): Promise<Column['shortest']> {
    const explained = await hunt?.attribute(replayed.map(([play]) => play));
    const left = replayed.flatMap(([play, planned]) =>
      planned.isHidden || explained?.has(play)
        ? []
        : symptomsOf([play]).map((symptom) => ({ symptom, planned })),
    );
    left.sort(
      (a, b) =>
        Number(b.planned.isMarked) - Number(a.planned.isMarked) || a.symptom.at - b.symptom.at,
    );
    const oneOfEachKind = distinctBy(left, ({ symptom }) => symptom.manner || symptom.observable);
    return oneOfEachKind.map(({ symptom, planned }) => ({
      ...stored(findingOf(this.kata.gameplay, symptom)),
      case: planned.index,
    }));
  }

  private async findingsOf(hunt: Hunt, judgements: readonly Judgement[], host: Host) {
    const { findings } = hunt.result;
    if (findings.length === 0) return [];
    const failed = this.valid.filter(
      ({ isMarked, isHidden, moves, index }) =>
        isMarked && !isHidden && moves && isFault(itemAt(judgements, index).verdict),
    );
    const played = await this.play(failed, host);
    const causes = await hunt.attribute(played.map(([play]) => play));
    return findings.map((one) => ({
      ...stored(one),
      cases: played.flatMap(([play, { index }]) => (causes.get(play) === one ? index : [])),
    }));
  }
}

/** Cases with the same moves share one play. */
type Replayed = readonly (readonly [Play, PlannedCase])[];

function stored(finding: Finding): StoredFinding {
  return Object.assign({ ...finding }, { gherkin: undefined });
}
