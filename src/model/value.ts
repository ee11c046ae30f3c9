import { mapValues } from '../support/collections';
import { isRecord, type Json } from '../support/json';

/** A value as version 2 of the protocol writes it. docs/protocol.md describes each form. */
export type Value =
  | null
  | boolean
  | number
  | string
  | Value[]
  | { tuple: Value[] }
  | { set: Value[] }
  | { map: [Value, Value][] }
  /** A number that JSON would change: a whole one past 2^53, a decimal such as 2.0, or Infinity. */
  | { number: string }
  /** A decimal of only 32 bits, which keeps about seven digits. */
  | { float: string }
  /** An array of characters, which is text and a list alike. */
  | { chars: string }
  | { ref: string }
  /** A map whose keys can only be text, as in a JavaScript object. */
  | { fields: { [key: string]: Value } }
  | { enum: string }
  /** One of the objects that the kata lists, with its members in the kata's order. */
  | { instance: [name: string, members: { [member: string]: Value }] }
  /** Anything else, by the name of its type. It matches nothing. */
  | { object: string };

/** Our hosts describe a larger value instead of sending it. */
export const LARGEST_VALUE = { items: 10_000, depth: 8, characters: 50_000 };

/** A linked list takes a level for each of its items. */
const DEPTH_WITH_OBJECTS = 120;

/** The members of each object that a kata lists. */
export type Shapes = Readonly<Record<string, readonly string[]>>;

export function mostLevelsWith(objects: Shapes = {}): number {
  return Object.keys(objects).length > 0 ? DEPTH_WITH_OBJECTS : LARGEST_VALUE.depth;
}

/** Stands in a result where it leads back to a list or an object that it is a part of. */
export const CYCLE = 'a cycle';

const NUMBER = /^(-?\d+(\.\d+)?([eE][+-]?\d+)?|-?Infinity|NaN)$/;

/** Other people's programs can send any JSON, so an object in none of the forms is taken as fields. */
export function asValue(json: Json): Value {
  if (Array.isArray(json)) return json.map(asValue);
  if (!isRecord(json)) return json;
  const [[form, content] = [], other] = Object.entries(json);
  return (other ? undefined : inForm(form, content)) ?? fieldsOf(json);
}

function inForm(form: string | undefined, content: Json | undefined): Value | undefined {
  if (typeof content === 'string') {
    if (form === 'number' && NUMBER.test(content)) return { number: content };
    if (form === 'float' && NUMBER.test(content)) return { float: content };
    if (form === 'chars') return { chars: content };
    if (form === 'enum') return { enum: content };
    return form === 'object' ? { object: content } : undefined;
  }
  if (!Array.isArray(content))
    return form === 'fields' && isRecord(content) ? fieldsOf(content) : undefined;
  const [name, members] = content;
  if (form === 'instance' && typeof name === 'string' && isRecord(members))
    return { instance: [name, fieldsOf(members).fields] };
  if (form === 'tuple') return { tuple: content.map(asValue) };
  if (form === 'set') return { set: content.map(asValue) };
  const arePairs = content.every((pair) => Array.isArray(pair) && pair.length === 2);
  return form === 'map' && arePairs ? { map: content.map(asValue) as [Value, Value][] } : undefined;
}

function fieldsOf(record: Record<string, Json>): Form<'fields'> {
  return { fields: mapValues(record, asValue) };
}

export type Form<Name extends string> = Extract<Exclude<Value, unknown[]>, Record<Name, unknown>>;

export function is<Name extends string>(form: Name, value: Value): value is Form<Name> {
  return isRecord(value) && form in value;
}

/** A map's keys and values. A field that is named by digits was most likely given a number. */
export function entriesOf(value: Value): [Value, Value][] | undefined {
  if (is('map', value)) return value.map;
  if (!is('fields', value)) return undefined;
  return Object.entries(value.fields).map(([key, item]) => [
    String(Number(key)) === key && Number.isFinite(Number(key)) ? Number(key) : key,
    item,
  ]);
}

/** The items of a list, a tuple or a set. */
export function itemsOf(value: Value): Value[] | undefined {
  if (Array.isArray(value)) return value;
  return is('tuple', value) ? value.tuple : is('set', value) ? value.set : undefined;
}

/** All that lies directly inside a value: its items, its keys and values, or its members. */
export function partsOf(value: Value): Value[] {
  if (is('instance', value)) return Object.values(value.instance[1]);
  return itemsOf(value) ?? entriesOf(value)?.flat(1) ?? [];
}

/** The value with each of its parts changed. */
export function mapParts(value: Value, change: (part: Value) => Value): Value {
  if (Array.isArray(value)) return value.map((item) => change(item));
  if (is('tuple', value)) return { tuple: value.tuple.map((item) => change(item)) };
  if (is('set', value)) return { set: value.set.map((item) => change(item)) };
  if (is('map', value)) return { map: value.map.map(([key, item]) => [change(key), change(item)]) };
  if (is('fields', value)) return { fields: mapValues(value.fields, change) };
  if (!is('instance', value)) return value;
  return { instance: [value.instance[0], mapValues(value.instance[1], change)] };
}

/** The value and all that is inside it, at any depth. */
export function allPartsOf(value: Value): Value[] {
  const all = [value];
  for (const one of all) for (const part of partsOf(one)) all.push(part);
  return all;
}

export function instanceOf(
  name: string,
  members: readonly string[],
  values: readonly Value[],
): Form<'instance'> {
  return {
    instance: [name, Object.fromEntries(members.map((one, at) => [one, values[at] ?? null]))],
  };
}
