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
  /** Anything else, by the name of its type. It matches nothing. */
  | { object: string };

/** Our hosts describe a larger value instead of sending it. */
export const LARGEST_VALUE = { items: 10_000, depth: 8, characters: 50_000 };

export const TOO_LARGE = 'over 10,000 items or 8 levels';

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
  if (form === 'tuple') return { tuple: content.map(asValue) };
  if (form === 'set') return { set: content.map(asValue) };
  const arePairs = content.every((pair) => Array.isArray(pair) && pair.length === 2);
  return form === 'map' && arePairs ? { map: content.map(asValue) as [Value, Value][] } : undefined;
}

function fieldsOf(record: Record<string, Json>): Value {
  return {
    fields: Object.fromEntries(Object.entries(record).map(([key, one]) => [key, asValue(one)])),
  };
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
