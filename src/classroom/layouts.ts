import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { InputError, messageOf } from '../support/errors';
import { isRecord } from '../support/json';

/** Whose an entry of a download is. */
export interface Claim {
  readonly name: string;
  /** Tells apart students who have the same name. */
  readonly id: string;
  /** For a file in a flat download: its name as the student saved it. */
  readonly file?: string;
}

const MOODLE = /^(.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/;
const CANVAS = /^(.+?)(?:_LATE|_late)?_(\d+)_(?:\d+_|(?=(?:link|text)\.html$))(.+)$/;
const CANVAS_REPEAT = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/;
const GRADESCOPE = /^submission_(\d+)$/;
export const GRADESCOPE_METADATA = 'submission_metadata.yml';

/** Reads an entry's name as Moodle, Canvas or Gradescope writes it. */
export function claimOf(
  entry: string,
  isFolder: boolean,
  submitters: ReadonlyMap<string, string>,
): Claim | undefined {
  const [, moodleName, moodleId = '', moodleFile] = MOODLE.exec(entry) ?? [];
  if (moodleName !== undefined)
    return { name: moodleName, id: moodleId, file: isFolder ? undefined : moodleFile };
  if (isFolder) {
    const id = GRADESCOPE.exec(entry)?.[1];
    return id === undefined ? undefined : { name: submitters.get(entry) ?? entry, id };
  }
  const [, name, id = '', file = ''] = CANVAS.exec(entry) ?? [];
  return name === undefined ? undefined : { name, id, file: file.replace(CANVAS_REPEAT, '') };
}

/** The names in a Gradescope export, by the submission's folder. */
export function gradescopeSubmitters(folder: string): Map<string, string> {
  const file = path.join(folder, GRADESCOPE_METADATA);
  let metadata: unknown;
  try {
    metadata = existsSync(file)
      ? parse(readFileSync(file, 'utf8'), { logLevel: 'error', maxAliasCount: -1 })
      : {};
  } catch (error) {
    throw new InputError(
      `${GRADESCOPE_METADATA} cannot be read. Download the export again. ${messageOf(error)}`,
    );
  }
  return new Map(
    Object.entries(isRecord(metadata) ? metadata : {}).flatMap(([submission, details]) => {
      const people: unknown = isRecord(details) && details[':submitters'];
      const names = (Array.isArray(people) ? people : [])
        .filter(isRecord)
        .map((person) => person[':name']);
      const name = names.filter((one) => typeof one === 'string').join(' & ');
      return name === '' ? [] : [[submission, name] as const];
    }),
  );
}
