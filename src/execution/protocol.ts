import type { Run } from '../model/run';
import type { SourceRule } from '../model/source-rule';
import type { Thrown } from '../model/thrown';
import type { Shapes, Value } from '../model/value';
import type { Verdict } from '../model/verdict';
import type { Json } from '../support/json';
import type { Cover } from './cover';

/** The words in which every kata speaks to every language. docs/protocol.md describes them. */
export const LATEST_PROTOCOL = 2;

/** How often our hosts look at a call that has not returned. */
export const TICK_SECONDS = 0.002;

/** What a kata asks of code. */
export interface Signature {
  /** Each with the methods that show it under another name. */
  readonly classes: Readonly<Record<string, readonly string[]>>;
  readonly functions?: readonly string[];
  /** The classes whose objects are values. They are among the `classes` too. */
  readonly objects?: Shapes;
  readonly constants?: readonly string[];
  /** Other names that a class, a function or a member may have. */
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
  /** Members that must be public or be methods: a private field does not stand in for them. */
  readonly publicMembers?: readonly string[];
  /** Where several files hold a wanted name, one that is called so is preferred. They have no endings. */
  readonly fileNames?: readonly string[];
  /** Its code may keep any state and take any time, so a host offers to run scenarios alone. */
  readonly needsIsolation?: boolean;
  /** The whole programs that it asks for. */
  readonly programs?: readonly string[];
  /** The course's options for a C compiler, and the line of the kata that gives them. */
  readonly flags?: { readonly words: readonly string[]; readonly place: string };
  /** The version that its instructions and values need; 1 unless it is given. */
  readonly protocol?: number;
}

export function wantedBy({ classes, functions = [] }: Signature): string[] {
  return [...Object.keys(classes), ...functions];
}

export function namesOf(
  name: string,
  { aliases = {} }: Pick<Signature, 'aliases'>,
): [string, ...string[]] {
  return [name, ...(Object.hasOwn(aliases, name) ? (aliases[name] ?? []) : [])];
}

/** The name under which a host keeps an object. As an argument it is written `{ ref }`. */
export type Ref = string;

/** For each method of a double, its answers in order, or null where it answers nothing. */
export type DoubleScript = Record<string, Json[] | null>;

export type Instruction =
  | readonly ['new', Ref, className: string, args: Json[]]
  | readonly ['call', Ref, method: string, args: Json[]]
  | readonly ['each', Ref, method: string, values: Json[]]
  | readonly ['get', Ref, member: string]
  | readonly ['set', Ref, member: string, value: Json]
  | readonly ['double', Ref, DoubleScript]
  | readonly ['calls', Ref]
  // Since version 2.
  | readonly ['apply', functionOrClass: string, args: Value[]]
  | readonly ['value', Value]
  | readonly ['keep', Ref, Instruction]
  | readonly ['sequence', Script]
  | readonly ['listen']
  | readonly ['printed']
  | readonly ['write', file: string, text: string]
  | readonly ['read', file: string]
  | readonly ['invoke', Ref, args: Value[]]
  | readonly ['constant', name: string, className: string | null]
  | readonly ['length', Ref]
  // Answered by kataref itself, from the code's text.
  | readonly ['inspect', SourceRule]
  | readonly ['source']
  // For our own hosts alone.
  | readonly ['run', Run]
  | Cover;

export type Script = readonly Instruction[];

export function callsIn(script: Script): number {
  return script.reduce((sum, one) => sum + (one[0] === 'each' ? one[3].length : 1), 0);
}

export type Result =
  | { value: Json; /** The call has changed a list that it was given. */ hasChangedList?: boolean }
  | { threw: Thrown; /** How many calls of an `each` returned before it. */ after?: number }
  | { missing: string; /** What the code has instead, or what to do. */ advice?: string }
  /** A member was asked of what is kept under this name, and that is null. */
  | { isNothing: Ref };

export interface Request {
  /** Begins a scenario: nothing that came before may show in it. */
  readonly fresh: boolean;
  readonly script: Script;
}

/** Why a request got no answer. */
export interface Loss {
  readonly verdict: Exclude<Verdict, 'passed'>;
  readonly message: string;
}

export type Reply = Result[] | Loss;

export function isLoss(reply: Reply): reply is Loss {
  return !Array.isArray(reply);
}

/** All that one scenario asks. */
export class Conversation {
  constructor(readonly scripts: readonly Script[]) {}

  get requests(): Request[] {
    return this.scripts.map((script, at) => ({ fresh: at === 0, script }));
  }

  get calls(): number {
    return this.scripts.reduce((sum, script) => sum + callsIn(script), 0);
  }
}

/** The replies to a conversation. While they are still text, those seen before can be told without parsing. */
export type Answers = readonly Reply[] | { readonly text: string; read(): Reply[] };
