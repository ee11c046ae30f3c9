import type { Keyword } from '../../../model/scenario';
import type { Shapes } from '../../../model/value';
import { LIMITS } from '../../../support/limits';
import { quote } from '../../../support/text';
import { Unreadable } from '../values/read';
import type { Call } from './call';
import type { CheckCall } from './check-call';
import type { KataFile, Path } from './kata-file';
import type { ProgramCall } from './program-call';
import { EXPECTED, StepReader } from './step-reader';
import { WordingPattern } from './wording';

/** Every kata of one's own has these too. */
export const REFUSAL_WORDINGS = {
  accepted: 'it is accepted',
  refused: 'it is refused',
  refusedWith: 'it is refused with {error}',
};

/** One wording of a kata.yaml, and what it does. */
export interface OwnStep {
  readonly index: number;
  readonly path: Path;
  readonly keyword: Keyword;
  readonly wording: WordingPattern;
  /** The names of its values: those in the wording, and then the attachment's. */
  readonly parameters: readonly string[];
  /** Those that go to the code or to a check. */
  readonly inputs: readonly string[];
  /** A step has calls of only one of these two kinds. */
  readonly calls: readonly Call[];
  readonly programCalls: readonly ProgramCall[];
  /** They come after its other calls. */
  readonly checks: readonly CheckCall[];
  /** A check of it reads the code's text. */
  readonly readsSource: boolean;
  /** The names that an earlier step must have bound, and those that it binds. */
  readonly needs: readonly string[];
  readonly binds: readonly string[];
}

const SECTIONS = [
  ['given', 'Given'],
  ['when', 'When'],
  ['then', 'Then'],
] as const;

/** `functions` are those that the solution declares. */
export function readSteps(
  file: KataFile,
  objects: Shapes,
  functions?: readonly string[],
): OwnStep[] {
  const written = SECTIONS.flatMap(([section, keyword]) =>
    Object.entries(file.data[section] ?? {}).map(([text, calls]) => ({
      path: [section, text],
      keyword,
      text,
      calls: [calls].flat(),
    })),
  );
  if (written.length > LIMITS.wordings)
    file.refuse(
      written[LIMITS.wordings]?.path ?? [],
      `This passes the limit of ${LIMITS.wordings} wordings. Split the kata.`,
    );
  const hasProgram = file.data.program !== undefined;
  // All its checks may have been withheld.
  const isHandout = !functions && Boolean(file.data.then);
  if (!hasProgram && !written.some(({ keyword }) => keyword === 'Then') && !isHandout)
    file.refuse(
      ['then'],
      'A kata needs a "then" step, such as: the balance is {expected}: account.balance\nFor a whole program, write its name instead: program: NAME',
    );
  const reader = new StepReader(
    written.flatMap(({ calls }) => calls),
    { hasProgram, objects, functions },
  );
  const steps = written.map(({ path, keyword, text, calls }, index): OwnStep => {
    try {
      return {
        index,
        path,
        keyword,
        ...reader.read(keyword, new WordingPattern(text), calls),
      };
    } catch (error) {
      if (error instanceof Unreadable) file.refuse(path, error.message);
      throw error;
    }
  });
  refuseOverlaps(steps, file);
  return steps;
}

function refuseOverlaps(steps: readonly OwnStep[], file: KataFile): void {
  const all = [
    ...Object.values(REFUSAL_WORDINGS).map((text) => ({
      wording: new WordingPattern(text),
      path: undefined,
    })),
    ...steps,
  ];
  for (const [at, one] of all.entries()) {
    for (const other of all.slice(0, at)) {
      const sample = [one, other]
        .map(({ wording }) => wording.fill(wording.names.map(() => '2')))
        .find((text) => one.wording.valuesIn(text) && other.wording.valuesIn(text));
      if (sample === undefined) continue;
      const where = other.path ? `at ${file.placeOf(other.path)}` : 'which every kata has';
      file.refuse(
        one.path ?? [],
        `The step ${quote(sample)} would match both this wording and ${quote(other.wording.text)}, ${where}. Reword one.`,
      );
    }
  }
}

/** Whether its answer is compared with `{expected}`. If not, a check judges it, or it is no `then`. */
export function hasExpected({ parameters, inputs }: OwnStep): boolean {
  return parameters.includes(EXPECTED) && !inputs.includes(EXPECTED);
}
