import type { Value } from '../../model/value';
import { wordsOf } from '../../support/spelling';
import { looseName } from '../../support/text';

/** The message of the error that a skeleton's functions throw. */
export const NOT_WRITTEN = 'not written yet';

/** What is known of a parameter or a result: some values that it takes, or the class of the object that it is. */
export interface Slot {
  readonly examples: Value[];
  className?: string;
  /** Its type as the solution writes it. */
  declared?: { readonly type: string; readonly language: string };
  /** Given where it is a function that a later step calls. */
  call?: Member;
}

export interface Member {
  readonly name: string;
  /** Undefined for one that is read, and not called. */
  readonly parameters?: (Slot & { name: string })[];
  result?: Slot;
  /** A step assigns to it. */
  isSet?: boolean;
}

export interface ClassSurface {
  readonly name: string;
  readonly members: Member[];
  maker?: Member;
  /** It is one of the kata's objects, whose constructor keeps its parameters as members. */
  isValue?: boolean;
}

export interface Constant extends Slot {
  readonly name: string;
  readonly owner?: string;
}

/** All that a kata's calls ask code to have. Only names and types come from the solution. */
export interface Surface {
  /** The name of the solution's main file without its ending, and that file's language. */
  readonly home: { readonly stem: string; readonly language?: string };
  readonly classes: ClassSurface[];
  readonly functions: Member[];
  readonly constants: Constant[];
  /** Each with its other names. */
  readonly errors: string[][];
}

export type Files = [file: string, text: string][];

/** The solution's own file name where the language is the same, and else that name as this language spells it. */
export function stemIn(
  language: string,
  { home }: Surface,
  spell: (name: string) => string,
): string {
  return home.language === language
    ? home.stem
    : spell(wordsOf(home.stem).replace(/^(?!\p{L})/u, 'kata '));
}

/** Parameters' names come from wordings or from another language, where any word will do. */
const RESERVED =
  /^(from|in|is|as|class|def|for|if|else|while|with|pass|lambda|new|int|long|char|double|float|short|byte|boolean|string|case|default|switch|var|function|this|self|package|return|final|import|global)$/;

export function parametersOf(
  { parameters = [] }: Partial<Member>,
  spell: (name: string) => string,
  declare: (name: string, slot: Slot) => string,
): string[] {
  const names = parameters.map(({ name }) => spell(name));
  return parameters.map((slot, at) => {
    const name = names[at] ?? '';
    return declare(
      RESERVED.test(name) || names.indexOf(name) < at ? `${name}${at + 1}` : name,
      slot,
    );
  });
}

export function errorsToDeclare({ errors }: Surface, standard: RegExp): string[] {
  return errors.flatMap((names) =>
    names.some((name) => standard.test(name)) ? [] : (names[0] ?? []),
  );
}

/** The members that a class has besides those which its constructor keeps. */
export function otherMembersOf({ members, maker, isValue }: ClassSurface): Member[] {
  const kept = isValue ? (maker?.parameters ?? []).map(({ name }) => looseName(name)) : [];
  return members.filter(({ name }) => !kept.includes(looseName(name)));
}
