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
import { assert, config } from 'chai';
import { ReferenceStage, type Stage } from '../src/judge/stage';
import type { Driver, Kata } from '../src/katas/kata';
import { KEYWORDS } from '../src/scenarios/read-feature';
import type { Keyword } from '../src/scenarios/scenario';
import { remember } from '../src/support/collections';

/** Marks a step that needs more than the assignment's interface. */
export const REFERENCE_ONLY = { wrapperOptions: { referenceOnly: true } };

const referenceStage = new ReferenceStage();

export class KataWorld {
  /** The keyword that the running step stands under, and that of the step before it. */
  private keyword: Keyword = 'Given';
  private previous: Keyword = 'Given';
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

  /** A "*" step has no keyword, and goes on under the last one. */
  beginStep(keyword = this.keyword): void {
    this.stepsBegun++;
    [this.previous, this.keyword] = [this.keyword, keyword];
  }

  /** A wording that sets up under Given must check under Then. In "When ... And", it reads as a check too. */
  get isChecking(): boolean {
    return this.keyword === 'Then' || (this.keyword === 'When' && this.previous === 'When');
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
  this.beginStep(type && KEYWORDS[type]);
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
