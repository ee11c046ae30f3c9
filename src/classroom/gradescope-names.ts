import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { InputError, messageOf } from '../support/errors';
import { isRecord } from '../support/json';

export const GRADESCOPE_METADATA = 'submission_metadata.yml';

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
