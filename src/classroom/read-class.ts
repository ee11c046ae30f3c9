import { existsSync, readdirSync, type Dirent } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../support/collections';
import { InputError, messageOf } from '../support/errors';
import { isFolder } from '../support/files';
import { isClutter, survey, type Entry } from '../support/folders';
import { LIMITS } from '../support/limits';
import { claimOf, GRADESCOPE_METADATA, gradescopeSubmitters, type Claim } from './layouts';
import { isZip, unzip } from './unzip';

export interface Student {
  readonly name: string;
  readonly entries: Entry[];
  /** Why some of the student's files could not be had. */
  readonly problems: string[];
}

export interface Classroom {
  readonly students: Student[];
  /** Files that belong to nobody. */
  readonly strays: string[];
}

const CLASS_ZIP = { bytes: LIMITS.classBytes, files: LIMITS.classFiles };
const STUDENT_ZIP = { bytes: LIMITS.submissionBytes, files: LIMITS.submissionFiles };
const PROJECT_FOLDERS = /^(src|tests?|features|lib|docs?|main|bin|out|build|dist|target|code)$/i;

/** Reads a folder of folders, or a download as it came. Archives are unpacked in `scratch`. */
export async function readClass(location: string, scratch: string): Promise<Classroom> {
  if (!existsSync(location)) throw new InputError(`${location}: no such file or folder.`);
  if (!isFolder(location) && !isZip(location))
    throw new InputError(`${location}: a class is a folder or a .zip file.`);
  let top = path.resolve(location);
  if (isZip(top) && !isFolder(top))
    await unzip(top, (top = path.join(scratch, 'class')), CLASS_ZIP);
  const folder = classLevel(top) ?? top;

  const submitters = gradescopeSubmitters(folder);
  const entries = entriesOf(folder).map((entry) => ({ entry, claim: ownerOf(entry, submitters) }));
  const claimed = entries.flatMap(({ entry, claim }) => (claim ? [{ entry, claim }] : []));
  const namesakes = groupBy(claimed, ({ claim }) => claim.name);
  const students: Student[] = [];
  for (const own of groupBy(claimed, ({ claim }) => `${claim.name}/${claim.id}`).values()) {
    const { name, id } = own[0].claim;
    const hasNamesake = namesakes.get(name)?.some(({ claim }) => claim.id !== id);
    const student = {
      name: (hasNamesake ? `${name} (${id})` : name).normalize(),
      entries: [],
      problems: [],
    };
    for (const { entry, claim } of own) {
      // Two uploads of one name both keep the names that the download gave them.
      const isRepeated = own.some(
        (other) => other.entry !== entry && other.claim.file === claim.file,
      );
      const file =
        claim.file && !isRepeated && !/^\.\.?$/.test(claim.file) ? claim.file : entry.name;
      await collect(student, entry, file, path.join(scratch, `${students.length}`));
    }
    students.push(student);
  }
  for (const [submission, name] of submitters) {
    if (!entries.some(({ entry }) => entry.name === submission))
      students.push({ name, entries: [], problems: [] });
  }
  const strays = entries.filter(({ entry, claim }) => !claim && entry.name !== GRADESCOPE_METADATA);
  return { students, strays: strays.map(({ entry }) => entry.name) };
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !isClutter(entry.name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Looks through wrapper folders for the level that has the students. */
function classLevel(folder: string): string | undefined {
  const entries = entriesOf(folder);
  if (entries.some((entry) => claimOf(entry.name, entry.isDirectory(), new Map()))) return folder;
  const [only, ...others] = entries.filter((entry) => entry.isDirectory() || isZip(entry.name));
  if (!only) return undefined;
  if (others.length === 0)
    return only.isDirectory() ? classLevel(path.join(folder, only.name)) : undefined;
  // The folders of one project are not a class of students called src and test.
  return [only, ...others].every((entry) => PROJECT_FOLDERS.test(entry.name)) ? undefined : folder;
}

function ownerOf(entry: Dirent, submitters: ReadonlyMap<string, string>): Claim | undefined {
  const claim = claimOf(entry.name, entry.isDirectory(), submitters);
  if (claim) return claim;
  if (entry.isDirectory() || entry.isSymbolicLink()) return { name: entry.name, id: 'folder' };
  return isZip(entry.name) ? { name: path.parse(entry.name).name, id: 'zip' } : undefined;
}

/** Whatever goes wrong here is this student's problem alone. */
async function collect(
  student: Student,
  entry: Dirent,
  file: string,
  scratch: string,
): Promise<void> {
  const location = path.join(entry.parentPath, entry.name);
  try {
    if (!entry.isFile() && !entry.isDirectory())
      throw new InputError(`${entry.name} is a link, and links are not followed.`);
    const found: Entry[] = entry.isDirectory()
      ? survey(location, LIMITS.submissionFiles + 1)
      : [{ kind: 'file', file, location }];
    const archives = found.filter(({ kind, file }) => kind === 'file' && isZip(file));
    student.entries.push(...found.filter((one) => !archives.includes(one)));

    for (const [index, archive] of archives.entries()) {
      const folder = path.join(scratch, `${student.entries.length}-${index}`);
      await unzip(archive.location, folder, {
        ...STUDENT_ZIP,
        bytes: Math.floor(STUDENT_ZIP.bytes / archives.length),
      });
      const stem = archive.file.replace(/\.*\.zip$/i, '') || 'zip';
      student.entries.push(
        ...survey(folder).map((one) => ({ ...one, file: path.join(stem, one.file) })),
      );
    }
  } catch (error) {
    student.problems.push(messageOf(error));
  }
}
