import { countKeys, groupBy, itemAt } from '../../support/collections';
import { oneLine } from '../../support/text';
import type { Column, StoredFinding } from './comparison';
import { faultNamesOf, OTHER_FAULTS } from './fault-names';

/** For the steps of each example, the students whose code has been seen to fail them. */
export type Catches = ReadonlyMap<string, ReadonlySet<string>>;

/** A scenario for found.feature. */
export interface Found {
  readonly steps: string;
  readonly students: string[];
  /** The names of the faults that it stands for. */
  readonly faults: string[];
}

interface Fault {
  readonly student: string;
  readonly name: string;
  readonly steps: string;
  readonly isOnlyOne: boolean;
}

function examplesIn({ findings, shortest }: Column): StoredFinding[] {
  return [...findings, ...shortest].filter(({ steps }) => steps !== undefined);
}

/** Few and short scenarios that between them catch every fault which has an example. The commonest fault comes first. */
export function foundScenarios(columns: readonly Column[], catches = ownCatches(columns)): Found[] {
  const names = faultNamesOf(columns);
  const faults = columns.flatMap((column) =>
    examplesIn(column).map((finding): Fault => ({
      student: column.name,
      name: names.get(finding) ?? oneLine(finding.title),
      steps: finding.steps ?? '',
      isOnlyOne: column.findings.length + column.shortest.length === 1 && isPinnedDown(finding),
    })),
  );
  const candidates = [...groupBy(faults, ({ steps }) => steps)].map(([steps, sources]) => {
    const students = catches.get(steps) ?? new Set();
    // Code with several faults may fail a scenario through any of them, so there the names must agree too.
    const covered = faults.filter(
      (fault) =>
        students.has(fault.student) &&
        (fault.isOnlyOne || sources.some((source) => areAlike(source, fault))),
    );
    return { steps, students: [...students].sort(), covered };
  });
  return fewestCovering(
    candidates.sort((a, b) => a.steps.length - b.steps.length || (a.steps < b.steps ? -1 : 1)),
  ).map(({ steps, students, covered }) => ({
    steps,
    students,
    faults: [...countKeys(covered, ({ name }) => [name])]
      .sort((a, b) => b[1] - a[1])
      .map(([name]) => name),
  }));
}

/** It has a name, or one change mends it. Any other finding may stand for two faults. */
const isPinnedDown = ({ mistake, slip, what }: StoredFinding): boolean =>
  (mistake ?? slip ?? what) !== undefined;

const areAlike = (one: Fault, other: Fault): boolean =>
  one === other ||
  (one.name === other.name && one.name !== OTHER_FAULTS && one.student !== other.student);

/** All that is known without running anything: code fails its own examples. */
function ownCatches(columns: readonly Column[]): Catches {
  const all = columns.flatMap((column) =>
    examplesIn(column).map(({ steps = '' }) => ({ steps, column })),
  );
  return new Map(
    [...groupBy(all, ({ steps }) => steps)].map(([steps, alike]) => [
      steps,
      new Set(alike.map(({ column }) => column.name)),
    ]),
  );
}

/** Takes the one that covers most of what is left, again and again, and then drops any that the later ones have made needless. */
function fewestCovering<C extends { covered: readonly Fault[] }>(candidates: readonly C[]): C[] {
  const left = new Set(candidates.flatMap(({ covered }) => covered));
  let chosen: C[] = [];
  while (left.size > 0) {
    const gains = candidates.map(
      ({ covered }) => covered.filter((fault) => left.has(fault)).length,
    );
    const best = itemAt(candidates, gains.indexOf(Math.max(...gains)));
    chosen.push(best);
    for (const fault of best.covered) left.delete(fault);
  }
  for (const one of chosen.toReversed()) {
    const others = chosen.filter((other) => other !== one);
    const covered = new Set(others.flatMap((other) => other.covered));
    if (one.covered.every((fault) => covered.has(fault))) chosen = others;
  }
  return chosen;
}
