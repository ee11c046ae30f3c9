import path from 'node:path';
import type { Signature } from '../../../execution/protocol';
import { languageOf } from '../../../languages';
import { looseName, suggest } from '../../../support/text';
import type { ProgramTerms } from '../program/driver';
import { Refusals } from '../refusals';
import type { Tolerance } from '../values/numbers';
import { KataFile } from './kata-file';
import { WRITE_A_TOLERANCE } from './schema';
import { readSteps, type OwnStep } from './steps';

/** What a kata.yaml says of the code, with every part checked against the others. */
export interface Definition {
  readonly file: KataFile;
  readonly steps: readonly OwnStep[];
  readonly refusals: Refusals;
  readonly signature: Signature;
  readonly tolerance?: Tolerance;
  /** It has no names where the kata has no program. */
  readonly programs: ProgramTerms;
}

export function readDefinition(location: string): Definition {
  const file = new KataFile(location);
  const steps = readSteps(file);
  const errors = [file.data.errors ?? []].flat();
  const aliases = readAliases(file, [...namesOfCode(steps).map(({ name }) => name), ...errors]);
  const tolerance = readTolerance(file);
  const programs = {
    names: readPrograms(file),
    ignore: [file.data.ignore ?? []].flat(),
    tolerance,
  };
  const words = [file.data.flags ?? []].flat().flatMap((flags) => flags.match(/\S+/g) ?? []);
  const signature = {
    ...wantedBy(steps),
    ...{ aliases, protocol: 2, needsIsolation: true },
    programs: programs.names.length > 0 ? programs.names : undefined,
    flags: words.length > 0 ? { words, place: file.placeOf(['flags']) } : undefined,
  };
  const refusals = new Refusals(errors, aliases);
  return { file, steps, refusals, signature, tolerance, programs };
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

/** Each class, function and member that a step calls. */
export function namesOfCode(steps: readonly OwnStep[]): { name: string; step: OwnStep }[] {
  return steps.flatMap((step) =>
    step.calls.flatMap((call) =>
      call.kind === 'function' || call.kind === 'member' ? { name: call.name, step } : [],
    ),
  );
}

export const isClassName = (name: string): boolean => /^\p{Lu}/u.test(name);

function wantedBy(steps: readonly OwnStep[]): Signature {
  const calls = steps.flatMap((step) => step.calls);
  const applied = calls.filter((call) => call.kind === 'function');
  const methodsOf = (type: string): string[] => {
    const objects = applied.filter(({ name }) => name === type).map(({ binds }) => binds);
    const used = calls.flatMap((call) =>
      call.kind === 'member' && call.args && objects.includes(call.object) ? call.name : [],
    );
    return [...new Set(used)];
  };
  const names = [...new Set(applied.map(({ name }) => name))];
  return {
    classes: Object.fromEntries(names.filter(isClassName).map((name) => [name, methodsOf(name)])),
    functions: names.filter((name) => !isClassName(name)),
  };
}

/** By each spelling that the calls use. */
function readAliases(file: KataFile, used: readonly string[]): Record<string, string[]> {
  const entries = Object.entries(file.data.names ?? {}).flatMap(([key, others]) => {
    const spellings = used.filter((name) => looseName(name) === looseName(key));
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
