import { readdirSync } from 'node:fs';
import path from 'node:path';
import { readSource } from '../../../languages';
import type { SourceFile } from '../../../languages/source/source-file';
import { openCode, type Hosting } from '../../../submissions/open';
import { InputError } from '../../../support/errors';
import { nearest, sameName } from '../../../support/text';
import { KATA_FILE_NAME } from '../../kata';
import type { Definition } from '../definition';
import type { KataFile, Path } from '../definition/kata-file';
import type { Ranges } from '../hunt/ranges/reader';
import { Checks } from './checks';

const CHECKS_FILE = /^checks\.(py|java|[cm]?[jt]s)$/i;

/** The author's checks, which lie beside kata.yaml. There are none where the kata calls none. */
export async function checksOf(
  root: string,
  { file, steps, objects }: Definition,
  { made }: Ranges,
  hosting: Hosting,
): Promise<Checks | undefined> {
  const called = [
    ...steps.flatMap(({ checks, path: at }) => checks.map(({ name }) => ({ name, at }))),
    ...made,
  ];
  const source = called.length > 0 ? await readChecksFile(root) : undefined;
  for (const { name, at } of called) refuseUnlessCheck(name, source, file, at);
  if (!source) return undefined;
  const functions = [...new Set(called.map(({ name }) => name))];
  const signature = { classes: {}, functions, objects, protocol: 2, needsIsolation: true };
  const code = {
    entries: [{ kind: 'file' as const, file: source.file, location: source.location }],
    chosen: source.file,
  };
  const options = { ...hosting, adapters: [], signature, isModel: true, isReference: true };
  return new Checks(source, objects, (seed) => openCode(code, { ...options, seed }));
}

async function readChecksFile(root: string): Promise<SourceFile | undefined> {
  const [file, rival] = readdirSync(root)
    .filter((name) => CHECKS_FILE.test(name))
    .sort();
  if (file === undefined) return undefined;
  const location = path.join(root, file);
  if (rival !== undefined)
    throw new InputError(`${location}: ${rival} lies beside it. Keep all the checks in one file.`);
  return readSource({ file, location });
}

/** Refuses a call or a range that names a check which is not there. */
function refuseUnlessCheck(
  name: string,
  checks: SourceFile | undefined,
  file: KataFile,
  at: Path,
): void {
  if (!checks)
    file.refuse(
      at,
      `There is no check ${name}, since the kata has no checks. Write it in checks.py, Checks.java, checks.js or checks.ts, beside ${KATA_FILE_NAME}.`,
    );
  const { callables = [], declarations, hasSyntaxError } = checks.outline;
  const names = [...callables, ...declarations].map((one) => one.name);
  if (hasSyntaxError || names.some((own) => sameName(own, name))) return;
  const [meant] = nearest(name, names);
  file.refuse(
    at,
    `${checks.file} has no ${name}. ${meant === undefined ? 'Write it there.' : `Did you mean ${meant}?`}`,
  );
}
