import path from 'node:path';
import type { Signature } from '../../../execution/protocol';
import { languageOf } from '../../../languages';
import type { Shapes } from '../../../model/value';
import { mapValues } from '../../../support/collections';
import { sameName, suggest } from '../../../support/text';
import type { ProgramTerms } from '../program/driver';
import { Refusals } from '../refusals';
import type { Tolerance } from '../values/numbers';
import { isName, runsCode } from './call';
import { KataFile, type Path } from './kata-file';
import { WRITE_A_TOLERANCE } from './schema';
import { isClassName } from './step-reader';
import { readSteps, type OwnStep } from './steps';

/** What a kata.yaml says of the code, with every part checked against the others. */
export interface Definition {
  readonly file: KataFile;
  readonly steps: readonly OwnStep[];
  readonly objects: Shapes;
  readonly refusals: Refusals;
  readonly signature: Signature;
  readonly tolerance?: Tolerance;
  /** It has no names where the kata has no program. */
  readonly programs: ProgramTerms;
}

/** `functions` are those that the solution declares. */
export function readDefinition(location: string, functions?: readonly string[]): Definition {
  const file = new KataFile(location);
  const objects = readObjects(file);
  const steps = readSteps(file, objects, functions);
  const errors = [file.data.errors ?? []].flat();
  const aliases = readAliases(file, [
    ...namesOfCode({ steps, objects }).map(({ name }) => name),
    ...errors,
  ]);
  const tolerance = readTolerance(file);
  const programs = {
    names: readPrograms(file),
    ignore: [file.data.ignore ?? []].flat(),
    tolerance,
  };
  const words = [file.data.flags ?? []].flat().flatMap((flags) => flags.match(/\S+/g) ?? []);
  const signature = {
    ...wantedBy(steps, objects),
    ...{ aliases, protocol: 2, needsIsolation: true },
    programs: programs.names.length > 0 ? programs.names : undefined,
    flags: words.length > 0 ? { words, place: file.placeOf(['flags']) } : undefined,
  };
  const refusals = new Refusals(errors, aliases);
  return { file, steps, objects, refusals, signature, tolerance, programs };
}

function readObjects(file: KataFile): Shapes {
  const objects = mapValues(file.data.objects ?? {}, (members) => [members].flat());
  for (const [name, members] of Object.entries(objects)) {
    if (!isName(name) || !isClassName(name))
      file.refuse(
        ['objects', name],
        'Write the name of a class, which begins with a capital letter.',
      );
    const twice = members.find((member, at) => members.indexOf(member) < at);
    if (twice !== undefined)
      file.refuse(['objects', name], `${twice} stands twice. List each member once.`);
  }
  return objects;
}

function readPrograms(file: KataFile): string[] {
  const names = [file.data.program ?? []].flat();
  const stray = (['ignore', 'flags'] as const).find((key) => file.data[key] && names.length === 0);
  if (stray)
    file.refuse(
      [stray],
      `"${stray}" is for a whole program. Add a line such as "program: average", or drop this one.`,
    );
  return names.map((name) => (languageOf(name) ? path.parse(name).name : name));
}

function readTolerance(file: KataFile): Tolerance | undefined {
  const written = file.data.tolerance ?? undefined;
  if (written === undefined) return undefined;
  const [, size, percent] = /^(\d*\.?\d+(?:e[-+]?\d+)?) ?(%)?$/i.exec(`${written}`) ?? [];
  if (size === undefined) file.refuse(['tolerance'], WRITE_A_TOLERANCE);
  return { amount: Number(size) / (percent ? 100 : 1), isShare: percent !== undefined };
}

/** Each class, function, member and constant that the kata asks code to have, and where it does. */
export function namesOfCode({
  steps,
  objects,
}: Pick<Definition, 'steps' | 'objects'>): { name: string; path: Path }[] {
  const called = steps.flatMap(({ calls, path }) =>
    calls.flatMap((call) =>
      runsCode(call) && call.kind !== 'kept' ? { name: call.name, path } : [],
    ),
  );
  const listed = Object.entries(called.length > 0 ? objects : {}).flatMap(([object, members]) =>
    [object, ...members].map((name) => ({ name, path: ['objects', object] })),
  );
  return [...called, ...listed];
}

function wantedBy(steps: readonly OwnStep[], objects: Shapes): Signature {
  const calls = steps.flatMap((step) => step.calls);
  const applied = calls.filter((call) => call.kind === 'function');
  const methodsOf = (type: string): string[] => {
    const bound = applied.filter(({ name }) => name === type).map(({ binds }) => binds);
    const used = calls.flatMap((call) =>
      call.kind === 'member' && call.args && bound.includes(call.object) ? call.name : [],
    );
    return [...new Set(used)];
  };
  // A program has only its input and output, so an object is just a row of values to it.
  const made = calls.length > 0 ? Object.keys(objects) : [];
  const names = [...new Set([...applied.map(({ name }) => name), ...made])];
  return {
    classes: Object.fromEntries(names.filter(isClassName).map((name) => [name, methodsOf(name)])),
    functions: names.filter((name) => !isClassName(name)),
    objects,
    constants: [...new Set(calls.flatMap((call) => (call.kind === 'constant' ? call.name : [])))],
  };
}

/** By each spelling that the calls use. */
function readAliases(file: KataFile, used: readonly string[]): Record<string, string[]> {
  const entries = Object.entries(file.data.names ?? {}).flatMap(([key, others]) => {
    const spellings = used.filter((name) => sameName(name, key));
    if (spellings.length === 0)
      file.refuse(
        ['names', key],
        `No call or error uses ${key}. ${suggest(key, [...new Set(used)])}`,
      );
    return spellings.map((name) => [name, [others].flat()] as const);
  });
  const aliases = new Map<string, string[]>(entries);
  // What Java calls getBalance() is a plain balance elsewhere.
  for (const name of used) {
    const [, bare] = /^get(?:_|(?=\p{Lu}))(.+)/u.exec(name) ?? [];
    if (bare !== undefined && !aliases.get(name)?.includes(bare))
      aliases.set(name, [...(aliases.get(name) ?? []), bare]);
  }
  return Object.fromEntries(aliases);
}
