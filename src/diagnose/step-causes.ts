import type { Wording } from '../judge/cucumber/wordings';
import type { Vocabulary } from '../judge/vocabulary';
import { NOWHERE, type Pointer } from '../model/pointer';
import { groupBy, itemAt, once, spread } from '../support/collections';
import { formatNumber, quote } from '../support/text';
import { endOf, sampleFrom, stopIn, wordingsIn, type Failure, type Judged } from './failure';
import { describeStop } from './hunt/finding';
import { signsIn, WRONG_SAMPLES, type Clues } from './locate/clues';
import { NOT_LOCATED, type Located, type Locator } from './locate/locator';
import type { Sample } from './locate/sample';

const RIGHT_SAMPLES = 40;

const hasPassed = ({ judgement }: Judged): boolean => judgement.verdict === 'passed';

type Failures = [Failure, ...Failure[]];

/** Failures that have one cause, and where that lies. */
export interface Group {
  readonly failures: Failures;
  readonly pointer: Pointer;
  readonly culprit?: string;
}

/** Sorts failures that no hunt accounts for, by the scenarios alone. */
export class StepCauses {
  constructor(
    private readonly vocabulary: Vocabulary,
    /** Those that are not hidden. */
    private readonly judged: readonly Judged[],
    private readonly locator: Locator | undefined,
    private readonly rightInHunt: () => Sample[] = () => [],
  ) {}

  /** The failures come shortest first. Those that fail alike are one group, unless the lines show two faults. */
  async groupsOf(failures: readonly Failure[]): Promise<Group[]> {
    const kinds = [...groupBy(failures, (one) => this.kindOf(one)).values()];
    const located = await this.locate(kinds);
    const groups: Group[] = [];
    for (const [at, alike] of kinds.entries())
      groups.push(...(await this.split(alike, itemAt(located, at))));
    return groups;
  }

  /** Failures of one kind stop at the same place, or at a step with the same wording. */
  private kindOf(failure: Failure): string {
    const { verdict, outcome } = failure.judgement;
    return `${verdict} ${outcome?.thrown?.where || [outcome?.thrown?.types[0], outcome?.summary, this.lastWording(failure)?.pattern].join()}`;
  }

  titleOf(failure: Failure): string {
    const { scenario, judgement } = failure;
    const step = scenario.steps[endOf(failure)] ?? scenario.steps.at(-1);
    // A program's check says nothing of what has led to it.
    const isRun = this.vocabulary.record(scenario.steps).driver !== undefined;
    const occasion = isRun ? '' : scenario.isLine ? 'in a line' : `at ${quote(step?.text ?? '')}`;
    const { verdict, outcome } = judgement;
    if (outcome?.summary !== undefined) return `The code ${outcome.summary}`;
    return verdict === 'failed' && !outcome?.thrown
      ? `The code goes wrong ${occasion}`
      : describeStop({ ...outcome, halt: verdict }, occasion);
  }

  /** Completes "the code is ...". It counts these failures alone, among the scenarios that come to the same step. */
  ruleOf(failures: Failures): string | null {
    const [first] = failures;
    const wording = this.lastWording(first);
    const { thrown, summary } = first.judgement.outcome ?? {};
    if (!wording || thrown || summary !== undefined) return null;
    const all = this.judged.filter((one) => wordingsIn(one, this.vocabulary).includes(wording));
    const way = all.length - all.filter(hasPassed).length > failures.length ? 'in this way ' : '';
    return all.length > 1
      ? `wrong ${way}in ${formatNumber(failures.length)} of ${formatNumber(all.length)} scenarios that come to ${quote(wording.pattern.replace(/\{\w+\}/g, '…'))}`
      : null;
  }

  /** One check can notice several faults, so what the place does not account for is looked into again. */
  private async split(
    alike: Failures,
    { pointer, culprit, accountsFor }: Located,
  ): Promise<Group[]> {
    if (alike.length === 1 || stopIn(alike[0]) !== '')
      return [{ failures: alike, pointer, culprit }];
    const answers = await accountsFor?.(alike.map((one) => sampleFrom(one, this.vocabulary)));
    const isPlaced = pointer.where.length > 0;
    const rest = isPlaced
      ? alike.filter((_, at) => answers?.includes(true) && !answers[at])
      : alike;
    const parts = [...groupBy(rest, (one) => this.lastAction(one)).values()];
    const located = isPlaced || parts.length > 1 ? await this.locate(parts) : [];
    const pointers = new Map(
      parts.flatMap((part, at) => part.map((one) => [one, located[at]?.pointer ?? NOWHERE])),
    );
    const byPlace = groupBy(alike, (one) => pointers.get(one) ?? pointer);
    return [...byPlace].map(([place, failures]) => ({
      failures,
      pointer: place,
      culprit: place === pointer ? culprit : undefined,
    }));
  }

  private async locate(groups: readonly Failures[]): Promise<Located[]> {
    return (
      (await this.locator?.locate(groups.map((alike) => this.cluesTo(alike)))) ??
      groups.map(() => NOT_LOCATED)
    );
  }

  private lastWording(failure: Failure): Wording | undefined {
    return wordingsIn(failure, this.vocabulary).at(-1);
  }

  private lastAction(failure: Failure): Wording | undefined {
    return wordingsIn(failure, this.vocabulary).findLast(({ keyword }) => keyword !== 'Then');
  }

  private cluesTo(alike: Failures): Clues {
    const [{ judgement }] = alike;
    const isHalt = judgement.verdict !== 'failed';
    const sure = alike.filter((one) => isHalt || this.isSure(one));
    return {
      wrong: spread(sure, WRONG_SAMPLES).map((one) => sampleFrom(one, this.vocabulary)),
      right: this.right(),
      unit: 'step',
      thrown: judgement.outcome?.thrown?.where ? judgement.outcome.thrown : undefined,
      isHalt,
      hidesState: true,
      areWritten: true,
      unspoilt: this.rightInHunt(),
      ...signsIn(judgement.outcome?.lapse, this.vocabulary.kata.gameplay),
      mayEdit: this.vocabulary.kata.gameplay.traitsAt !== undefined,
    };
  }

  private readonly right = once(() =>
    spread(this.judged.filter(hasPassed), RIGHT_SAMPLES).flatMap((one) =>
      this.isSure(one) ? sampleFrom(one, this.vocabulary) : [],
    ),
  );

  /** By chance, any change may seem to be a fix. */
  private isSure({ scenario }: Judged): boolean {
    return (
      !this.vocabulary.kata.hasChance || this.vocabulary.record(scenario.steps).moves !== undefined
    );
  }
}
