import type { Play } from '../judge/games/games';
import { contrast } from '../judge/games/telling';
import type { Telling } from '../katas/gameplay';
import type { Cause, Finding } from '../model/cause';
import { PLAIN_DIALECT } from '../model/dialect';
import { NOWHERE, pointAlike } from '../model/pointer';
import type { Scenario } from '../model/scenario';
import { HIDDEN_TAG, isHidden } from '../scenarios/hidden';
import { writeScenario } from '../scenarios/write-gherkin';
import { groupBy } from '../support/collections';
import type { Json } from '../support/json';
import type { Attribution } from './attribution';
import { endOf, type Failure, type Judged } from './failure';
import type { HuntedFault } from './hunt/explainer';
import { symptomsOf } from './hunt/faults';
import { findingOf, titleOf } from './hunt/finding';
import type { Inspection } from './inspection';
import { withRulesOf } from './rules';
import type { Group, StepCauses } from './step-causes';

/** Each hang or crash takes a while to see again. */
const HALTS_REPLAYED = 3;

/** A cause, while failures are still being added to it. */
interface Entry {
  finding: Finding;
  readonly hunted?: HuntedFault;
  readonly failures: Failure[];
  readonly isBreach?: boolean;
}

/** Files each failed scenario under its cause: a fault that the hunt has found, or else one of its own. */
export class CauseList {
  private readonly entries: Entry[];

  constructor(
    private readonly inspection: Inspection,
    private readonly hunted: readonly HuntedFault[],
    private readonly attribution: Attribution,
    private readonly stepCauses: StepCauses,
  ) {
    this.entries = hunted.map((fault) => ({ finding: fault.finding, hunted: fault, failures: [] }));
  }

  async add(judged: readonly Judged[]): Promise<void> {
    const byRule = groupBy(
      this.inOrder(judged),
      ({ judgement }) => judgement.outcome?.breach?.title,
    );
    const shortestFirst = byRule.get(undefined) ?? [];
    for (const [title, failures] of byRule) if (title !== undefined) this.addBreach(failures);
    const failures = this.hunted.length > 0 ? await this.replay(shortestFirst) : shortestFirst;
    const left = this.without(await this.attribution.sure(failures), failures);
    for (const { failures: alike, pointer, culprit } of await this.stepCauses.groupsOf(left)) {
      const isPlaced = pointer.where.length > 0;
      const described = await this.attribution.described(alike);
      // The scenarios may show the place where the hunt could not.
      for (const entry of this.entries.filter(
        ({ hunted }) => hunted && [...described.values()].includes(hunted),
      ))
        if (isPlaced && entry.finding.where.length === 0 && !isHidden(alike[0].scenario))
          entry.finding = { ...entry.finding, ...pointer };
      const rest = this.without(described, alike);
      const [first, ...others] = isPlaced
        ? rest
        : this.without(await this.attribution.likely(rest), rest);
      if (first) await this.addGroup({ failures: [first, ...others], pointer, culprit });
    }
  }

  /** Files those that are explained, and gives the rest. */
  private without(explained: Map<Failure, HuntedFault>, failures: readonly Failure[]): Failure[] {
    for (const [failure, fault] of explained)
      this.entries.find(({ hunted }) => hunted === fault)?.failures.push(failure);
    return failures.filter((failure) => !explained.has(failure));
  }

  /** Those that fail open scenarios, then those that fail hidden ones, and then those that only the hunt has met. */
  causes(): Cause[] {
    const all = this.entries.map((entry) => ({ ...entry, failures: this.inOrder(entry.failures) }));
    const firsts = this.inOrder(all.flatMap(({ failures }) => failures.slice(0, 1)));
    const rankOf = ({ failures: [first] }: Entry): number =>
      first ? firsts.indexOf(first) : firsts.length;
    return all.sort((a, b) => rankOf(a) - rankOf(b)).map((entry) => this.causeOf(entry));
  }

  plays(): Map<Scenario, Play> {
    const failures = this.entries.flatMap((entry) => (entry.hunted ? entry.failures : []));
    return new Map(
      failures.flatMap(({ scenario, play }) => (play?.divergence ? [[scenario, play]] : [])),
    );
  }

  /** A rule about the source is broken whatever the code does, and its line is known. */
  private addBreach(failures: [Failure, ...Failure[]]): void {
    const { title = '', at } = failures[0].judgement.outcome?.breach ?? {};
    const same = this.entries.find(({ finding }) => finding.title === title);
    if (same) return void same.failures.push(...failures);
    const file = at && (this.inspection.readable?.nameOf(at) ?? at.file);
    const pointer =
      at && file !== undefined
        ? { where: [{ file, from: at.line, to: at.line }], lines: [at.text] }
        : NOWHERE;
    this.entries.push({
      finding: { ...this.asWritten(failures[0]), title, ...pointer },
      failures,
      isBreach: true,
    });
  }

  private async addGroup({ failures, pointer, culprit }: Group): Promise<void> {
    // A known mistake has been tried on these already, and does not fail them.
    const same = this.entries.find(
      ({ finding, isBreach }) =>
        finding.mistake === null && !isBreach && pointAlike(finding, pointer),
    );
    if (same) return failures.forEach((failure) => same.failures.push(failure));
    const told = pointer.slip ?? this.tellingOf(failures[0])?.title({ culprit });
    const finding = {
      ...(await this.exampleOf(failures[0])),
      title: told ?? this.stepCauses.titleOf(failures[0]),
      ...pointer,
    };
    this.entries.push({ finding, failures: [...failures] });
  }

