import type { Dirent } from 'node:fs';
import path from 'node:path';
import { InputError, messageOf } from '../support/errors';
import { survey, type Entry } from '../support/folders';
import { LIMITS } from '../support/limits';
import { Allowance } from './allowance';
import { isArchive, stemOf, unpack } from './archive';
import type { Claim } from './layouts';

export interface Student extends Pick<Claim, 'name' | 'id' | 'isLate' | 'gradebook'> {
  readonly entries: Entry[];
  /** Why some of the student's files could not be had. */
  readonly problems: string[];
}

/** One student's files, with their archives unpacked. Whatever goes wrong is this student's problem alone. */
export async function collect(
  uploads: readonly { entry: Dirent; file: string }[],
  scratch: string,
): Promise<Pick<Student, 'entries' | 'problems'>> {
  const allowance = new Allowance({ bytes: LIMITS.submissionBytes, files: LIMITS.submissionFiles });
  const entries: Entry[] = [];
  const problems: string[] = [];
  let archives = 0;

  async function add(found: readonly Entry[], depth: number): Promise<void> {
    const packed = found.filter(({ kind, file }) => kind === 'file' && isArchive(file));
    entries.push(...found.filter((one) => !packed.includes(one)));
    for (const { file, location } of packed) {
      try {
        if (depth === LIMITS.archivesDeep)
          throw new InputError(
            `${file} is over the limit of ${depth} archives inside one another. Unpack it.`,
          );
        const folder = path.join(scratch, `${archives++}`);
        await unpack(location, folder, allowance);
        await add(
          survey(folder).map((one) => ({ ...one, file: path.join(stemOf(file), one.file) })),
          depth + 1,
        );
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
  }

  for (const { entry, file } of uploads) {
    const location = path.join(entry.parentPath, entry.name);
    try {
      if (!entry.isFile() && !entry.isDirectory())
        throw new InputError(`${entry.name} is a link, and links are not followed.`);
      await add(
        entry.isDirectory()
          ? survey(location, LIMITS.submissionFiles + 1)
          : [{ kind: 'file', file, location }],
        0,
      );
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  return { entries, problems: [...new Set(problems)].slice(0, PROBLEMS_TOLD) };
}

const PROBLEMS_TOLD = 5;
