import { InputError, messageOf } from '../support/errors';

/** Whose an entry of a download is. */
export interface Claim {
  readonly name: string;
  /** Tells apart students who have the same name. */
  readonly id?: string;
  /** For a file in a flat download: its name as the student saved it. */
  readonly file?: string;
  readonly isLate?: boolean;
  /** Where a student has several uploads, the latest counts. */
  readonly time?: string;
  readonly gradebook?: Gradebook;
}

/** One whose grade import knows a student by this id. */
export type Gradebook = 'canvas' | 'moodle';

/** How one system names what it hands back: with the groups name, id, file, late and time. */
export interface Layout {
  readonly pattern: RegExp;
  readonly of?: 'files' | 'folders';
  readonly gradebook?: Gradebook;
  readonly renamesRepeats?: boolean;
  /** A file with no `file` is the system's own receipt. */
  readonly hasReceipts?: boolean;
  /** Each name begins with the assignment's title, and only the whole class shows where that ends. */
  readonly hasTitle?: boolean;
}

const CANVAS_REST = String.raw`(?<late>_LATE|_late)?_(?<id>\d+)_(?:\d+_|(?=(?:link|text)\.html$))(?<file>.+)$`;
const CANVAS = { of: 'files', renamesRepeats: true } as const;
const CANVAS_REPEAT = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.\w+)+$)/;

/** The first that fits an entry counts. */
export const LAYOUTS: readonly Layout[] = [
  // Moodle, and its default group.
  {
    pattern: /^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.*))?$/,
    gradebook: 'moodle',
  },
  { pattern: /^(?<name>.+?)_assignsubmission_[a-z]+(?:_(?<file>.*))?$/ },
  // Blackboard.
  {
    pattern: /^(?<name>(?<id>.+?_.+?))_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/,
    of: 'files',
    hasReceipts: true,
    hasTitle: true,
  },
  // Brightspace.
  {
    pattern:
      /^(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<time>(?:(?! - ).){0,25}\b20\d\d\b.{4,30}?)(?: - (?<file>.+))?$/,
  },
  // Gradescope.
  { pattern: /^(?<name>submission_(?<id>\d+))$/, of: 'folders' },
  // Canvas: graded anonymously, a group whose name ends in a number, and anybody else.
  { ...CANVAS, pattern: /^(?<late>LATE_)?(?<name>anon_(?<id>[A-Za-z\d]+))_\d+_(?<file>.+)$/ },
  {
    ...CANVAS,
    pattern: new RegExp(
      String.raw`^(?<name>.*?(?:group|team)[a-z]*_\d{1,3}|\D+_\d\d?(?=_\d+_\d{3,}_))${CANVAS_REST}`,
      'i',
    ),
    gradebook: 'canvas',
  },
  { ...CANVAS, pattern: new RegExp(`^(?<name>.+?)${CANVAS_REST}`), gradebook: 'canvas' },
];

export function layoutFrom(source: string): Layout {
  const example = String.raw`as in "^(?<name>[a-z]+)-(?<id>\d+)-(?<file>.+)"`;
  try {
    if (source.includes('(?<name>')) return { pattern: new RegExp(source) };
  } catch (error) {
    throw new InputError(`--student: ${messageOf(error)}. Write a regular expression, ${example}.`);
  }
  throw new InputError(`--student needs a group that is called name, ${example}.`);
}

export function claimOf(
  entry: string,
  isFolder: boolean,
  layouts: readonly Layout[],
): (Claim & { isReceipt: boolean; hasTitle?: boolean }) | undefined {
  for (const { pattern, of, gradebook, renamesRepeats, hasReceipts, hasTitle } of layouts) {
    const groups = pattern.exec(entry)?.groups ?? {};
    const { name, id, file, late, time } = groups;
    if (!name || of === (isFolder ? 'files' : 'folders')) continue;
    return {
      name,
      id,
      file: isFolder ? undefined : renamesRepeats ? file?.replace(CANVAS_REPEAT, '') : file,
      isLate: 'late' in groups ? late !== undefined : undefined,
      time,
      gradebook,
      hasTitle,
      isReceipt: hasReceipts === true && file === undefined,
    };
  }
  return undefined;
}
