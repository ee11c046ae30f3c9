import { percentOf, totalOf, type Score } from '../../judge/marks';
import { isFault, type Verdict } from '../../model/verdict';
import { groupBy } from '../../support/collections';
import { oneLine } from '../../support/text';
import {
  cellOf,
  INSTRUCTOR,
  isMuchOfClass,
  verdictAt,
  type ClassScenario,
  type Column,
  type Comparison,
  type Participant,
} from './comparison';
import { faultNamesOf, ONLY_HIDDEN } from './fault-names';

export type MarkedScenario = ClassScenario & { readonly verdict: Verdict };

export interface Standing extends Participant {
  readonly column?: Column;
  /** Their verdicts on the marked suite, and the marks that those come to. */
  readonly marked: MarkedScenario[];
  readonly score: Score;
  /** The share of the known mistakes that their scenarios catch. */
  readonly testsScore: Score;
  /** Over the distinct valid cases that other students wrote. */
  readonly classmates: Score;
  readonly bundled: Score;
  /** The names of their faults, as the class's chart has them. */
  readonly faults: string[];
  readonly scenarios: ClassScenario[];
  /** Their distinct valid cases. */
  readonly cases: number[];
  /** How many others' implementations fail at least one of those. */
  readonly exposed: number;
}

/** Everybody: first those who have no mark, and then from the lowest mark up. docs/marks.md explains the scoring. */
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
  const bundled = participants.flatMap(({ name, isStudent }) =>
    isStudent || name === INSTRUCTOR ? [] : casesOf(name),
  );
  const faultNames = faultNamesOf(implementations);
  const standings = participants.map((participant): Standing => {
    const column = implementations.find(({ name }) => name === participant.name);
    const own = casesOf(participant.name);
    const isExposed = (other: Column): boolean =>
      other !== column && own.some((index) => isFault(verdictAt(other, index)));
    const marked = suite.map((one): MarkedScenario => ({
      ...one,
      verdict: column ? cellOf(column, one) : 'not-run',
    }));
    const faults = [...new Set(column?.findings.flatMap((one) => faultNames.get(one) ?? []))];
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
      faults: faults.length === 0 && failsOnlyHidden(marked) ? [ONLY_HIDDEN] : faults,
      scenarios: byAuthor.get(participant.name) ?? [],
      cases: own,
      exposed: implementations.filter(isExposed).length,
    };
  });
  return standings.sort(
    (a, b) =>
      Number(isJudged(a)) - Number(isJudged(b)) ||
      a.score.passed - b.score.passed ||
      b.faults.length - a.faults.length,
  );
}

function failsOnlyHidden(marked: readonly MarkedScenario[]): boolean {
  const lost = marked.filter(({ verdict }) => verdict !== 'passed');
  return lost.length > 0 && lost.every(({ isHidden, verdict }) => isHidden && isFault(verdict));
}

export function scoreOf(column: Column | undefined, cases: readonly number[]): Score {
  let passed = 0;
  if (column) for (const index of cases) if (verdictAt(column, index) === 'passed') passed++;
  return { passed, of: cases.length };
}

export interface CommonFault {
  readonly name: string;
  readonly makers: Standing[];
}

/** Each fault with those who have it, commonest first. */
export function commonFaults(standings: readonly Standing[]): CommonFault[] {
  const made = standings.flatMap((maker) => maker.faults.map((name) => ({ name, maker })));
  return [...groupBy(made, ({ name }) => name)]
    .map(([name, alike]) => ({ name, makers: alike.map(({ maker }) => maker) }))
    .sort((a, b) => b.makers.length - a.makers.length);
}

/** Their faults, in the words of their own feedback. */
export function ownFaultTitles({ column, faults }: Standing): string[] {
  const own = column?.findings.map(({ mistake, title }) => oneLine(mistake ?? title)) ?? [];
  return own.length > 0 ? own : faults;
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

/** The same words in every report. */
export function describeMark(standing: Standing): string {
  return describePercent(percentFor(standing));
}

export function describePercent(percent: number | undefined): string {
  return percent === undefined ? 'no mark' : `${percent}%`;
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
