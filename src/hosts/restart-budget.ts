/** A hang costs a whole deadline and a crash only a restart, so more crashes are borne. */
const RESTART_BUDGET = { 'timed-out': 5, crashed: 40 };

/** In a comparison, how many whole budgets one implementation may spend. */
const MOST_BUDGETS = 4;

type Cause = keyof typeof RESTART_BUDGET;

const CAUSES = ['timed-out', 'crashed'] as const;

/** Whether these verdicts alone would use up a budget. */
export function wouldSpendBudget(verdicts: readonly string[]): boolean {
  return CAUSES.some(
    (cause) => verdicts.filter((verdict) => verdict === cause).length > RESTART_BUDGET[cause],
  );
}

/** Bounds the time that one implementation can waste. */
export class RestartBudget {
  private spent = { 'timed-out': 0, crashed: 0 };
  private readonly spentInAll = { ...this.spent };

  spend(on: Cause): void {
    this.spent[on]++;
    this.spentInAll[on]++;
  }

  /** Begins a new budget, unless too much has been spent in all. */
  renew(): void {
    if (CAUSES.every((cause) => this.spentInAll[cause] < MOST_BUDGETS * RESTART_BUDGET[cause])) {
      this.spent = { 'timed-out': 0, crashed: 0 };
    }
  }

  /** Why nothing more is run, once that is so. */
  whySpent(): string | undefined {
    const cause = CAUSES.find((kind) => this.spent[kind] > RESTART_BUDGET[kind]);
    if (cause === undefined) return undefined;
    return `The code ${cause.replace('-', ' ')} more than ${RESTART_BUDGET[cause]} times, and has used up its restarts. Fix that first.`;
  }
}
