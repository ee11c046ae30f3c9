import { thrownAt } from '../hosts/session';
import type { Scenario } from '../scenarios/scenario';
import { groupBy, once, range, spread } from '../support/collections';
import { formatNumber, quote } from '../support/text';
import type { Advice } from './advice';
import type { Cause } from './cause';
import { atOddsWith, describeHalt } from './hunt/finding';
import type { RecordedScenario, Referee } from './referee';
import { WRONG_SAMPLES, type Clues } from './locate/clues';
import type { Locator } from './locate/locator';
import { NOWHERE } from './locate/pointer';
import { sampleOf, type Sample } from './locate/sample';

const RIGHT_SAMPLES = 40;

export interface Failure extends Advice, RecordedScenario {
  readonly scenario: Scenario;
}

/** Causes for failures that no hunt accounts for, from the scenarios alone. */
export class StepCauses {
  constructor(
    private readonly referee: Referee,
    private readonly passed: readonly Scenario[],
    private readonly locator: Locator | undefined,
  ) {}

  /** The failures come shortest first. */
  async of(failures: readonly Failure[]): Promise<Cause[]> {
    const kinds = groupBy(
      failures,
      (one) => `${one.verdict} ${placeOfException(one) ?? this.wordingAt(one)}`,
    );
    const groups = [...kinds.values()];
    const located = await this.locator?.locate(groups.map((alike) => this.cluesTo(alike)));
    return groups.map((alike, at) => ({
      title: this.titleOf(alike[0]),
      rule: this.ruleOf(alike),
      mistake: null,
      hint: null,
      ...(located?.[at]?.pointer ?? NOWHERE),
      scenarios: alike.map(({ scenario }) => scenario),
    }));
  }

  private wordingAt({ scenario: { steps }, at = 0 }: Failure): string {
    return this.wordingOf(steps[at]?.text ?? '');
  }

  private wordingOf(text: string): string {
    return this.referee.wordings.of(text)[0]?.pattern ?? '';
  }

  private titleOf(failure: Failure): string {
    const { scenario, at = 0, verdict } = failure;
    const step = this.referee.kata.steps ? this.wordingAt(failure) : scenario.steps[at]?.text;
    const occasion = scenario.isLine ? 'in a line' : `at ${quote(step ?? '')}`;
    if (verdict !== 'failed') return describeHalt(verdict, occasion);
    return `The code ${placeOfException(failure) ? 'throws an exception' : 'goes wrong'} ${occasion}`;
  }

  /** For a kata of one's own, which has no events but its wordings. */
  private ruleOf(alike: [Failure, ...Failure[]]): string | null {
    if (!this.referee.kata.steps || placeOfException(alike[0])) return null;
    const wording = this.wordingAt(alike[0]);
    const usesIt = ({ steps }: Scenario): boolean =>
      steps.some(({ text }) => this.wordingOf(text) === wording);
    const all = alike.length + this.passed.filter(usesIt).length;
    const counts = `wrong in ${formatNumber(alike.length)} of ${formatNumber(all)} scenarios that come to ${quote(wording)}`;
    return atOddsWith(
      counts,
      alike.map(({ scenario }) => scenario),
      this.referee.ownScenarios(),
    );
  }

  private cluesTo(alike: [Failure, ...Failure[]]): Clues {
    const isHalt = alike[0].verdict !== 'failed';
    // By chance, any change may seem to be a cure.
    const sure = alike.filter(({ moves }) => isHalt || moves || !this.referee.kata.hasChance);
    return {
      wrong: spread(sure, WRONG_SAMPLES).map((one) =>
        this.sampleUpTo(one.at ?? 0, one.scenario, one),
      ),
      right: this.right(),
      unit: 'step',
      thrownAt: placeOfException(alike[0]),
      isHalt,
      hidesState: true,
    };
  }

  private readonly right = once(() =>
    spread(this.passed, RIGHT_SAMPLES).flatMap((scenario) => {
      const recorded = this.referee.record(scenario.steps);
      const isSure = recorded.moves || !this.referee.kata.hasChance;
      return isSure ? this.sampleUpTo(scenario.steps.length - 1, scenario, recorded) : [];
    }),
  );

  private sampleUpTo(last: number, { steps }: Scenario, { recording }: RecordedScenario): Sample {
    const turns = steps.slice(0, last + 1).map(({ text }, at) => ({
      key: JSON.stringify(steps.slice(0, at + 1).map((step) => [step.text, step.table])),
      kind: this.wordingOf(text),
    }));
    return sampleOf(
      recording,
      turns,
      range(1, last + 1),
      ({ verdict, at = 0 }) => verdict === 'passed' || (verdict === 'not-run' && at > last),
    );
  }
}

/** The code's own words come before anything that it printed. */
export function placeOfException({ message = '' }: Failure): string | undefined {
  return thrownAt(/\bthrew .*\)(?=\.?$)/m.exec(message)?.[0]);
}
