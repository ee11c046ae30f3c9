import type { Script } from '../execution/protocol';
import type { Dialect } from '../model/dialect';
import type { Lapse, Observation } from '../model/outcome';
import type { Keyword, Scenario, Step } from '../model/scenario';
import type { Json } from '../support/json';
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
  /** Its `difference` says all, of an exception too. */
  readonly isToldWhole?: boolean;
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
  /** What was observed, where no scenario could expect that. */
  readonly unwritable?: Observation;
}

export function stepOf(phrase: Phrase, keyword: Keyword): Step & Exclude<Phrase, string> {
  return typeof phrase === 'string' ? { keyword, text: phrase } : { keyword, ...phrase };
}

/** One of the kata's own scenarios, as it has been recorded. */
export interface OwnScenario<D> {
  readonly scenario: Scenario;
  readonly moves?: readonly Json[];
  /** Given where its steps read ahead. */
  readonly driver?: D;
}

/** How moves are played and watched. A move is a step, and an observation is what Then steps read. */
export interface Playing<D, Move extends Json> {
  /** The Given step that starts a game. */
  readonly opening?: Phrase;
  /** The steps that play these moves, of which only the last may be refused. */
  play(moves: readonly Move[]): Phrase[];
  /** The most telling first. Where a move can be refused, that is whether it was. */
  readonly observables: Readonly<Record<string, Observable<D, Move>>>;
  isRefusal?(observation: Observation): boolean;
  /** Is shown the kata's own scenarios, so that it can start as they do, and ask no more than they do. */
  learnFrom?(own: readonly OwnScenario<D>[]): void;
}

/** How the hunt gets its games. */
export interface Generating<Move> {
  /** The shortest games to each kind of event. They keep to what is judged. */
  probes?(rules: Rules): Probe<Move>[];
  /** Is awaited before any random games are made. */
  prepare?(): Promise<void>;
  randomGames?(rules: Rules, random: () => number): Move[][];
  /** Given where games are grown on the reference, step by step, and searched for. */
  readonly exploring?: Exploring<Move>;
  /** What the kata lacks, if it can make no games at all. */
  readonly whyNoHunt?: string;
  /** The wordings that the hunt cannot use. */
  readonly leftOut: readonly string[];
  /** Moves that fail one of these two are left out of a game, since no scenario could hold them. */
  canPlay(move: Move): boolean;
  whyUnwritable(move: Move, observation: Observation): string | undefined;
  /** A shorter move in this one's place, where the reference has had no use for all of it. */
  trimmed?(move: Move, observation: Observation): Move | undefined;
  /** Each game starts a program, so fewer are played where only a sample is needed. */
  readonly hasSlowGames?: boolean;
  /** Throws where too little of what was generated is inside the assignment. */
  review(tried: readonly Tried<Move>[]): void;
}

/** What a search for games needs to know of a kata's moves. */
export interface Exploring<Move> {
  readonly hasState: boolean;
  /** The kata's open scenarios. */
  written(): Move[][];
  /** A set-up, with values of its own. */
  opening(random: () => number): Move[];
  /** So many moves that could come after these. */
  further(moves: readonly Move[], count: number, random: () => number): Move[];
  /** The move with one of its numbers changed by about this amount or, with none, with one value drawn anew. */
  varied(move: Move, random: () => number, amount?: number): Move;
  hasNumber(move: Move): boolean;
  /** One for each move. */
  scriptsOf(moves: readonly Move[]): Script[];
  /** Moves with one wording are of one kind. */
  kindOf(move: Move): number;
  /** The kinds that ask about the state. Some of them change it too, as `pop` does. */
  readonly questions: readonly number[];
  /** Is told which of those change nothing. They are called readings. */
  noteReadings(kinds: readonly number[]): void;
  /** All that is worth reading after these moves. */
  readingsAfter(moves: readonly Move[], kinds: readonly number[]): Move[];
  /** Throws where too little of what was drawn is inside the assignment. */
  review(tried: readonly Tried<Move>[]): void;
}

export interface Shrinking<Move> {
  /** Games like this one but simpler, the boldest first. The hunt itself tries leaving moves out. */
  simpler(moves: readonly Move[]): Move[][];
}

export interface Signs {
  /** The code has given nothing where a value was due. */
  readonly lacksValue?: boolean;
  /** That value was to come from an earlier call than the last. */
  readonly isValueKept?: boolean;
  /** The step is one call, and the answer is what that call returns. */
  readonly isReturned?: boolean;
  /** The answer is a yes or a no, which many a condition could turn round. */
  readonly isYesOrNo?: boolean;
}

