import { VerdictError } from '../../support/errors';
import { isRecord, sameJson, type Json } from '../../support/json';
import type { Nudge } from '../coverage/cover';
import type { Instruction, Ref, Result, Script, Thrown } from '../protocol';
import { makeDouble } from './double';
import {
  isConstant,
  isMethod,
  isPrivate,
  membersNamed,
  Missing,
  noMember,
  type Instance,
} from './members';
import { toJson, toThrown } from './values';

export type Class = new (...args: never[]) => object;

export type Failure = { missing: string } | { threw: Thrown };

/** The code that a workbench works on. */
export interface Code {
  findClass(name: string): Class;
  resultOf?(error: unknown): Failure;
  isPrivate?(className: string, member: string): boolean;
  mustBePublic?(member: string): boolean;
  onCall?(): void;
  cover?(fuel: number, nudge: Nudge | null): number[];
}

/** Holds one scenario's JavaScript objects, and performs instructions on them. */
export class Workbench {
  protected readonly objects = new Map<Ref, unknown>();
  private readonly recordedCalls = new Map<Ref, Json[]>();
  private callsReturned = 0;
  /** The arguments of the call in progress, as they were sent and as they are now. */
  private given: [Json[], unknown[]] | undefined;

  constructor(protected readonly code: Code) {}

  async perform(script: Script): Promise<Result[]> {
    const results: Result[] = [];
    for (const instruction of script) {
      this.callsReturned = 0;
      this.given = undefined;
      this.code.onCall?.();
      try {
        const returned = this.evaluate(instruction);
        const value = this.write(returned instanceof Promise ? await returned : returned);
        results.push(this.hasChangedList() ? { value, hasChangedList: true } : { value });
      } catch (error) {
        if (error instanceof VerdictError) throw error;
        results.push(this.resultOf(error));
      }
    }
    return results;
  }

  private hasChangedList(): boolean {
    const [sent = [], now = []] = this.given ?? [];
    return sent.some((arg, at) => Array.isArray(arg) && !sameJson(arg, now[at]));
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
        this.given = [instruction[3], this.resolve(instruction[3])];
        return this.method(ref, instruction[2])(...this.given[1]);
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
  protected readable(object: Instance, names: [string, ...string[]], isCall = false): string {
    const [name] = names;
    if (name in object && !this.isPrivate(object, name)) return name;
    const wanted = { isCall, isHidden: (member: string) => this.isPrivate(object, member) };
    const getters = names.flatMap((one) => [`get_${one}`, one.replace(/^is/, 'get_')]);
    const [first = noMember(object, name), ...others] = membersNamed(
      object,
      [...names, ...getters],
      wanted,
    );
    if (!this.code.mustBePublic?.(name)) return first;
    const found = [first, ...others].find(
      (one) => isMethod(object, one) || !(isPrivate(one, names, wanted) || isConstant(one)),
    );
    if (found !== undefined) return found;
    throw new Missing(
      `${object.constructor.name} has no method ${name}. The assignment asks for one, and the field ${first} does not count.`,
    );
  }

  /** The member that calling one of these names with arguments means. */
  protected callable(object: Instance, names: [string, ...string[]]): string {
    const [name] = names;
    if (typeof object[name] === 'function') return name;
    const found = membersNamed(object, names, { isCall: true });
    const method = found.find((one) => typeof object[one] === 'function');
    if (method !== undefined) return method;
    if (found.length === 0) noMember(object, name);
    throw new Missing(`${name} of ${object.constructor.name} is not a method.`);
  }

  private read(object: Instance, name: string): unknown {
    const member = object[this.readable(object, [name])];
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
    const [setter] = membersNamed(object, [`set_${name}`]);
    if (setter !== undefined) return void (object[setter] as (value: Json) => void)(value);
    const field = membersNamed(object, [name])[0] ?? noMember(object, name);
    if (typeof object[field] === 'function' || !Reflect.set(object, field, value)) {
      throw new Missing(`${object.constructor.name} has no way to set ${name}.`);
    }
  }

  private method(ref: Ref, name: string): (...args: unknown[]) => unknown {
    const object = this.object(ref);
    return (object[this.callable(object, [name])] as () => unknown).bind(object);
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
