import type { Step } from '../scenarios/scenario';
import type { Json, Observation } from '../support/json';
import type { Rules } from './house-rules';

/** A step as a kata writes it: its text alone, or with more. */
export type Phrase = string | (Pick<Step, 'text' | 'table' | 'docString'> & PhraseOptions);

interface PhraseOptions {
  readonly keyword?: Step['keyword'];
  readonly tags?: readonly string[];
  /** Code that lacks what this step needs is still hunted in. */
  readonly isOptional?: boolean;
}

/** Something that a Then step reads. */
export interface Observable<D, Move extends Json = Json> {
  /** What it is, as a singular phrase, where "the" and its name will not do. */
  readonly subject?: string;
  /** Undefined where there is nothing to read at this point of the game. */
  read(driver: D): Promise<Json | undefined> | undefined;
  /** The Then step which checks that it has this value after these moves. */
  check?(value: Json, moves: readonly Move[]): Phrase | undefined;
  /** For values that need not be equal to agree. If they do not, it gives a way to say how. */
  difference?(expected: Json, actual: Json): (() => string) | undefined;
  /** For values that are not shown as JSON. */
  show?(value: Json): string;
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

/** How the reference took a generated move. One that is outside the assignment has no observation. */
export interface Tried<Move> {
  readonly move: Move;
  readonly observation?: Observation;
  readonly whyNot?: string;
}

/** What more there is to a kata whose every step is a move, Then steps too. */
export interface AsSteps<Move> {
  readonly whyNoHunt?: string;
  /** The wordings that the hunt cannot use. */
  readonly leftOut: readonly string[];
  wordingOf(move: Move): string;
  /** Moves that fail one of these two are left out of a game, since no scenario could hold them. */
  canPlay(move: Move): boolean;
  whyUnwritable(move: Move, observation: Observation): string | undefined;
  /** The game as a scenario that expects this trace. */
  write(moves: readonly Move[], trace: readonly Observation[]): Step[];
  /** Games like this one but simpler, the boldest first. */
  simpler(moves: readonly Move[]): Move[][];
  /** Throws where too little of what was generated is inside the assignment. */
  review(tried: readonly Tried<Move>[]): void;
}

/** What a move and a game are called. */
export function termsOf({ asSteps }: { asSteps?: unknown }): { move: string; game: string } {
  return asSteps ? { move: 'step', game: 'scenario' } : { move: 'move', game: 'game' };
}

/** A kata as a game. A move is a When step and an observation is what Then steps read, so a game is a scenario. */
export interface Gameplay<D, Move extends Json = Json> {
  /** The Given step that starts a game. */
  readonly opening?: Phrase;
  /** What the opening calls the sides. */
  readonly names?: readonly string[];
  /** The When steps that play these moves, of which only the last may be refused. */
  play(moves: readonly Move[]): Phrase[];
  label(move: Move): string;
  /** The most telling first. Where a move can be refused, that is whether it was. */
  readonly observables: Readonly<Record<string, Observable<D, Move>>>;
  isRefusal?(observation: Observation): boolean;
  /** The shortest games to each kind of event. They keep to what is judged. */
  probes?(rules: Rules): Probe<Move>[];
  randomGames?(rules: Rules, random: () => number): Move[][];
  /** For each move, the kinds that it is of, as plurals such as "captures". A fault is told by them. */
  events(moves: readonly Move[], rules: Rules): string[][];
  /** Where these moves lead, if that says more than the number of the last, as a score does. */
  situation?(moves: readonly Move[]): string;
  /** The game as a line of a scenario file, where a line can check that observable. */
  line?(
    moves: Move[],
    trace: Observation[],
    comment: string,
    observable?: string,
  ): string | undefined;
  readonly asSteps?: AsSteps<Move>;
  readonly picture?: Picture & {
    /** Labelled values side by side, as text. */
    draw(values: Record<string, Json | undefined>): string | undefined;
  };
}
