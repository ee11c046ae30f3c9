import { existsSync } from 'node:fs';
import path from 'node:path';
import { KATA_FILE_NAME } from '../../katas/kata';
import { keyOf, type Scenario } from '../../model/scenario';
import { digestOfSteps } from '../../scenarios/handed-out-list';
import { countKeys, groupBy } from '../../support/collections';
import type { Vocabulary } from '../vocabulary';

const titleOf = ({ file, name }: Scenario): string => `${path.basename(file)} ${name}`;

/**
 * Leaves out the kata's own scenarios where they lie in a handout's copy of it, whose kata.yaml is
 * never read. What a student has added there is theirs.
 */
export function withoutHandedOut(
  scenarios: readonly Scenario[],
  vocabulary: Vocabulary,
  locationOf: (file: string) => string,
): Scenario[] {
  const { root, features } = vocabulary.kata.files;
  if (root === undefined) return [...scenarios];
  const isInCopy = (location: string): boolean => {
    const above = path.dirname(location);
    if (above === location) return false;
    const isKata =
      path.basename(location) === features && existsSync(path.join(above, KATA_FILE_NAME));
    return isKata ? above !== path.resolve(root) : isInCopy(above);
  };
  const own = new Set(vocabulary.ownScenarios().flatMap((one) => [keyOf(one), titleOf(one)]));
  return [...groupBy(scenarios, ({ file }) => file)].flatMap(([file, all]) =>
    isInCopy(path.resolve(locationOf(file)))
      ? all.filter((one) => !own.has(keyOf(one)) && !own.has(titleOf(one)))
      : all,
  );
}

/** Those that a student has added to a handout. A copy of one of the instructor's is the student's too. */
export function addedToHandout(scenarios: readonly Scenario[], vocabulary: Vocabulary): Scenario[] {
  const { isWithheld, handedOut } = vocabulary.kata.reference;
  if (!isWithheld) return [];
  const inKata = vocabulary.ownScenarios();
  const times = countKeys(handedOut ?? inKata.map(digestOfSteps), (digest) => [digest]);
  const titles = new Set(inKata.map(titleOf));
  const isInKata = (one: Scenario): number => Number(titles.has(titleOf(one)));
  const originalsFirst = scenarios.toSorted((a, b) => isInKata(b) - isInKata(a));
  return [...groupBy(originalsFirst, digestOfSteps)].flatMap(([digest, alike]) =>
    alike.slice(times.get(digest) ?? 0),
  );
}
