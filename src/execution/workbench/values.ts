import type { Thrown } from '../../model/thrown';
import { mapValues } from '../../support/collections';
import { isRecord, sameJson, type Json } from '../../support/json';
import type { Ref } from '../protocol';
import type { Instance } from './members';

export type AnyFunction = (...args: unknown[]) => unknown;

export type ReadMember = (object: Instance, name: string) => unknown;

/** How values pass to and from the code. That is all that differs between the versions of the protocol. */
export interface Values {
  write(result: unknown, readMember: ReadMember): Json;
  read(value: Json, held: (ref: Ref) => unknown): unknown;
  /** `paths` are where the callable may be declared, as `Class.member` or `function`. */
  invoke(
    callable: AnyFunction,
    args: Json[],
    held: (ref: Ref) => unknown,
    paths: () => readonly string[],
  ): unknown;
}

/** What a call returned, where it has also changed a list that it was given. */
export class ChangedList {
  constructor(readonly value: unknown) {}
}

/** Those of version 1, which are plain JSON. */
export const PLAIN_VALUES: Values = {
  write: (result) => toJson(result),
  read(value, held) {
    if (isRecord(value) && typeof value.ref === 'string') return held(value.ref);
    // A copy, since the code may change what it is given.
    return typeof value === 'object' ? toJson(value) : value;
  },
  invoke(callable, args, held) {
    const passed = args.map((arg) => this.read(arg, held));
    const value = callable(...passed);
    const hasChanged = args.some((arg, at) => Array.isArray(arg) && !sameJson(arg, passed[at]));
    return hasChanged ? new ChangedList(value) : value;
  },
};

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
    return mapValues(value, (one) => toJson(one, depth + 1));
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
