import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { languageOf } from '../../../languages';
import type { Declaration } from '../../../languages/source/outline';
import { InputError } from '../../../support/errors';
import { isFolder } from '../../../support/files';
import { ownFiles } from '../../../support/folders';
import type { OwnKata } from '..';

/** The files of the kata's libraries, by their paths in it. One that gives the answer away is refused. */
export async function librariesForStudents(kata: OwnKata): Promise<[string, Buffer][]> {
  const solution = kata.reference.secrets.flatMap((at) =>
    isFolder(at) ? ownFiles(at) : { file: path.basename(at), location: at },
  );
  const texts = solution.map(({ location }) => readFileSync(location));
  const { signature, objects } = kata.definition;
  // A course may well give the class of its objects in a library.
  const classes = Object.keys(signature.classes).filter((name) => !Object.hasOwn(objects, name));
  // Compiled functions are known by the class that holds them.
  const holders = solution
    .map(({ file }) => path.parse(file).name)
    .filter((name) => !Object.hasOwn(objects, name));
  const answers =
    classes.length > 0 ? [...classes, ...holders.filter((name) => name === 'Checks')] : holders;
  // A large library may have a class of the same name, in a package of its own.
  const isAnswer = ({ name, package: inside = '' }: Declaration): boolean =>
    answers.includes(name) &&
    (inside === '' || texts.some((text) => text.includes(`package ${inside};`)));
  const isCopy = (location: string, bytes: Buffer): boolean =>
    languageOf(location)?.grammar !== undefined &&
    languageOf(location)?.title !== undefined &&
    bytes.length > 0 &&
    texts.some((text) => text.equals(bytes));
  const files: [string, Buffer][] = [];
  for (const location of (kata.libraries ?? []).flatMap(filesAt)) {
    const bytes = readFileSync(location);
    if (isCopy(location, bytes) || (await classesIn(location)).some(isAnswer))
      throw new InputError(
        `The library ${location} holds a part of the solution, so nothing is handed out. Take that out of it.`,
      );
    files.push([path.relative(kata.files.root ?? '', location), bytes]);
  }
  return files;
}

async function classesIn(location: string): Promise<readonly Declaration[]> {
  const { name, binary } = languageOf(location) ?? {};
  try {
    return binary?.isLibrary ? (await binary.outline(location)).declarations : [];
  } catch {
    throw new InputError(
      `The library ${path.basename(location)} is not a whole ${name}. Get it again.`,
    );
  }
}

/** Without links, which could lead to what is withheld. */
function filesAt(location: string): string[] {
  if (!isFolder(location)) return [location];
  return readdirSync(location, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? path.join(entry.parentPath, entry.name) : [],
  );
}
