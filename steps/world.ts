import { After, AfterAll, AfterStep, Before, BeforeStep } from '@cucumber/cucumber';
import { setDefaultTimeout, setWorldConstructor, Status, Then } from '@cucumber/cucumber';
import { assert } from 'chai';
import { adaptCucumber } from '../src/judge/cucumber/internals';
import { closeStockRun, KataWorld } from '../src/judge/cucumber/world';
import { REFERENCE_ONLY_TAG } from '../src/judge/selection/lint';
import { KEYWORDS } from '../src/scenarios/read-feature';

export type { KataWorld };

/** Marks a step that needs more than the assignment's interface. */
export const REFERENCE_ONLY = { wrapperOptions: { referenceOnly: true } };

/** Fails with a ready explanation, where there is one. */
export function assertNo(difference: string | undefined): void {
  assert(difference === undefined, difference);
}

adaptCucumber();
setWorldConstructor(KataWorld);
// Hosts keep their own deadlines, which can stop a loop; Cucumber's cannot.
setDefaultTimeout(-1);

// Under stock cucumber-js, this stands in for a line or a scenario that cannot be read.
Then('it can be read:', (problem: string) => assert.fail(problem));

Before(REFERENCE_ONLY_TAG, function (this: KataWorld) {
  return this.judgesReference ? undefined : 'skipped';
});

BeforeStep(function (this: KataWorld, { pickleStep: { type } }) {
  this.beginStep(type && KEYWORDS[type]);
});

// The After hook is given only the last step's error, and a skipped step has none.
AfterStep(function (this: KataWorld, { error }) {
  this.error ??= error;
});

After(async function (this: KataWorld, { pickle, result }) {
  await this.finish(pickle.name, result?.status === Status.PASSED);
});

AfterAll(closeStockRun);
