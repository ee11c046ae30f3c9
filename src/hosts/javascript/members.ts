import { remember } from '../../support/collections';
import { looseName } from '../../support/text';

export type Instance = Record<string, unknown>;

/** A class or member that the code does not have. */
export class Missing extends Error {}

export function memberNames(object: object): string[] {
  const inherited = Object.getPrototypeOf(object) as object | null;
  const own = Object.getOwnPropertyNames(object).filter((name) => name !== 'constructor');
  return inherited === null || inherited === Object.prototype
    ? own
    : [...own, ...memberNames(inherited)];
}

const spellings = new WeakMap<object, Map<string, string>>();

/** How the object spells the first of the names that it has, public spellings first. */
export function findMember(object: Instance, ...names: [string, ...string[]]): string | undefined {
  if (names[0] in object) return names[0];
  const known = remember(spellings, object.constructor, () => new Map<string, string>());
  const remembered = known.get(names[0]);
  if (remembered !== undefined && remembered in object) return remembered;
  const members = memberNames(object);
  const matches = names.flatMap((name) =>
    members.filter((member) => looseName(member) === looseName(name)),
  );
  const found = matches.find((member) => !member.startsWith('_')) ?? matches[0];
  if (found !== undefined) known.set(names[0], found);
  return found;
}

export function requireMember(object: Instance, ...names: [string, ...string[]]): string {
  const found = findMember(object, ...names);
  if (found !== undefined) return found;
  const members = memberNames(object).join(', ') || 'nothing';
  throw new Missing(`${object.constructor.name} has no ${names[0]}. It has: ${members}.`);
}
