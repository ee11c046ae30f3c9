import { VerdictError } from '../../support/errors';
import { isRecord, type Json } from '../../support/json';
import type { Nudge } from '../coverage/cover';
import type { Instruction, Ref, Result, Script, Thrown } from '../protocol';
import { makeDouble } from './double';
import { findMember, Missing, requireMember, type Instance } from './members';
import { toJson, toThrown } from './values';

export type Class = new (...args: never[]) => object;

export type Failure = { missing: string } | { threw: Thrown };

/** The code that a workbench works on. */
export interface Code {
  findClass(name: string): Class;
  resultOf?(error: unknown): Failure;
  isPrivate?(className: string, member: string): boolean;
  onCall?(): void;
  cover?(fuel: number, nudge: Nudge | null): number[];
}

/** Holds one scenario's JavaScript objects, and performs instructions on them. */
export class Workbench {
  protected readonly objects = new Map<Ref, unknown>();
  private readonly recordedCalls = new Map<Ref, Json[]>();
  private callsReturned = 0;

  constructor(protected readonly code: Code) {}

  async perform(script: Script): Promise<Result[]> {
    const results: Result[] = [];
    for (const instruction of script) {
      this.callsReturned = 0;
      this.code.onCall?.();
      try {
        const value = this.evaluate(instruction);
        results.push({ value: this.write(value instanceof Promise ? await value : value) });
      } catch (error) {
        if (error instanceof VerdictError) throw error;
        results.push(this.resultOf(error));
      }
    }
    return results;
  }

  private resultOf(error: unknown): Result {
    if (error instanceof Missing) return { missing: error.message };
    const failure = this.code.resultOf?.(error) ?? { threw: toThrown(error) };
    return 'threw' in failure ? { threw: failure.threw, after: this.callsReturned } : failure;
  }

  protected write(result: unknown): Json {
    return toJson(result);
  }

  protected evaluate(instruction: Instruction): unknown {
    const ref = instruction[1] as Ref;
    switch (instruction[0]) {
      case 'new':
        return this.construct(ref, instruction[2], instruction[3]);
      case 'call':
        return this.method(ref, instruction[2])(...this.resolve(instruction[3]));
      case 'each':
        return this.callEach(this.method(ref, instruction[2]), instruction[3]);
      case 'get':
        return this.read(this.object(ref), instruction[2]);
      case 'set':
        return this.assign(this.object(ref), instruction[2], structuredClone(instruction[3]));
      case 'double': {
        const calls: Json[] = [];
        this.recordedCalls.set(ref, calls);
        return void this.objects.set(ref, makeDouble(instruction[2], calls));
      }
      case 'calls':
        return this.recordedCalls.get(ref);
      case 'cover':
        return this.code.cover?.(instruction[1], instruction[2]);
      default:
        throw new Missing(`${instruction[0]} needs version 2 of the protocol.`);
    }
  }

  private construct(ref: Ref, className: string, args: Json[]): void {
    this.objects.delete(ref);
    const instance: unknown = Reflect.construct(this.code.findClass(className), this.resolve(args));
    this.objects.set(ref, instance);
  }

  private callEach(call: (value: Json) => unknown, values: Json[]): Promise<void> | undefined {
    while (this.callsReturned < values.length) {
      this.code.onCall?.();
      const returned = call(values[this.callsReturned] ?? null);
      if (returned instanceof Promise) {
        return returned.then(() => {
          this.callsReturned++;
          return this.callEach(call, values);
        });
      }
      this.callsReturned++;
    }
    return undefined;
  }

  /** The member that reading one of these names means. A public getter wins over a private field. */
  protected readable(object: Instance, ...names: [string, ...string[]]): string {
    if (names[0] in object && !this.isPrivate(object, names[0])) return names[0];
    const getters = names.flatMap((name) => [`get_${name}`, name.replace(/^is/, 'get_')]);
    const found = requireMember(object, ...names, ...getters);
    const others = [...getters, ...names.slice(1)].filter((other) => other !== names[0]);
    return (
      (this.isPrivate(object, found) && findMember(object, ...(others as typeof names))) || found
    );
  }

  private read(object: Instance, name: string): unknown {
    const member = object[this.readable(object, name)];
    const value: unknown = typeof member === 'function' ? member.call(object) : member;
    // JavaScript reads a member that is not there as undefined, where other languages throw.
    if (value === undefined && object.constructor.name.endsWith('Adapter'))
      throw new Missing(`The adapter does not fit this code: its ${name} is undefined.`);
    return value;
  }

  private isPrivate(object: object | null, member: string): boolean {
    if (object === null || !this.code.isPrivate) return false;
    return (
      this.code.isPrivate(object.constructor.name, member) ||
      this.isPrivate(Object.getPrototypeOf(object) as object | null, member)
    );
  }

  private assign(object: Instance, name: string, value: Json): void {
    const setter = findMember(object, `set_${name}`);
    if (setter !== undefined) return void (object[setter] as (value: Json) => void)(value);
    const field = requireMember(object, name);
    if (typeof object[field] === 'function' || !Reflect.set(object, field, value)) {
      throw new Missing(`${object.constructor.name} has no way to set ${name}.`);
    }
  }

  private method(ref: Ref, name: string): (...args: unknown[]) => unknown {
    const object = this.object(ref);
    const member = object[requireMember(object, name)];
    if (typeof member === 'function') return member.bind(object) as () => unknown;
    throw new Missing(`${name} of ${object.constructor.name} is not a method.`);
  }

  /** Objects for refs; copies for the rest, since the code may change what it is given. */
  private resolve(args: Json[]): unknown[] {
    return args.map((arg) => {
      if (isRecord(arg) && typeof arg.ref === 'string') return this.object(arg.ref);
      return typeof arg === 'object' ? toJson(arg) : arg;
    });
  }

  protected held(ref: Ref): unknown {
    if (!this.objects.has(ref)) throw new Missing(`The ${ref} could not be made.`);
    return this.objects.get(ref);
  }

  protected object(ref: Ref): Instance {
    const held = this.held(ref);
    if (held === null || held === undefined) throw new TypeError(`${ref} is ${held}`);
    return Object(held) as Instance;
  }
}
