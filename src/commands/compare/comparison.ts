import type { Claim } from '../../classroom/layouts';
import type { Marking } from '../../judge/marks';
import type { Picture } from '../../katas/gameplay';
import type { Rules } from '../../katas/house-rules';
import type { Finding, ShownGame } from '../../model/cause';
import type { Observation } from '../../model/outcome';
import { VERDICTS, type Verdict } from '../../model/verdict';
import type { Json } from '../../support/json';
import { count } from '../../support/text';

/** What the reports call the author of a kata's own suite. */
export const BUNDLED_AUTHOR = { builtIn: 'kataref', own: 'the kata' };
export const INSTRUCTOR = 'instructor';

/** All that a comparison found: the content of results.json, from which every report is made. */
export interface Comparison {
  readonly kata: string;
  readonly rules: Rules;
  /** The same for the same inputs, so that shards can be told to belong together. */
  readonly fingerprint: string;
  readonly shard: Shard | null;
  readonly hunted: boolean;
  readonly mistakes: { id: string; name: string; hint: string }[];
  readonly participants: Participant[];
  readonly scenarios: ClassScenario[];
  readonly cases: Case[];
  readonly implementations: Column[];
  /** For replays: by case, what each move is called and what the reference shows. The first release kept none. */
  readonly expected?: {
    picture?: Picture;
    /** What a move is called. Where it is absent, that is "move". */
    unit?: string;
    /** What the sides are called in them. */
    names?: readonly string[];
    games: Record<string, Pick<ShownGame, 'labels' | 'trace'>>;
  };
}

export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface Participant extends Pick<Claim, 'id' | 'isLate' | 'gradebook'> {
  readonly name: string;
  /** False for the bundled suite and for the instructor's scenarios. */
  readonly isStudent: boolean;
  readonly hasCode: boolean;
  readonly notes: string[];
  /** The ids of the known mistakes that their valid scenarios catch. */
  readonly caught: string[];
  /** For each of those, the first of their cases that does. */
  readonly caughtBy?: number[];
}

export interface ClassScenario extends Marking {
  readonly author: string;
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly valid: boolean;
  /** Why it is not valid. */
  readonly message?: string;
  /** Its index among the cases, or null where it could not be read. */
  readonly case: number | null;
}

/** What one or more scenarios do and expect. It is run once, and counts once. */
export interface Case {
  readonly valid: boolean;
  readonly steps: string;
  readonly moves: Json[] | null;
  /** What it calls the sides. */
  readonly names?: readonly string[];
  /** For a case that is not valid but that some code passes: the options under which it would be. */
  readonly houseRules?: string[];
}

/** What the first release did not keep. */
type Added = 'rule' | 'where' | 'replay';

export interface StoredFinding
  extends Omit<Finding, 'gherkin' | Added>, Partial<Pick<Finding, Added>> {
  /** The marked cases that it accounts for, the hidden ones aside. */
  readonly cases?: number[];
  /** Its example as Gherkin, where that could go into found.feature. */
  readonly steps?: string;
}

/** One implementation's results. */
export interface Column {
  readonly name: string;
  /** One letter for each case: the first of its verdict. */
  readonly verdicts: string;
  /** Why some cases were not run. */
  readonly whyNotRun: string[];
  /** Which of its files were judged, where there was a choice. */
  readonly remarks?: string[];
  /** There was no code to judge, or no telling which code. */
  readonly isUnjudged?: boolean;
  /** It fails marked scenarios, and would pass them all if the kata ignored these in a program's output. */
  readonly passesIgnoring?: string[];
  /** By case: what a line ended with, or else the message. */
  readonly failures: Record<string, Observation | string>;
  /** By case. */
  readonly replays: Record<string, Pick<ShownGame, 'at' | 'answers'>>;
  /** The shortest failure of each kind that no finding accounts for, retold from its moves alone. */
  readonly shortest: (StoredFinding & { case: number })[];
  readonly findings: StoredFinding[];
  readonly houseRules: string[];
}

const BY_LETTER = new Map(VERDICTS.map((verdict) => [verdict.charAt(0), verdict]));

export function verdictAt({ verdicts }: Column, index: number): Verdict {
  return BY_LETTER.get(verdicts.charAt(index)) ?? 'not-run';
}

/** A scenario that is not valid counts against nobody. */
export function cellOf(column: Column, scenario: ClassScenario): Verdict {
  return scenario.valid && scenario.case !== null ? verdictAt(column, scenario.case) : 'invalid';
}

/** The authors whose scenarios give marks. */
export function markersOf({ participants }: Pick<Comparison, 'participants'>): Set<string> {
  return new Set(participants.flatMap(({ name, isStudent }) => (isStudent ? [] : name)));
}

/** Only such an example may be shown to others where a student wrote it, since it holds none of their text. */
export function hasNoWords({ moves }: Pick<Finding, 'moves'>): boolean {
  return moves.every((move) => typeof move === 'number');
}

/** Whether any student has handed in a scenario. */
export function hasClassScenarios(comparison: Comparison): boolean {
  const markers = markersOf(comparison);
  return comparison.scenarios.some(({ author }) => !markers.has(author));
}

export function describeSize(comparison: Comparison): string {
  const { implementations, cases, scenarios } = comparison;
  const valid = (some: readonly { valid: boolean }[]): number =>
    some.filter((one) => one.valid).length;
  return hasClassScenarios(comparison)
    ? `${count(implementations.length, 'implementation')} × ${count(valid(cases), 'distinct valid case')}`
    : `${count(implementations.length, 'implementation')} × ${count(valid(scenarios), 'marked scenario')}`;
}

/** Where fewer than a third have written any, the course has not asked for scenarios. */
export const areScenariosExpected = (writers: number, students: number): boolean =>
  3 * writers >= students;

/** Whether so many of a class are enough to put a doubt on the assignment. */
export const isMuchOfClass = (some: number, all: number): boolean => some >= 2 && 3 * some >= all;
