import { isRecord, type Json } from '../../support/json';
import type { Thrown } from '../protocol';

const MAX_DEPTH = 8;

/** A copy of the value as it is now. What JSON cannot hold is described instead. */
export function toJson(value: unknown, depth = 0): Json {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value === 'bigint') return Number(value);
  if (value === undefined || value === null) return null;
  if (depth < MAX_DEPTH && (Array.isArray(value) || ArrayBuffer.isView(value))) {
    return Array.from(value as ArrayLike<unknown>).map((item) => toJson(item, depth + 1));
  }
  if (depth < MAX_DEPTH && isRecord(value) && value.constructor === Object) {
    return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, toJson(v, depth + 1)]));
  }
  return { object: (value as { constructor?: { name: string } }).constructor?.name ?? 'Object' };
}

export function toThrown(error: unknown): Thrown {
  if (!isRecord(error)) return { types: [typeof error], message: String(error) };
  // Much JavaScript marks an error's kind by its name, and never declares a class.
  const types = typeof error.name === 'string' && error.name !== 'Error' ? [error.name] : [];
  let level = Object.getPrototypeOf(error) as object | null;
  for (; level !== null; level = Object.getPrototypeOf(level) as object | null) {
    types.push(level.constructor.name);
  }
  return {
    types: [...new Set(types)],
    message: typeof error.message === 'string' ? error.message.slice(0, 2_000) : '',
  };
}
