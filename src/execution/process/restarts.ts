import type { Loss } from '../protocol';

/** Code is given up once this many scenarios, and this share of all so far, have cost a restart. */
const HOPELESS = { restarts: 200, share: 0.95 };

export const GIVEN_UP: Loss = {
  verdict: 'not-run',
  message: 'The code hangs or crashes on nearly every scenario. Fix that first.',
};

/** Counts how often code has cost its process. */
export class Restarts {
  private scenarios = 0;
  private restarts = 0;

  noteScenarios(begun: number): void {
    this.scenarios += begun;
  }

  noteRestart(): void {
    this.restarts++;
  }

  get areHopeless(): boolean {
    return this.restarts >= Math.max(HOPELESS.restarts, HOPELESS.share * this.scenarios);
  }
}
