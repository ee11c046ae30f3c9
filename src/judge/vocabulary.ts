import type { Session } from '../execution/session';
import type { Driver, Kata } from '../katas/kata';
import { ownScenarios } from '../katas/kata-files';
import type { Scenario, Step } from '../model/scenario';
import { isHidden } from '../scenarios/hidden';
import { distinctBy, groupBy, once, remember } from '../support/collections';
import type { Json } from '../support/json';
import type { Recorded } from './batch/recording';
import { recordChecks, type StepJudgement } from './batch/scenario';
import type { Wording, Wordings } from './cucumber/wordings';
import { KataWorld } from './cucumber/world';

/** A scenario that is ready for the batched path. */
export interface RecordedScenario {
  readonly recording: Recorded<StepJudgement>;
  readonly moves: Json[] | undefined;
  readonly names?: readonly string[];
  readonly hasPlayedOn?: boolean;
  /** The one that recorded it, where a later one must read ahead. */
  readonly driver?: Driver;
}

/** One kata's wordings and its own scenarios. It is all that is needed to read a scenario, and it runs nothing. */
export class Vocabulary {
  protected own: Scenario[] | undefined;
  private readonly recorded = new WeakMap<readonly Step[], RecordedScenario>();
  private readonly beginnings = new WeakMap<readonly Step[], Map<number, RecordedScenario>>();

  constructor(
    readonly kata: Kata,
    readonly wordings: Wordings,
  ) {}

  readonly ownScenarios = (): Scenario[] =>
    (this.own ??= ownScenarios(this.kata, (text) => this.wordings.of(text).length > 0));

  /** Each wording, with the kata's own steps that use it: examples that are always run. */
  readonly examples = once(() => {
    const distinct = distinctBy(
      this.ownScenarios().flatMap((one) => (isHidden(one) ? [] : one.steps)),
      ({ text }) => text,
    );
    const uses = groupBy(distinct, ({ text }) => this.wordings.of(text)[0]);
    return new Map<Wording, Step[]>(
      this.wordings.all.map((wording) => [wording, uses.get(wording) ?? []]),
    );
  });

  record(steps: readonly Step[]): RecordedScenario {
    return remember(this.recorded, steps, () => this.recordAnew(steps));
  }

  /** As far as the step with this index. */
  recordUpTo(steps: readonly Step[], last: number): RecordedScenario {
    if (last >= steps.length - 1) return this.record(steps);
    const known = remember(this.beginnings, steps, () => new Map<number, RecordedScenario>());
    return remember(known, last, () => this.recordAnew(steps.slice(0, last + 1)));
  }

  private recordAnew(steps: readonly Step[]): RecordedScenario {
    let recorder: KataWorld | undefined;
    let driver: Driver | undefined = undefined;
    const newWorld = (session: Session): KataWorld => {
      const world = new KataWorld({ setting: { session: () => session, ahead: () => driver } });
      recorder ??= world;
      return world;
    };
    const recording = recordChecks(
      newWorld,
      [...steps.map((step) => this.wordings.bind(step)), (world) => world.end()],
      steps,
    );
    const recorded = recorder?.driver(this.kata);
    const { moves, names, hasPlayedOn } = recorded ?? {};
    driver = recorded?.readsAhead ? recorded : undefined;
    return { recording, moves, names, hasPlayedOn, driver };
  }
}
