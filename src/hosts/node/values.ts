import { looseName } from '../../support/text';
import { Missing } from '../javascript/members';
import type { EnumMembers } from '../submission/outline/outline';
import { is, LARGEST_VALUE, TOO_LARGE, type Value } from '../value';

/** At run time an enum's member is a bare number or text, so its name is kept beside it. */
class EnumMember {
  constructor(
    readonly name: string,
    readonly value: unknown,
  ) {}
}

class TooLarge extends Error {}

export function withEnumNames(result: unknown, members: EnumMembers | undefined): unknown {
  if (!members) return result;
  if (Array.isArray(result)) return result.map((item) => withEnumNames(item, members));
  const name = Object.keys(members).find((one) => members[one] === result);
  return name === undefined ? result : new EnumMember(name, result);
}

/** A copy of the result as it is now. */
export function toValue(result: unknown): Value {
  let itemsLeft = LARGEST_VALUE.items;
  function convert(value: unknown, depth: number): Value {
    if (typeof value !== 'object' || value === null) return simpleValue(value);
    if (value instanceof EnumMember) return { enum: value.name };
    const each = <T>(items: Iterable<T>, convertItem: (item: T) => Value): Value[] => {
      if (depth === LARGEST_VALUE.depth) throw new TooLarge();
      return Array.from(items, (item) => {
        if (--itemsLeft < 0) throw new TooLarge();
        return convertItem(item);
      });
    };
    const inner = (item: unknown): Value => convert(item, depth + 1);
    const pairs = (entries: Iterable<unknown[]>) =>
      each(entries, (entry) => entry.map(inner)) as [string, Value][];
    if (value instanceof Map) return { map: pairs(value) };
    if (value instanceof Set) return { set: each(value, inner) };
    if (Symbol.iterator in value) return each(value as Iterable<unknown>, inner);
    const type = (Object.getPrototypeOf(value) as object | null)?.constructor ?? Object;
    if (type !== Object) return { object: type.name };
    return { fields: Object.fromEntries(pairs(Object.entries(value))) };
  }
  try {
    return convert(result, 0);
  } catch (error) {
    if (error instanceof TooLarge) return { object: TOO_LARGE };
    throw error;
  }
}

function simpleValue(value: unknown): Value {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value === 'bigint') return { number: String(value) };
  return value === undefined || value === null ? null : { object: typeof value };
}

/** What a value is passed to. */
export interface Receiver {
  /** The parameter's annotation, if it has one. */
  readonly type?: string;
  readonly members?: EnumMembers;
  readonly needsOwnSpelling?: boolean;
  object(ref: string): unknown;
}

/** A fresh copy, in the type that the parameter asks for. */
export function fromValue(value: Value, receiver: Receiver): unknown {
  const { type = '', members = {} } = receiver;
  const inner = (item: Value): unknown => fromValue(item, { ...receiver, type: '' });
  if (typeof value === 'string') {
    if (receiver.members && receiver.needsOwnSpelling && !Object.hasOwn(members, value))
      throw new Missing(`${value} is not one of: ${Object.keys(members).join(', ')}.`);
    const name = Object.keys(members).find((one) => looseName(one) === looseName(value));
    return name === undefined ? value : members[name];
  }
  if (is('ref', value)) {
    const held = receiver.object(value.ref);
    return held instanceof EnumMember ? held.value : held;
  }
  if (is('number', value)) return /[.e]/i.test(value.number) ? +value.number : BigInt(value.number);
  const wantsSet = /^(Readonly)?Set</.test(type);
  if (is('map', value) && !wantsSet) {
    const entries = value.map.map(([key, item]) => [inner(key), inner(item)] as const);
    const hasTextKeys = entries.every(([key]) => typeof key === 'string');
    const wantsMap = /^(Readonly)?Map</.test(type) || (!hasTextKeys && !/^(Record<|\{)/.test(type));
    return wantsMap ? new Map(entries) : Object.fromEntries(entries);
  }
  if (typeof value !== 'object' || value === null) return value;
  const items = (Array.isArray(value) ? value : (Object.values(value)[0] as Value[])).map(inner);
  return wantsSet || (is('set', value) && !/\[\]$|Array</.test(type)) ? new Set(items) : items;
}
