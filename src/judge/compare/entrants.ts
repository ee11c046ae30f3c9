import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import type { Student } from '../../classroom/read-class';
import { gather } from '../../hosts/submission/gather';
import { familyOf } from '../../hosts/submission/source-file';
import type { Kata, Rules } from '../../katas/kata';
import { findSources, holdsScenarios, loadScenarios } from '../../scenarios/load';
import { describeOverlooked } from '../../scenarios/overlooked';
import { unreadable, type Scenario } from '../../scenarios/scenario';
import { InputError } from '../../support/errors';
import type { NamedFile } from '../../support/files';
import { LIMITS } from '../../support/limits';
import { formatNumber, looseName, oneLine, quote, shorten } from '../../support/text';
import type { Implementation } from '../implementation';
import type { Selection } from '../suite';
import { BUNDLED_AUTHOR } from './comparison';

const INSTRUCTOR = 'instructor';

/** Someone with scenarios, code, both or neither. */
export interface Entrant {
  readonly name: string;
  readonly isStudent: boolean;
  readonly scenarios: readonly Scenario[];
  readonly implementation?: Implementation;
  readonly notes: string[];
}

export interface Entries {
  readonly students: readonly Student[];
  /** Added by name. One with a student's name stands in for that student's code. */
  readonly implementations: ReadonlyMap<string, Implementation>;
  readonly scenarioPaths: readonly string[];
}

export async function entrantsOf(
  entries: Entries,
  kata: Kata,
  rules: Rules,
  selection: Selection,
): Promise<Entrant[]> {
  const suites = [{ name: BUNDLED_AUTHOR, scenarios: await selection.bundled(kata, rules) }];
  if (entries.scenarioPaths.length > 0) {
    suites.push({
      name: INSTRUCTOR,
      scenarios: selection.of(loadScenarios(findSources(entries.scenarioPaths), kata.lines)),
    });
  }
  const newcomers = [...entries.implementations.keys()]
    .filter((name) => !entries.students.some((student) => student.name === name))
    .map((name): Student => ({ name, files: [], problems: [] }));
  for (const { name } of newcomers) refuseNearMiss(name, entries.students);
  const taken = new Set(suites.map(({ name }) => name));
  const students = [...entries.students, ...newcomers].map((student): Entrant => {
    const implementation = entries.implementations.get(student.name) ?? codeOf(student, kata);
    const scenarios = selection.of(scenariosOf(student, kata));
    const notes = [...student.problems, ...describeOverlooked(student.files, kata.lines)];
    if (!implementation && student.problems.length === 0) notes.push(whyNoCode(student, kata));
    if (scenarios.length === 0) notes.push('No scenarios.');
    return {
      name: claimName(oneLine(student.name), taken),
      isStudent: true,
      scenarios,
      implementation,
      notes,
    };
  });
  const entrants = [
    ...suites.map((suite) => ({ ...suite, isStudent: false, notes: [] })),
    ...students,
  ];
  if (entrants.reduce((sum, { scenarios }) => sum + scenarios.length, 0) > LIMITS.scenarios) {
    throw new InputError(
      `The class is over the limit of ${formatNumber(LIMITS.scenarios)} scenarios. Compare it in parts.`,
    );
  }
  return entrants;
}

/** A slip in `--impl NAME` would otherwise leave the student at zero, beside a twin. */
function refuseNearMiss(name: string, students: readonly Student[]): void {
  const meant = students.filter(
    (student) => looseName(student.name.replace(/ \(\w+\)$/, '')) === looseName(name),
  );
  if (meant.length > 0) {
    throw new InputError(
      `--impl ${name} is nearly a student's name. Write ${meant.map((student) => quote(student.name)).join(' or ')}, or another name altogether.`,
    );
  }
}

function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
  taken.add(name);
  return name;
}

/** A server's address never comes from a submission. */
function codeOf({ files }: Student, kata: Kata): Implementation | undefined {
  return !kata.server && files.some(({ file }) => familyOf(file)) ? { files } : undefined;
}

function whyNoCode({ files }: Student, kata: Kata): string {
  if (kata.server) return 'No server: give its address with --impl NAME=URL.';
  if (files.length === 0) return 'No code: nothing was handed in.';
  return `No code in a language that kataref runs. Found: ${shorten(files.map(({ file }) => file).join(', '), 200)}.`;
}

function scenariosOf({ files }: Student, kata: Kata): Scenario[] {
  const sources = files.filter(({ file }) => holdsScenarios(file));
  try {
    return loadScenarios(sources, kata.lines, LIMITS.scenariosOfStudent);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const limit = formatNumber(LIMITS.scenariosOfStudent);
    return [
      unreadable(
        sources[0]?.file ?? '',
        1,
        `This is over the limit of ${limit} scenarios a student, so none was run.`,
      ),
    ];
  }
}

/** A digest of everybody's code, wherever it lies on this machine. */
export function digestOfCode(
  entrants: readonly Entrant[],
  adapters: readonly string[] = [],
): string {
  const hash = createHash('sha256');
  const files = entrants.flatMap(({ implementation: code }): readonly NamedFile[] => {
    if (code && 'path' in code) return gather(code.path);
    return code && 'files' in code ? code.files : [];
  });
  for (const { file, location } of [
    ...files,
    ...adapters.map((location) => ({ file: '', location })),
  ]) {
    const { size } = statSync(location);
    hash.update(`${file}\0${size}\0`);
    try {
      if (size <= LIMITS.fileBytes) hash.update(readFileSync(location));
    } catch {
      // A file that cannot be read is reported when the code is run.
    }
  }
  return hash.digest('hex');
}
