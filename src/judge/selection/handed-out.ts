import { existsSync } from 'node:fs';
import path from 'node:path';
import { KATA_FILE_NAME } from '../../katas/kata';
import type { Scenario } from '../../model/scenario';
import { digestOfSteps } from '../../scenarios/handed-out-list';
import { isHidden } from '../../scenarios/hidden';
import { countKeys, groupBy } from '../../support/collections';
import { isInside } from '../../support/files';
import type { Vocabulary } from '../vocabulary';

const fileAndName = ({ file, name }: Scenario): string => `${path.basename(file)} ${name}`;
const nameAndSteps = (scenario: Scenario): string => `${scenario.name} ${digestOfSteps(scenario)}`;

/** Tells whether a scenario shares this sign with one of the kata's. A student who hits on a hidden one has not copied it. */
function sharing(
  signOf: (scenario: Scenario) => string,
  own: readonly Scenario[],
): (scenario: Scenario) => boolean {
  const all = new Set(own.map(signOf));
  const open = new Set(own.filter((one) => !isHidden(one)).map(signOf));
  return (scenario) => (isHidden(scenario) ? all : open).has(signOf(scenario));
}

/**
 * Leaves out the kata's own scenarios where they lie in a handout's copy of it, whose kata.yaml is
 * never read. What a student has added there is theirs. Elsewhere, a copy has both the name and the steps of one.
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
    return isKata || isInCopy(above);
  };
  const own = vocabulary.ownScenarios();
  const inCopy = [sharing(digestOfSteps, own), sharing(fileAndName, own)];
  const elsewhere = [sharing(nameAndSteps, own)];
  return [...groupBy(scenarios, ({ file }) => file)].flatMap(([file, all]) => {
    const location = path.resolve(locationOf(file));
    if (isInside(path.join(root, features), location)) return all;
    const signs = isInCopy(location) ? inCopy : elsewhere;
    return all.filter((one) => !signs.some((isShared) => isShared(one)));
  });
}

/** Those that a student has added to a handout. Of several with the same steps, only as many as were handed out are the instructor's. */
export function addedToHandout(scenarios: readonly Scenario[], vocabulary: Vocabulary): Scenario[] {
  const { isWithheld, handedOut } = vocabulary.kata.reference;
  if (!isWithheld) return [];
  const { root } = vocabulary.kata.files;
  const inKata = vocabulary.ownScenarios();
  const handedOutTimes = countKeys(handedOut ?? inKata.map(digestOfSteps), (digest) => [digest]);
  const files = new Set(inKata.map(({ file }) => path.resolve(root ?? '', file)));
  const rankOf = ({ file }: Scenario): number => (files.has(path.resolve(file)) ? 0 : 1);
  const originalsFirst = scenarios.toSorted((a, b) => rankOf(a) - rankOf(b));
  return [...groupBy(originalsFirst, digestOfSteps)].flatMap(([digest, alike]) =>
    alike.slice(handedOutTimes.get(digest) ?? 0),
  );
}