/** A lapse in words. */
export interface Telling {
  /** The call that goes wrong. */
  readonly call: string;
  /** What should have come of that call, and what did. */
  readonly sentence: string;
  /** The same, after the calls that lead to it. */
  readonly story: string;
  /** What the answer says about the kind of fault. */
  readonly signs: Signs;
  /** Such as "search goes wrong". `culprit` is the function in which the fault seems to lie. */
  title(known: { event?: string; culprit?: string; hasSeveralForms?: boolean }): string;
}

/** What can be said of the values at one move. */
export interface Traits {
  /** The number of the move that they are about. A reading has those of the move before it. */
  readonly at: number;
  /** Given where equal moves are one case, whatever has come before them. */
  readonly key?: string;
  /** The move cannot be played by itself. */
  readonly needsEarlierMoves?: boolean;
  /** The names of an action's values. A reading may follow actions that have different ones. */
  readonly valueNames?: readonly string[];
  /** Each completes "when ...". */
  readonly facts: readonly string[];
  /** The same for a number, which takes the place of the # in the name. */
  readonly measures: Readonly<Record<string, number>>;
  /** Measures that go with much else by chance, and so are told only by themselves. */
  readonly tallies?: Readonly<Record<string, number>>;
  /** Facts about the right answer, which say less than those about the input. */
  readonly answers: readonly string[];
}

/** How a game is put into words. */
export interface Writing<Move> {
  /** What a move and a game are called, and one input where that is not a move. */
  readonly terms: { readonly move: string; readonly game: string; readonly case?: string };
  /** What the opening calls the sides. */
  readonly names?: readonly string[];
  label(move: Move): string;
  /** Where these moves lead, if that says more than the number of the last, as a score does. */
  situation?(moves: readonly Move[]): string;
  /** What has gone wrong, as calls in the code's own language. */
  tell?(lapse: Lapse, dialect: Dialect): Telling | undefined;
  /** An event or a condition, with the kata's names as the code spells them. */
  spell?(phrase: string, dialect: Dialect): string;
  /** Whether the hunt may hold code to these moves. */
  isFair?(moves: readonly Move[]): boolean;
  /** The game as a scenario that expects this trace. */
  write(moves: readonly Move[], trace: readonly Observation[]): { steps: Step[]; tags: string[] };
  /** The game as a line of a scenario file, where a line can check that observable. */
  line?(
    moves: Move[],
    trace: Observation[],
    comment: string,
    observable?: string,
  ): string | undefined;
  /** The moves as a JSON report lists them. `steps` are those of their scenario. */
  listMoves(moves: readonly Move[], steps: readonly Step[]): Json[];
  readonly picture?: Picture & {
    /** Labelled values side by side, as text. */
    draw(values: Record<string, Json | undefined>): string | undefined;
  };
}

/** How many moves of one kind some code got wrong and right, and how many of any kind. */
export interface EventCounts {
  readonly wrong: number;
  readonly right: number;
  readonly allWrong: number;
  readonly allRight: number;
}

/** How wrong moves are sorted into faults. */
export interface Classifying<Move> {
  /** For each move, the kinds that it is of, as plurals such as "captures". A fault is told by them. */
  events(moves: readonly Move[], rules: Rules): string[][];
  /** For the move with this number. `expected` may be empty, where the reference has not played the game yet. */
  traitsAt?(moves: readonly Move[], expected: readonly Observation[], at: number): Traits;
  /** Whether these counts are enough to tell a fault by this kind of move. */
  standsOut(counts: EventCounts): boolean;
  /** A right move does not show all of the state, so a fault may lie in an earlier one. */
  readonly hidesState: boolean;
  /** Its events say little, so a cause is also told by the wordings and the Rules of its scenarios. */
  readonly isToldByScenarios: boolean;
  /** The wording that a class's report files a fault at this move under. */
  wordingOf?(move: Move): string;
  /** Whether one of the author's checks judges it. */
  needsCheck?(move: Move): boolean;
}

/** A kata as a game, which is all that the hunt knows of it. Every game is also a scenario. */
export interface Gameplay<D, Move extends Json = Json>
  extends Playing<D, Move>, Generating<Move>, Shrinking<Move>, Writing<Move>, Classifying<Move> {}
