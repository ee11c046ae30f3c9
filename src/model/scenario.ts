export type Keyword = 'Given' | 'When' | 'Then';

export interface Step {
  /** An And or a But has the keyword of the step above it. */
  readonly keyword: Keyword;
  /** Written with a `*`, which says nothing of its keyword. */
  readonly isStarred?: boolean;
  readonly text: string;
  readonly table?: string[][];
  readonly docString?: string;
  readonly line?: number;
}

/** One Gherkin scenario, one row of an outline, or one line of a scenario file. */
export interface Scenario {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly tags: readonly string[];
  readonly steps: readonly Step[];
  /** The name of its Rule, or else of its Feature. */
  readonly rule?: string;
  /** The nearest `@weight`, which it shares with the others of that group. */
  readonly weight?: { readonly marks: number; readonly group: string };
  /** Why it cannot be run. */
  readonly problem?: string;
  /** Where that is the problem. */
  readonly undefinedSteps?: UndefinedSteps;
  /** Where the problem is that a .in file has no answer: its text. The solution may supply one. */
  readonly unansweredInput?: string;
  /** The problem would change what other scenarios check, are worth or show, as a misspelt tag does. */
  readonly swaysMarks?: boolean;
  /** The prose under its title. */
  readonly description?: readonly { line: number; text: string }[];
  /** It is a line of a scenario file, whose one step its kata has written. */
  readonly isLine?: boolean;
}

/** How a kata writes one case a line. */
export interface LineFormat {
  /** Yields the cases lazily, so that a file past the limit is refused early. */
  read(text: string, file: string): Iterable<Scenario>;
}

export const NO_THEN =
  'The scenario has no Then step, so it checks nothing. Add one that says what must hold.';

export function unreadable(file: string, line: number, problem: string, name = ''): Scenario {
  return { file, line, name, tags: [], steps: [], problem };
}

export function placeOf({ file, line }: { file: string; line: number }): string {
  return `${file}:${line}`;
}

/** Scenarios with the same key do the same and expect the same. */
export function keyOf({ steps }: Pick<Scenario, 'steps'>): string {
  return JSON.stringify(
    steps.map(({ keyword, text, table, docString }) => [keyword, text, table ?? docString]),
  );
}

/** Steps that match no wording, each with the wordings that may have been meant. */
export interface UndefinedSteps {
  readonly steps: readonly { readonly text: string; readonly explanation: string }[];
  readonly advice: string;
}

export function describeUndefined({ steps, advice }: UndefinedSteps): string {
  return [...steps.map(({ explanation }) => explanation), advice].join('\n');
}

export interface WrittenScenario {
  readonly name: string;
  readonly tags?: readonly string[];
  readonly steps: readonly Step[];
}
