import { distinctBy, groupBy } from '../../support/collections';
import {
  hasNoWords,
  markersOf,
  verdictAt,
  type ClassScenario,
  type Column,
  type Comparison,
  type StoredFinding,
} from './comparison';

/** A scenario that the code does not pass. A line has no message, since its moves are drawn. */
export interface Lost {
  readonly scenario: ClassScenario;
  readonly verdict: string;
  readonly message?: string;
}

/** What a student is told of their code. Of classmates' scenarios it has only moves, and never any of their words. */
export interface Feedback {
  /** Those that cost marks come first, each with the marked scenarios that it fails. */
  readonly findings: (StoredFinding & { lost: Lost[] })[];
  /** The failures that may be quoted. */
  readonly failed: ClassScenario[];
  /** The first of each verdict and Rule among those that no finding accounts for. */
  readonly untold: Lost[];
  /** It fails only what others wrote, and there is nothing to show of that. */
  readonly isUnexplained: boolean;
}

const MESSAGES_SHOWN = 5;

export function feedbackOn(column: Column, comparison: Comparison): Feedback {
  const markers = markersOf(comparison);
  const all = comparison.scenarios.filter((one) => one.valid && `${one.case}` in column.failures);
  const failed = all.filter(
    ({ author, isHidden }) => !isHidden && (author === column.name || markers.has(author)),
  );
  const quotable = new Set(failed.map((one) => one.case));
  const secret = new Set(all.flatMap((one) => (one.isHidden ? one.case : [])));
  const retold = column.shortest.filter(
    (one) => quotable.has(one.case) || (!secret.has(one.case) && hasNoWords(one)),
  );
  const told = new Set(column.findings.map(({ moves }) => JSON.stringify(moves)));
  const byCase = groupBy(
    failed.filter(({ author }) => markers.has(author)),
    (one) => one.case,
  );
  const lostBy = ({ cases = [] }: StoredFinding): Lost[] =>
    cases.flatMap((index) => byCase.get(index) ?? []).map((scenario) => lostOf(scenario, column));
  const findings = [
    ...column.findings,
    ...retold.filter(({ moves }) => !told.has(JSON.stringify(moves))),
  ].map((finding) => ({ ...finding, lost: lostBy(finding) }));
  const isUnexplained =
    findings.length + failed.length === 0 && Object.keys(column.failures).length > secret.size;
  return {
    findings,
    failed,
    untold: untoldAmong(failed, column, findings),
    isUnexplained,
  };
}

function lostOf(scenario: ClassScenario, column: Column): Lost {
  const index = scenario.case ?? NaN;
  const failure = column.failures[index];
  return {
    scenario,
    verdict: verdictAt(column, index),
    message: typeof failure === 'string' ? failure : undefined,
  };
}

function untoldAmong(failed: ClassScenario[], column: Column, findings: readonly StoredFinding[]) {
  const told = new Set(findings.flatMap(({ cases = [] }) => cases));
  const untold = failed.flatMap((scenario) => {
    const index = scenario.case ?? NaN;
    const lost = lostOf(scenario, column);
    const isTold = told.has(index) || (findings.length > 0 && index in column.replays);
    // Their own are listed by name, and most share a cause that is told.
    const isOwn = scenario.author === column.name && told.size > 0;
    return lost.message !== undefined && !isTold && !isOwn ? lost : [];
  });
  const kinds = distinctBy(
    untold,
    ({ scenario, verdict }) => `${verdict} ${scenario.rule ?? scenario.case}`,
  );
  return kinds.slice(0, MESSAGES_SHOWN);
}
