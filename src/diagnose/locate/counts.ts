/** How often each outcome of a site came up in a turn. A class has tens of thousands, too many to make a Map of each. */
export class Counts {
  /** In the order of their first run. */
  readonly outcomes: readonly number[];
  private readonly times: readonly number[];

  /** As a host writes them: the outcomes, and then their counts. */
  constructor(numbers: readonly number[]) {
    this.outcomes = numbers.slice(0, numbers.length / 2);
    this.times = numbers.slice(numbers.length / 2);
  }

  of(outcome: number): number {
    return this.times[this.outcomes.indexOf(outcome)] ?? 0;
  }

  get total(): number {
    return this.times.reduce((sum, times) => sum + times, 0);
  }
}