  /** Its moves, where they alone go wrong, and else the scenario as it was written. */
  private async exampleOf(failure: Failure): Promise<Finding> {
    const { gameplay } = this.inspection.referee.kata;
    const { judgement } = failure;
    // A hang would take long to see again, and moves that hide their state show no more than the scenario.
    const isWorthPlaying = judgement.verdict === 'failed' && !gameplay.hidesState;
    const [{ play } = failure] =
      isWorthPlaying && !failure.play ? await this.replay([failure]) : [];
    const [symptom] = symptomsOf(isWorthPlaying && play ? [play] : []);
    return symptom ? findingOf(gameplay, symptom) : this.asWritten(failure);
  }

  private asWritten(failure: Failure): Finding {
    const { gameplay } = this.inspection.referee.kata;
    const { scenario, judgement } = failure;
    const telling = this.tellingOf(failure);
    const gherkin = {
      name: scenario.name,
      steps: scenario.steps,
      tags: isHidden(scenario) ? [HIDDEN_TAG] : [],
    };
    return {
      ...{ title: scenario.name, rule: null, mistake: null, hint: null, ...NOWHERE },
      moves: gameplay.listMoves(this.movesOf(failure) ?? [], scenario.steps),
      scenario: writeScenario(gherkin),
      difference: telling?.story ?? judgement.message ?? '',
      call: telling?.call,
      gherkin,
    };
  }

  /** A hang or a crash leaves no record of its own, and the scenario's moves must do. */
  private tellingOf(failure: Failure): Telling | undefined {
    const { referee, host } = this.inspection;
    const { verdict, outcome } = failure.judgement;
    const moves = verdict === 'failed' ? undefined : this.movesOf(failure);
    const lapse = outcome?.lapse ?? (moves && { moves, expected: {}, actual: { halt: verdict } });
    return lapse && referee.kata.gameplay.tell?.(lapse, host.dialect ?? PLAIN_DIALECT);
  }

  private causeOf({ finding, hunted, failures, isBreach }: Entry): Cause {
    const [first, ...others] = failures.filter(({ scenario }) => !isHidden(scenario));
    const scenarios = failures.map(({ scenario }) => scenario);
    const { kata, ownScenarios } = this.inspection.referee;
    const counts = hunted
      ? finding.rule
      : first && !isBreach
        ? this.stepCauses.ruleOf([first, ...others])
        : null;
    return {
      ...finding,
      title:
        hunted && first && counts === null && finding.call === undefined
          ? this.titleFor(hunted, first)
          : finding.title,
      rule: kata.gameplay.isToldByScenarios
        ? counts && withRulesOf(counts, scenarios, ownScenarios())
        : finding.rule,
      scenarios,
      earlier:
        hunted && first && finding.call === undefined ? this.earlierDifference(first) : undefined,
      isHunted: hunted !== undefined,
    };
  }

  /** A title with no rule tells of one move, which must be the scenario's too. */
  private titleFor({ finding, example }: HuntedFault, { play }: Failure): string {
    const { gameplay } = this.inspection.referee.kata;
    const [own] = symptomsOf(play ? [play] : []);
    const isAlike = own && titleOf(gameplay, own) === finding.title;
    return isAlike ? finding.title : titleOf(gameplay, example, { isOfManyMoves: true });
  }

  private earlierDifference(failure: Failure): string | undefined {
    const { play } = failure;
    return play?.divergence && play.divergence.at < play.game.moves.length
      ? contrast(this.inspection.referee.kata.gameplay, play.game, play.divergence)
      : undefined;
  }

  /** Plays each one that is a game again, move by move. */
  private async replay(failures: readonly Failure[]): Promise<Failure[]> {
    const { games, host, hunter } = this.inspection;
    let haltsLeft = HALTS_REPLAYED;
    const playable = failures.filter(
      (failure) =>
        this.movesOf(failure) && (failure.judgement.verdict === 'failed' || haltsLeft-- > 0),
    );
    const played = await games.playMoves(
      await Promise.all(
        playable.map(async (failure) => {
          const moves = this.movesOf(failure) ?? [];
          return (await hunter?.withReadings(moves)) ?? moves;
        }),
      ),
      host,
    );
    const plays = new Map(playable.map((failure, at) => [failure, played[at]]));
    return failures.map((failure) => ({ ...failure, play: plays.get(failure) }));
  }

  /** As far as it got. */
  private movesOf(failure: Judged): Json[] | undefined {
    return this.inspection.referee.recordUpTo(failure.scenario.steps, endOf(failure)).moves;
  }

  /** Shortest first, and hidden ones last. */
  private inOrder<T extends Judged>(some: readonly T[]): T[] {
    // Every .in file is one call.
    const typedIn = ({ scenario }: Judged): number => scenario.steps[0]?.docString?.length ?? 0;
    const lengthOf = ({ scenario }: Judged): number =>
      this.inspection.referee.record(scenario.steps).recording.conversation.calls;
    return some.toSorted(
      (a, b) =>
        Number(isHidden(a.scenario)) - Number(isHidden(b.scenario)) ||
        lengthOf(a) - lengthOf(b) ||
        typedIn(a) - typedIn(b),
    );
  }
}
