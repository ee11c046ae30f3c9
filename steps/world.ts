import {
  After,
  AfterAll,
  AfterStep,
  BeforeStep,
  setDefaultTimeout,
  setWorldConstructor,
  Status,
  Then,
} from '@cucumber/cucumber';
import { PickleStepType } from '@cucumber/messages';
import { assert, config } from 'chai';
import { ReferenceStage, type Stage } from '../src/judge/stage';
import type { Driver, Kata } from '../src/katas/kata';
import type { Keyword } from '../src/scenarios/scenario';
import { remember } from '../src/support/collections';

/** Marks a step that needs more than the assignment's interface. */
export const REFERENCE_ONLY = { wrapperOptions: { referenceOnly: true } };

const referenceStage = new ReferenceStage();

export class KataWorld {
  /** The keyword that the running step stands under. */
  keyword: Keyword = 'Given';
  stepsBegun = 0;
  error: unknown;
  readonly stage: Stage;
  private readonly drivers = new Map<Kata, Driver>();

  constructor({ stage = referenceStage }: { stage?: Stage }) {
    this.stage = stage;
  }

  driver<D extends Driver>(kata: Kata<D>): D {
    return remember(this.drivers, kata, () => this.stage.open(kata)) as D;
  }

  /** A wording that sets up under Given or When must check under Then. */
  get isChecking(): boolean {
    return this.keyword === 'Then';
  }

  /** A refusal under Given means that the scenario never reached its position. */
  get allowsRefusal(): boolean {
    return this.keyword !== 'Given';
  }
}

/** Fails with a ready explanation, where there is one. */
export function assertNo(difference: string | undefined): void {
  assert(difference === undefined, difference);
}

setWorldConstructor(KataWorld);
// Hosts keep their own deadlines, which can stop a loop; Cucumber's cannot.
setDefaultTimeout(-1);
config.truncateThreshold = 0;

// Under plain cucumber-js, this stands in for a line or a scenario that cannot be read.
Then('it can be read:', (problem: string) => assert.fail(problem));

BeforeStep(function (this: KataWorld, { pickleStep: { type } }) {
  this.stepsBegun++;
  if (type === PickleStepType.CONTEXT) this.keyword = 'Given';
  if (type === PickleStepType.ACTION) this.keyword = 'When';
  if (type === PickleStepType.OUTCOME) this.keyword = 'Then';
});

// The After hook is given only the last step's error, and a skipped step has none.
AfterStep(function (this: KataWorld, { error }) {
  this.error ??= error;
});

After(async function (this: KataWorld, { pickle, result }) {
  const { error, stepsBegun } = this;
  const hasPassed = result?.status === Status.PASSED;
  await this.stage.finish?.({ name: pickle.name, hasPassed, error, stepsBegun });
});

AfterAll(() => referenceStage.close());
