/** What a rule about the source can name without quotes. */
export const CONSTRUCTS = ['loops', 'for', 'while', 'if', 'recursion'] as const;

export type Construct = (typeof CONSTRUCTS)[number];

/** Asks whether some part of the code uses something. */
export interface SourceRule {
  /** All the code, or one function, class or program. */
  readonly subject: 'code' | 'function' | 'program';
  /** The names by which the kata reaches that subject. */
  readonly names: readonly string[];
  readonly usage: { readonly construct: Construct } | { readonly name: string };
  /** Where the text alone cannot tell, the code gets the benefit of the doubt. So it matters which answer is wanted. */
  readonly isRequired: boolean;
}

/** A line of somebody's code. */
export interface SourceLine {
  readonly file: string;
  readonly location: string;
  readonly line: number;
  readonly text: string;
}

export interface Inspected {
  readonly isUsed: boolean;
  /** The first use or, where there is none, the line on which the subject begins. */
  readonly at?: SourceLine;
}
