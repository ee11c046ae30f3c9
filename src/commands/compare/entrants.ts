import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import type { Student } from '../../classroom/collect';
import type { Referee } from '../../judge/referee';
import { firstScenarios } from '../../judge/selection/allowance';
import type { Selection } from '../../judge/selection/selection';
import { deliveryOf, type Implementation } from '../../judge/subject/delivery';
import { placeOf, type Scenario } from '../../model/scenario';
import { eachScenario, scenarioFilesAmong } from '../../scenarios/load';
import { describeOverlooked } from '../../scenarios/overlooked';
import { claimName } from '../../support/claim-name';
import { InputError } from '../../support/errors';
import { filesAmong } from '../../support/folders';
import { LIMITS } from '../../support/limits';
import { formatNumber, oneLine, quote, sameName } from '../../support/text';
import { areScenariosExpected, BUNDLED_AUTHOR, INSTRUCTOR } from './comparison';
import { Copies } from './copies';

/** Someone with scenarios, code, both or neither. */
export interface Entrant extends Pick<Student, 'id' | 'isLate' | 'gradebook'> {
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
  readonly marksBundled: boolean;
}

export async function entrantsOf(
  entries: Entries,
  referee: Referee,
  selection: Selection,
): Promise<Entrant[]> {
  const { kata } = referee;
  const bundledAuthor = BUNDLED_AUTHOR[kata.files.root === undefined ? 'builtIn' : 'own'];
  const suites = entries.marksBundled
    ? [{ name: bundledAuthor, scenarios: await selection.bundled(referee) }]
    : [];
  if (entries.scenarioPaths.length > 0) {
    const scenarios = await selection.at([], entries.scenarioPaths);
    suites.push({ name: INSTRUCTOR, scenarios });
  }
  const slip = suites.flatMap(({ scenarios }) => scenarios).find(({ swaysMarks }) => swaysMarks);
  if (slip) throw new InputError(`${placeOf(slip)}: ${slip.problem}`);
  // Before the students' scenarios are read, so that no classmate's tag can excuse a slip.
  selection.refuseUnknownTags();
  const copies = new Copies(kata, referee.ownScenarios());
  const newcomers = [...entries.implementations.keys()]
    .filter((name) => !entries.students.some((student) => student.name === name))
    .map((name): Student => ({ name, entries: [], problems: [] }));
  for (const { name } of newcomers) refuseNearMiss(name, entries.students);
  const taken = new Set([bundledAuthor, ...suites.map(({ name }) => name)]);
  const students = [...entries.students, ...newcomers].map((student): Entrant => {
    const found =
      entries.implementations.get(student.name) ?? deliveryOf(kata).among(student.entries);
    const implementation = typeof found === 'string' ? undefined : found;
    const notes = [
      ...student.problems,
      ...(typeof found === 'string' && student.problems.length === 0 ? [found] : []),
      ...describeOverlooked(filesAmong(student.entries), kata.lines),
    ];
    const scenarios = scenariosOf(student, selection, notes);

    notes.push(...copies.remarksOn(implementation?.files?.() ?? [], scenarios));
    const { id, isLate, gradebook } = student;
    return {
      id,
      isLate,
      gradebook,
      name: claimName(oneLine(student.name), taken),
      isStudent: true,
      scenarios,
      implementation,
      notes,
    };
  });

  const without = students.filter(({ scenarios }) => scenarios.length === 0);
  if (areScenariosExpected(students.length - without.length, students.length))
    for (const { notes } of without) notes.push('No scenarios.');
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
  const meant = students.filter((student) => sameName(student.name.replace(/ \(\w+\)$/, ''), name));
  if (meant.length > 0) {
    throw new InputError(
      `--impl ${name} is nearly a student's name. Write ${meant.map((student) => quote(student.name)).join(' or ')}, or another name altogether.`,
    );
  }
}

function scenariosOf({ entries }: Student, selection: Selection, notes: string[]): Scenario[] {
  const sources = scenarioFilesAmong(filesAmong(entries), selection.reading);
  const { scenarios, note } = firstScenarios(eachScenario(sources, selection.reading));
  if (note !== undefined) notes.push(note);
  const locations = new Map(sources.map(({ file, location }) => [file, location]));
  return selection.theirOwn(scenarios, (file) => locations.get(file) ?? file);
}

/** A digest of everybody's code, wherever it lies on this machine. */
export function digestOfCode(
  entrants: readonly Entrant[],
  adapters: readonly string[] = [],
): string {
  const hash = createHash('sha256');
  const files = entrants.flatMap(({ implementation }) => implementation?.files?.() ?? []);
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
