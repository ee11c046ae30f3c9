import type { Step } from '../scenarios/scenario';
import type { Json, Observation } from '../support/json';
import type { Rules } from './house-rules';

/** A step as a kata writes it: its text alone, or with more. */
export type Phrase = string | (Pick<Step, 'text' | 'table'> & PhraseOptions);

interface PhraseOptions {
  readonly keyword?: Step['keyword'];
  readonly tags?: readonly string[];
  /** Code that lacks what this step needs is still hunted in. */
  readonly isOptional?: boolean;
}

/** Something that a Then step reads. */
export interface Observable<D, Move extends Json = Json> {
  /** Undefined where there is nothing to read at this point of the game. */
  read(driver: D): Promise<Json | undefined> | undefined;
  /** The Then step which checks that it has this value after these moves. */
  check(value: Json, moves: readonly Move[]): Phrase | undefined;
  /** Code that lacks it is still hunted in. */
  readonly isOptional?: boolean;
}

export interface Probe<Move> {
  readonly name: string;
  readonly moves: Move[];
}

/** A list of numbers that is better drawn than written. */
export interface Picture {
  readonly observable: string;
  /** What the numbers count. */
  readonly unit: string;
  /** For a page: what each number is called, and its area in a CSS grid. */
  readonly cells: readonly { readonly name: string; readonly area: string }[];
}

/** A kata as a game. A move is a When step and an observation is what Then steps read, so a game is a scenario. */
export interface Gameplay<D, Move extends Json = Json> {
  /** The Given step that starts a game. */
  readonly opening?: Phrase;
  /** The When steps that play these moves, of which only the last may be refused. */
  play(moves: readonly Move[]): Phrase[];
  label(move: Move): string;
  /** The most telling first. Where a move can be refused, that is whether it was. */
  readonly observables: Readonly<Record<string, Observable<D, Move>>>;
  isRefusal?(observation: Observation): boolean;
  /** The shortest games to each kind of event. They keep to what is judged. */
  probes?(rules: Rules): Probe<Move>[];
  randomGames?(rules: Rules, random: () => number): Move[][];
  /** What is special about the last move, the main thing last. Faults with unrelated traits are told apart. */
  traits?(moves: Move[], rules: Rules): string[];
  /** The game as a line of a scenario file, where a line can check that observable. */
  line?(
    moves: Move[],
    trace: Observation[],
    comment: string,
    observable?: string,
  ): string | undefined;
  readonly picture?: Picture & {
    /** Labelled values side by side, as text. */
    draw(values: Record<string, Json | undefined>): string | undefined;
  };
}
