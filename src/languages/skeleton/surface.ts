import type { Value } from '../../model/value';

/** What is known of a parameter or a result: some values that it takes, or the class of the object that it is. */
export interface Slot {
  readonly examples: Value[];
  className?: string;
}

export interface Member {
  readonly name: string;
  /** Undefined for one that is read, and not called. */
  readonly parameters?: (Slot & { name: string })[];
  result?: Slot;
}

export interface ClassSurface {
  readonly name: string;
  readonly members: Member[];
  maker?: Member;
}

/** All that a kata's calls ask code to have. Nothing in it comes from the solution. */
export interface Surface {
  readonly classes: ClassSurface[];
  readonly functions: Member[];
  /** Each with its other names. */
  readonly errors: string[][];
}

export type Files = [file: string, text: string][];

/** Parameters' names come from wordings, where any word will do. */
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
