import type { Json } from '../support/json';
import type { Observation } from './outcome';
import type { Pointer } from './pointer';
import type { Scenario, WrittenScenario } from './scenario';

/** What is known of why code goes wrong. */
export interface Diagnosis extends Pointer {
  /** What goes wrong, in a line. */
  readonly title: string;
  /** Completes "the code is ...": which moves are wrong, with the counts. */
  readonly rule: string | null;
  readonly mistake: string | null;
  readonly hint: string | null;
  /** Only a strict build stops at it, so it costs no marks. */
  readonly isForgiven?: boolean;
}

/** A game as people are shown it, on the reference and on some code. */
export interface ShownGame {
  /** What each move is called. */
  readonly labels: string[];
  readonly trace: Observation[];
  /** The first wrong move, and what was seen from there on. */
  readonly at: number;
  readonly answers: Observation[];
}

/** A fault, with a scenario that shows it. */
export interface Finding extends Diagnosis {
  readonly moves: Json[];
  /** A line or a scenario, ready to paste. */
  readonly scenario: string;
  /** The position before the wrong move, and expected beside actual after it. */
  readonly difference: string;
  /** In a kata of calls: the call that goes wrong in its example. */
  readonly call?: string;
  /** Its title says when it happens, or names the slip. */
  readonly isDescribed?: boolean;
  /** In a kata of one's own, it is the same for all code that goes wrong in the same cases of the hunt. */
  readonly signature?: string;
  /** Given with a signature: a title that is true of all such code, whether it throws, hangs or answers wrongly. */
  readonly generalTitle?: string;
  /** In a kata of one's own, and unless a mistake is named: that of the step that goes wrong. */
  readonly wording?: string;
  /** Its example needs one of the author's checks, which a handout lacks. */
  readonly needsCheck?: boolean;
  readonly gherkin: WrittenScenario;
  /** There is none where moves alone do not show the fault. */
  readonly replay?: ShownGame;
}

/** One fault of the code, with the scenarios that it fails. */
export interface Cause extends Finding {
  /** Shortest first, and hidden ones last. There are none where only the hunt has met the fault. */
  readonly scenarios: readonly Scenario[];
  /** Where the first of them goes wrong, if that is before the step that notices. */
  readonly earlier?: string;
  /** Its example is the hunt's, and so is no scenario of anybody's. */
  readonly isHunted: boolean;
}
