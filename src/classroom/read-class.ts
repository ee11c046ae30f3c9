import { existsSync, readdirSync, type Dirent } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../support/collections';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { isClutterAmongStudents } from '../support/folders';
import { LIMITS } from '../support/limits';
import { fileKeyOf } from '../support/platform';
import { quote } from '../support/text';
import { Allowance } from './allowance';
import { isArchive, stemOf, unpack } from './archive';
import { collect, type Student } from './collect';
import { GRADESCOPE_METADATA, gradescopeSubmitters } from './gradescope-names';
import { claimOf, LAYOUTS, type Claim, type Layout } from './layouts';
import { PROJECT_FOLDERS } from './sections';
import { timeOf } from './upload-time';

export interface Classroom {
  readonly students: Student[];
  /** Where the files are that belong to nobody. */
  readonly strays: string[];
}

interface Claimed {
  readonly entry: Dirent;
  readonly claim: Claim & { readonly isReceipt?: boolean; readonly hasTitle?: boolean };
}

const SYSTEMS_OWN = [GRADESCOPE_METADATA, 'index.html'];

/** Reads a folder of folders, or a download as it came. Archives are unpacked in `scratch`. */
export async function readClass(
  location: string,
  scratch: string,
  own?: Layout,
): Promise<Classroom> {
  if (!existsSync(location)) throw new InputError(`${location}: no such file or folder.`);
  if (!isFolder(location) && !isArchive(location))
    throw new InputError(`${location}: a class is a folder, a .zip or a .tar.gz.`);
  const top = isFolder(location) ? path.resolve(location) : path.join(scratch, 'class');
  if (!isFolder(location)) {
    const allowance = new Allowance(
      { bytes: LIMITS.classBytes, files: LIMITS.classFiles },
      isClutterAmongStudents,
    );
    await unpack(location, top, allowance);
  }
  const layouts = own ? [own] : LAYOUTS;
  const levels = levelsDown(top, layouts) ?? [top];
  const folder = levels.at(-1) ?? top;

  const claimed = entriesOf(folder).flatMap((entry) => {
    const claim =
      claimOf(entry.name, entry.isDirectory(), layouts) ?? (own ? undefined : byItsName(entry));
    return claim ? { entry, claim } : [];
  });
  const submitters = gradescopeSubmitters(folder);
  const students = await studentsOf(withoutTitle(claimed), submitters, scratch);
  for (const [submission, name] of submitters) {
    if (!claimed.some(({ entry }) => entry.name === submission))
      students.push({ name, entries: [], problems: [] });
  }
  const owned = new Set([...levels, ...claimed.map(({ entry }) => locationOf(entry))]);
  const strays = levels
    .flatMap(entriesOf)
    .filter((entry) => !owned.has(locationOf(entry)) && !SYSTEMS_OWN.includes(entry.name));
  return { students, strays: strays.map(locationOf) };
}

function withoutTitle(claimed: Claimed[]): Claimed[] {
  const names = claimed.flatMap(({ claim }) => (claim.hasTitle ? claim.name : []));
  let title = names[0]?.replace(/[^_]*$/, '') ?? '';
  while (!names.every((name) => name.startsWith(title))) title = title.replace(/[^_]*_$/, '');
  return claimed.map(({ entry, claim }) => {
    const name = claim.name.slice(title.length);
    return { entry, claim: claim.hasTitle ? { ...claim, name, id: name } : claim };
  });
}

async function studentsOf(
  claimed: Claimed[],
  submitters: ReadonlyMap<string, string>,
  scratch: string,
): Promise<Student[]> {
  const nameOf = ({ claim }: Claimed): string => submitters.get(claim.name) ?? claim.name;
  // A folder and an archive of one name may be two people's.
  const keyOf = ({ claim, entry }: Claimed): string =>
    claim.id ?? (claim.file ? '' : entry.isFile() ? 'zip' : 'folder');
  const namesakes = groupBy(claimed, nameOf);
  const students: Student[] = [];
  for (const all of groupBy(claimed, (one) => `${nameOf(one)}/${keyOf(one)}`).values()) {
    const [first] = all;
    const name = nameOf(first);
    const hasNamesake = namesakes.get(name)?.some((other) => keyOf(other) !== keyOf(first));
    const counted = latestOf(all).filter(({ claim }) => !claim.isReceipt);
    const uploads = counted.map(({ entry, claim: { file = '' } }) => {
      // Two uploads of one name both keep the names that the download gave them.
      const isRepeated = counted.some(
        (other) => other.entry !== entry && fileKeyOf(other.claim.file ?? '') === fileKeyOf(file),
      );
      return { entry, file: file && !isRepeated && !/^\.\.?$/.test(file) ? file : entry.name };
    });
    students.push({
      name: (hasNamesake ? `${name} (${keyOf(first)})` : name).normalize(),
      id: first.claim.id,
      isLate: all.some(({ claim }) => claim.isLate) || first.claim.isLate,
      gradebook: first.claim.gradebook,
      ...(await collect(uploads, path.join(scratch, `${students.length}`))),
    });
  }
  return students;
}

/** Those of one student's entries that belong to their last upload. */
function latestOf(all: Claimed[]): Claimed[] {
  const uploads = groupBy(all, ({ claim }) => claim.time);
  const unread = all.find(({ claim }) => Number.isNaN(timeOf(claim.time)));
  if (unread && uploads.size > 1)
    throw new InputError(
      `The date in ${quote(unread.entry.name)} cannot be read, so this student's last upload is not known. Unpack the download, and delete their earlier uploads.`,
    );
  const [latest] = [...uploads.keys()].sort((a, b) => timeOf(b) - timeOf(a));
  return uploads.get(latest) ?? [];
}

const locationOf = (entry: Dirent): string => path.join(entry.parentPath, entry.name);

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !isClutterAmongStudents(entry.name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Any wrapper folders, and last the one that has the students. */
function levelsDown(folder: string, layouts: readonly Layout[]): string[] | undefined {
  const entries = entriesOf(folder);
  const containers = entries.filter((entry) => entry.isDirectory() || isArchive(entry.name));
  const [only, ...others] = containers;
  const lone = only?.isDirectory() && others.length === 0 ? locationOf(only) : undefined;
  const studentsAmong = (some: Dirent[]): number =>
    new Set(some.flatMap((entry) => claimOf(entry.name, entry.isDirectory(), layouts)?.name ?? []))
      .size;
  // A loose --student pattern may fit the name of a wrapper too.
  const isWrapper =
    lone && layouts !== LAYOUTS && entries.length === 1 && studentsAmong(entriesOf(lone)) > 1;
  if (studentsAmong(entries) > 0 && !isWrapper) return [folder];
  if (others.length === 0) {
    const below = lone && levelsDown(lone, layouts);
    return below ? [folder, ...below] : undefined;
  }
  // The folders of one project are not a class of students called src and test.
  return containers.every(({ name }) => PROJECT_FOLDERS.test(name) || name.startsWith('.'))
    ? undefined
    : [folder];
}

function byItsName(entry: Dirent): Claim | undefined {
  if (entry.isDirectory() || entry.isSymbolicLink()) return { name: entry.name };
  return isArchive(entry.name) ? { name: stemOf(entry.name) } : undefined;
}
