import { groupBy } from '../../../support/collections';
import type { Json } from '../../../support/json';
import type { Tried } from '../../gameplay';
import type { Move } from '../move';
import { refusedWith } from '../outcomes';
import type { Refusals } from '../refusals';

/**
 * Where the solution refuses one wording with two errors, both may apply to one step. Only a scenario
 * can say which comes first, so the hunt takes either. Until it has tried the solution, it takes any.
 */
export class RivalRefusals {
  private readonly all: readonly Json[];
  private readonly sharingAName: (readonly Json[])[];
  private ofOneWording: (readonly Json[])[];

  constructor({ names, sharingAName }: Refusals) {
    this.all = names.map(refusedWith);
    this.sharingAName = sharingAName.map((some) => some.map(refusedWith));
    this.ofOneWording = [this.all];
  }

  learnFrom(tried: readonly Tried<Move>[]): void {
    this.ofOneWording = [...groupBy(tried, ({ move: [index] }) => index).values()].map((uses) =>
      this.all.filter((outcome) =>
        uses.some(({ observation }) => observation?.outcome === outcome),
      ),
    );
  }

  areRivals(one: Json, other: Json): boolean {
    return [...this.ofOneWording, ...this.sharingAName].some(
      (outcomes) => outcomes.includes(one) && outcomes.includes(other),
    );
  }

  hasRival(outcome: Json): boolean {
    return this.ofOneWording.some((outcomes) => outcomes.length > 1 && outcomes.includes(outcome));
  }
}
