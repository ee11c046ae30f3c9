/** A hang costs a whole deadline and a crash only a restart, so more crashes are borne. */
export const RESTART_BUDGET = { 'timed-out': 5, crashed: 40 };

/** Bounds the time that one implementation can waste. */
export class RestartBudget {
  private readonly spent = { 'timed-out': 0, crashed: 0 };

  spend(on: keyof typeof RESTART_BUDGET): void {
    this.spent[on]++;
  }

  /** Why nothing more is run, once that is so. */
  whySpent(): string | undefined {
    const cause = (['timed-out', 'crashed'] as const).find(
      (kind) => this.spent[kind] > RESTART_BUDGET[kind],
    );
    if (cause === undefined) return undefined;
    return `The code ${cause.replace('-', ' ')} ${this.spent[cause]} times and has used up its restarts. Fix that first.`;
  }
}
