import { sameName } from '../../support/text';

export type Instance = Record<string, unknown>;

/** A class or member that the code does not have. */
export class Missing extends Error {
  constructor(
    message: string,
    /** What the code has instead, or what to do. It may name the code's members. */
    readonly advice?: string,
  ) {
    super(message);
  }
}

/** A member is asked of what is kept under this name, and that is null. */
export class IsNothing extends Error {}

export function memberNames(object: object): string[] {
  const inherited = Object.getPrototypeOf(object) as object | null;
  const own = Object.getOwnPropertyNames(object).filter((name) => name !== 'constructor');
  return inherited === null || inherited === Object.prototype
    ? own
    : [...own, ...memberNames(inherited)];
}

/** What is known of the member that is wanted. */
export interface Wanted {
  /** It is written with brackets. */
  readonly isCall?: boolean;
  /** What TypeScript hides only until it is compiled. */
  readonly isHidden?: (member: string) => boolean;
}

/** How the object spells any of the names, the likeliest first. */
export function membersNamed(
  object: Instance,
  names: readonly string[],
  wanted: Wanted = {},
): string[] {
  const inherited = names.filter((name) => name in object);
  const members = [...new Set([...inherited, ...memberNames(object)])];
  const found = names.flatMap((name) => members.filter((one) => sameName(one, name)));
  const flaws = [
    (member: string) => member !== names[0] && isConstant(member),
    (member: string) => isPrivate(member, names, wanted),
    (member: string) => member !== names[0],
    (member: string) => wanted.isCall === true && !isMethod(object, member),
  ];
  return flaws.reduceRight(
    (sorted, hasFlaw) => sorted.toSorted((a, b) => Number(hasFlaw(a)) - Number(hasFlaw(b))),
    found,
  );
}

export function isPrivate(member: string, names: readonly string[], { isHidden }: Wanted): boolean {
  return (member.startsWith('_') && !names.includes(member)) || isHidden?.(member) === true;
}

export function isConstant(member: string): boolean {
  return /^\p{Lu}[\p{Lu}\d_]+$/u.test(member);
}

/** It runs no getter. */
export function isMethod(object: object | null, member: string): boolean {
  if (object === null) return false;
  const own = Object.getOwnPropertyDescriptor(object, member);
  return own
    ? typeof own.value === 'function'
    : isMethod(Object.getPrototypeOf(object) as object | null, member);
}

export function noMember(object: Instance, name: string): never {
  const members = memberNames(object).join(', ') || 'nothing';
  throw new Missing(`${classNameOf(object)} has no ${name}.`, `It has: ${members}.`);
}

/** An object that was made from nothing has no class. */
export function classNameOf(object: object): string {
  return (object.constructor as { name?: string } | undefined)?.name ?? 'Object';
}
