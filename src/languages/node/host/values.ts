import { namesOf } from '../../../execution/protocol';
import { Missing, type Instance } from '../../../execution/workbench/members';
import type { ReadMember } from '../../../execution/workbench/values';
import { classesOf } from '../../../execution/workbench/workbench';
import { CYCLE, instanceOf, is, LARGEST_VALUE, type Value } from '../../../model/value';
import { mapValues } from '../../../support/collections';
import { looseName, sameName } from '../../../support/text';
import type { HostConfig } from '../../hosting/host-config';
import type { EnumMembers } from '../../source/outline';
import { partOf, type DeclaredType } from '../declared-types';

/** At run time an enum's member is a bare number or text, so its name is kept beside it. */
class EnumMember {
  constructor(
    readonly name: string,
    readonly value: unknown,
  ) {}
}

class TooLarge extends Error {}

export function withEnumNames(result: unknown, type: DeclaredType = {}): unknown {
  const { kind, members } = type;
  if (kind === 'promise') return withEnumNames(result, partOf(type, 0));
  const name = members && Object.keys(members).find((one) => members[one] === result);
  if (name !== undefined) return new EnumMember(name, result);
  if (!hasEnum(type)) return result;
  const each = (items: Iterable<unknown>) =>
    [...items].map((item, at) => withEnumNames(item, partOf(type, at)));
  if (result instanceof Map) return new Map([...result].map(each) as [unknown, unknown][]);
  if (result instanceof Set) return new Set(each(result));
  return Array.isArray(result) ? each(result) : result;
}

function hasEnum({ members, parts = [] }: DeclaredType): boolean {
  return members !== undefined || parts.some(hasEnum);
}

/** A copy of the result as it is now. */
export function toValue(result: unknown, config: HostConfig, readMember: ReadMember): Value {
  let itemsLeft = LARGEST_VALUE.items;
  const open = new Set<object>();

  function convert(value: unknown, depth: number): Value {
    if (typeof value !== 'object' || value === null) return simpleValue(value);
    if (value instanceof EnumMember) return { enum: value.name };
    if (open.has(value)) return { object: CYCLE };
    open.add(value);
    const converted = convertParts(value, depth);
    open.delete(value);
    return converted;
  }

  function convertParts(value: object, depth: number): Value {
    const each = <T>(items: Iterable<T>, convertItem: (item: T) => Value): Value[] => {
      if (depth === config.mostLevels) throw new TooLarge();
      return Array.from(items, (item) => {
        if (--itemsLeft < 0) throw new TooLarge();
        return convertItem(item);
      });
    };
    const inner = (item: unknown): Value => convert(item, depth + 1);
    const pairs = (entries: Iterable<unknown[]>) =>
      each(entries, (entry) => entry.map(inner)) as [string, Value][];
    const [name, members] = listingOf(value, config) ?? [];
    if (name !== undefined && members)
      return instanceOf(
        name,
        members,
        each(members, (one) => inner(readMember(value as Instance, one))),
      );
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
    if (error instanceof TooLarge)
      return { object: `over 10,000 items or ${config.mostLevels} levels` };
    throw error;
  }
}

/** The name and the members under which the kata lists the object's class, or an ancestor of it. */
function listingOf(object: object, config: HostConfig): [string, readonly string[]] | undefined {
  const listed = Object.entries(config.objects);
  return (listed.length > 0 ? classesOf(object) : []).flatMap((own) =>
    listed.filter(([name]) => namesOf(name, config).map(looseName).includes(looseName(own))),
  )[0];
}

function simpleValue(value: unknown): Value {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : { number: String(value) };
  if (typeof value === 'bigint') return { number: String(value) };
  return value === undefined || value === null ? null : { object: typeof value };
}

/** Whatever a value is passed to. */
export interface Receiver {
  readonly needsOwnSpelling?: boolean;
  object(ref: string): unknown;
}

const isWhole = (text: string): boolean => /^-?\d+$/.test(text);

/** A fresh copy, in the type that the parameter asks for. */
export function fromValue(value: Value, receiver: Receiver, type: DeclaredType = {}): unknown {
  const { kind } = type;
  const inner = (item: Value, at: number): unknown => fromValue(item, receiver, partOf(type, at));
  if (typeof value === 'string')
    return type.members ? memberNamed(value, type.members, receiver) : value;
  if (is('ref', value)) {
    const held = receiver.object(value.ref);
    return held instanceof EnumMember ? held.value : held;
  }
  if (typeof value === 'number')
    return kind === 'bigint' && Number.isInteger(value) ? BigInt(value) : value;
  if (is('number', value))
    return kind !== 'number' && isWhole(value.number) ? BigInt(value.number) : Number(value.number);
  if (is('map', value) && kind !== 'set') {
    const entries = value.map.map((pair) => pair.map(inner) as [string, unknown]);
    const hasTextKeys = entries.every(([key]) => typeof key === 'string');
    const wantsMap = kind === 'map' || (!hasTextKeys && kind !== 'record');
    return wantsMap ? new Map(entries) : Object.fromEntries(entries);
  }
  if (is('fields', value)) return mapValues(value.fields, (item) => fromValue(item, receiver));
  if (typeof value !== 'object' || value === null) return value;
  const items = (Array.isArray(value) ? value : (Object.values(value)[0] as Value[])).map(inner);
  return kind === 'set' || (is('set', value) && kind !== 'list') ? new Set(items) : items;
}

function memberNamed(word: string, members: EnumMembers, receiver: Receiver): unknown {
  if (Object.hasOwn(members, word)) return members[word];
  const names = Object.keys(members);
  if (receiver.needsOwnSpelling) throw new Missing(`${word} is not one of: ${names.join(', ')}.`);
  const name = names.find((one) => sameName(one, word));
  return name === undefined ? word : members[name];
}
