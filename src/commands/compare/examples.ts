import type { Host } from '../../execution/host';
import { runUnmarked } from '../../judge/batch/alone';
import type { Referee } from '../../judge/referee';
import { validate } from '../../judge/validate';
import type { Scenario, Step } from '../../model/scenario';
import { isFault, type Verdict } from '../../model/verdict';
import { writeSteps } from '../../scenarios/write-gherkin';
import { itemAt, remember } from '../../support/collections';
import type { Catches } from './found';

/** The shortest failures of a class, and whose code fails each of them. found.feature is chosen from these. */
export class Examples {
  /** By how their steps are written. */
  private readonly all = new Map<string, { scenario: Scenario; verdicts: Map<string, Verdict> }>();

  constructor(private readonly referee: Referee) {}

  /** Returns the steps as they are written. */
  add(steps: readonly Step[]): string {
    const name = writeSteps(steps);
    const scenario = { file: '', line: 0, name, tags: [], steps };
    remember(this.all, name, () => ({ scenario, verdicts: new Map<string, Verdict>() }));
    return name;
  }

  areAllTriedBy(student: string): boolean {
    return this.untriedBy(student).length === 0;
  }

  /** Runs those that this student's code has no verdict for. One that cannot be run now may run in a new process. */
  async tryOn(student: string, host: Host): Promise<void> {
    const untried = this.untriedBy(student);
    const judgements = await runUnmarked(
      untried.map(({ scenario }) => this.referee.record(scenario.steps).recording),
      host,
    );
    for (const [at, { verdict }] of judgements.entries())
      if (verdict !== 'not-run') itemAt(untried, at).verdicts.set(student, verdict);
  }

  /** Only for those that the reference passes. */
  async catches(): Promise<Catches> {
    const all = [...this.all.values()];
    const validations = await validate(
      all.map(({ scenario }) => scenario),
      this.referee,
    );
    return new Map(
      all
        .filter(({ scenario }) => validations.get(scenario)?.verdict === 'passed')
        .map(({ scenario, verdicts }) => [
          scenario.name,
          new Set([...verdicts].flatMap(([student, verdict]) => (isFault(verdict) ? student : []))),
        ]),
    );
  }

  private untriedBy(student: string) {
    return [...this.all.values()]
      .filter(({ verdicts }) => !verdicts.has(student))
      .sort((one, other) => (one.scenario.name < other.scenario.name ? -1 : 1));
  }
}
