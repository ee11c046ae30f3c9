import { percentOf, totalOf, type Marked, type Score } from '../../judge/marks';
import { isFault } from '../../model/verdict';
import { groupBy } from '../../support/collections';
import { oneLine } from '../../support/text';
import {
  BUNDLED_AUTHOR,
  cellOf,
  isMuchOfClass,
  verdictAt,
  type ClassScenario,
  type Column,
  type Comparison,
  type Participant,
} from './comparison';

export interface Standing extends Participant {
  readonly column?: Column;
  /** Their verdicts on the marked suite, and the marks that those come to. */
  readonly marked: Marked[];
  readonly score: Score;
  /** The share of the known mistakes that their scenarios catch. */
  readonly testsScore: Score;
  /** Over the distinct valid cases that other students wrote. */
  readonly classmates: Score;
  readonly bundled: Score;
  readonly mistakes: string[];
  readonly scenarios: ClassScenario[];
  /** Their distinct valid cases. */
  readonly cases: number[];
  /** How many others' implementations fail at least one of those. */
  readonly exposed: number;
}

/** Everybody, best code first. docs/comparing.md explains the scoring. */
export function standingsOf({
  participants,
  scenarios,
  mistakes,
  implementations,
}: Comparison): Standing[] {
  const byAuthor = groupBy(scenarios, ({ author }) => author);
  const casesOf = (author: string): number[] => [
    ...new Set(
      byAuthor.get(author)?.flatMap((scenario) => (scenario.valid ? (scenario.case ?? []) : [])),
    ),
  ];
  const suite = participants
    .flatMap(({ name, isStudent }) => (isStudent ? [] : (byAuthor.get(name) ?? [])))
    .filter(({ valid }) => valid);
  const writers = groupBy(
    participants.flatMap(({ name, isStudent }) =>
      isStudent ? casesOf(name).map((index) => ({ name, index })) : [],
    ),
    ({ index }) => index,
  );
  const bundled = casesOf(BUNDLED_AUTHOR);
  const standings = participants.map((participant): Standing => {
    const column = implementations.find(({ name }) => name === participant.name);
    const own = casesOf(participant.name);
    const isExposed = (other: Column): boolean =>
      other !== column && own.some((index) => isFault(verdictAt(other, index)));
    const marked = suite.map((one) => ({
      ...one,
      verdict: column ? cellOf(column, one) : 'not-run',
    }));
    const others: number[] = [];
    for (const [index, [first, second]] of writers)
      if (second ?? first.name !== participant.name) others.push(index);
    return {
      ...participant,
      column,
      marked,
      score: totalOf(marked),
      testsScore: { passed: participant.caught.length, of: mistakes.length },
      classmates: scoreOf(column, others),
      bundled: scoreOf(column, bundled),
      mistakes: column?.findings.flatMap(({ mistake }) => mistake ?? []) ?? [],
      scenarios: byAuthor.get(participant.name) ?? [],
      cases: own,
      exposed: implementations.filter(isExposed).length,
    };
  });
  const faults = ({ column }: Standing): number => column?.findings.length ?? Infinity;
  return standings.sort((a, b) => b.score.passed - a.score.passed || faults(a) - faults(b) || 0);
}

export function scoreOf(column: Column | undefined, cases: readonly number[]): Score {
  let passed = 0;
  if (column) for (const index of cases) if (verdictAt(column, index) === 'passed') passed++;
  return { passed, of: cases.length };
}

/** What the hunt found, by name where it has one. */
export function faultsOf({ column }: Standing): string[] {
  return column?.findings.map(({ mistake, title }) => oneLine(mistake ?? title)) ?? [];
}

/** All that there is to say about why someone's row looks as it does. */
export function notesOf({ notes, column }: Standing): string[] {
  const houseRules = column?.houseRules.length
    ? [`Plays by other house rules: ${column.houseRules.join(' ')}`]
    : [];
  return [...(column?.whyNotRun ?? []), ...houseRules, ...(column?.remarks ?? []), ...notes];
}

/** Work that could not be judged at all has no mark, since only a person can say that it is worth nothing. */
export function isJudged({ column }: Standing): boolean {
  return column !== undefined && !column.isUnjudged;
}

/** Undefined where there is no mark. */
export function percentFor(standing: Standing): number | undefined {
  return isJudged(standing) && standing.score.of > 0 ? percentOf(standing.score) : undefined;
}

export function unjudgedAmong(standings: readonly Standing[]): Standing[] {
  return standings.filter((one) => one.isStudent && !isJudged(one));
}

/** Heads the list of them. */
export const NOT_JUDGED = 'Could not be judged, and has no mark. Look at this work yourself';

/** Suites by the faults that they exposed: in classmates, then among the known mistakes. */
export function rankSuites(standings: readonly Standing[]): Standing[] {
  return standings
    .filter(({ scenarios }) => scenarios.length > 0)
    .sort((a, b) => b.exposed - a.exposed || b.caught.length - a.caught.length);
}

export function hasRun({ verdicts }: Column): boolean {
  return /[^n]/.test(verdicts);
}

export interface Dispute {
  readonly scenario: ClassScenario;
  readonly agreeing: number;
  readonly of: number;
  readonly houseRules?: string[];
}

/** Scenarios that the reference fails and that a third of the class, and at least two, pass. */
export function disputesOf({ scenarios, cases, implementations }: Comparison): Dispute[] {
  const running = implementations.filter(hasRun);
  return scenarios.flatMap((scenario) => {
    const index = scenario.case;
    if (scenario.valid || index === null) return [];
    const agreeing = running.filter((column) => verdictAt(column, index) === 'passed').length;
    return isMuchOfClass(agreeing, running.length)
      ? { scenario, agreeing, of: running.length, houseRules: cases[index]?.houseRules }
      : [];
  });
}

export function describeDispute({ scenario, agreeing, of, houseRules }: Dispute): string {
  const rule = houseRules
    ? `It would be valid with ${houseRules.join(' ')}`
    : 'No house rule explains it.';
  return `${agreeing} of ${of} implementations agree with ${scenario.author}'s invalid ${scenario.file}:${scenario.line}. ${rule}`;
}
