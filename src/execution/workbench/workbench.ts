import type { Thrown } from '../../model/thrown';
import { VerdictError } from '../../model/verdict';
import type { Json } from '../../support/json';
import { safely } from '../../support/safely';
import type { ValueChange } from '../cover';
import type { Instruction, Ref, Result, Script } from '../protocol';
import { makeDouble } from './double';
import { Lookup, type Privacy } from './lookup';
import {
  classNameOf,
  isMethod,
  IsNothing,
  membersNamed,
  Missing,
  noMember,
  type Instance,
} from './members';
import { ChangedList, toThrown, type AnyFunction, type ReadMember, type Values } from './values';

export type Class = new (...args: never[]) => object;

export type Failure = { missing: string } | { threw: Thrown };

/** The code that a workbench works on. */
export interface LoadedCode extends Privacy {
  readonly values: Values;
  findClass(name: string): Class;
  findCallable?(name: string): { callable: AnyFunction; paths: readonly string[] };
  findConstant?(name: string, className: string | null): unknown;
  namesOf?(name: string): [string, ...string[]];
  readonly printing?: { listen(): void; readonly heard: string };
  readonly files?: { write(name: string, text: string): void; read(name: string): string | null };
  resultOf?(error: unknown): Failure;
  onCall?(): void;
  cover?(fuel: number, change: ValueChange | null): number[];
}

/** Holds one scenario's JavaScript objects, and performs instructions on them. */
export class Workbench {
  private readonly objects = new Map<Ref, unknown>();
  private readonly recordedCalls = new Map<Ref, Json[]>();
  private readonly lookup: Lookup;
  private callsReturned = 0;

  constructor(private readonly code: LoadedCode) {
    this.lookup = new Lookup(code);
  }

  async perform(script: Script): Promise<Result[]> {
    const results: Result[] = [];
    for (const instruction of script) {
      this.callsReturned = 0;
      this.code.onCall?.();
      try {
        const pending = this.evaluate(instruction);
        const returned: unknown = pending instanceof Promise ? await pending : pending;
        results.push(
          returned instanceof ChangedList
            ? {
                value: this.code.values.write(await returned.value, this.readMember),
                hasChangedList: true,
              }
            : { value: this.code.values.write(returned, this.readMember) },
        );
      } catch (error) {
        if (error instanceof VerdictError) throw error;
        results.push(this.resultOf(error));
      }
    }
    return results;
  }

  private resultOf(error: unknown): Result {
    if (error instanceof Missing) return { missing: error.message, advice: error.advice };
    if (error instanceof IsNothing) return { isNothing: error.message };
    const failure = this.code.resultOf?.(error) ?? { threw: toThrown(error) };
    return 'threw' in failure ? { threw: failure.threw, after: this.callsReturned } : failure;
  }

  /** It gives a promise only where the code does, since most calls are over at once. */
  private evaluate(instruction: Instruction): unknown {
    const { code } = this;
    const ref = instruction[1] as Ref;
    switch (instruction[0]) {
      case 'new':
        return this.construct(ref, instruction[2], instruction[3]);
      case 'apply':
        return this.apply(instruction[1], instruction[2]);
      case 'call':
      case 'get':
        return this.use(this.object(ref), instruction[2], instruction[3]);
      case 'each':
        return this.callEach(this.method(this.object(ref), instruction[2]), instruction[3]);
      case 'set':
        return this.assign(this.object(ref), instruction[2], instruction[3]);
      case 'value':
        return code.values.read(instruction[1], this.held);
      case 'keep':
        return this.sequence([instruction[2]]).then((kept) => void this.objects.set(ref, kept));
      case 'sequence':
        return this.sequence(instruction[1]);
      case 'double': {
        const calls: Json[] = [];
        this.recordedCalls.set(ref, calls);
        return void this.objects.set(ref, makeDouble(instruction[2], calls));
      }
      case 'calls':
        return this.recordedCalls.get(ref);
      case 'listen':
        return code.printing?.listen();
      case 'printed':
        return code.printing?.heard;
      case 'write':
        return code.files?.write(instruction[1], instruction[2]);
      case 'read':
        return code.files?.read(instruction[1]);
      case 'invoke':
        return code.values.invoke(
          this.object(ref) as unknown as AnyFunction,
          instruction[2],
          this.held,
          () => [],
        );
      case 'constant':
        return code.findConstant?.(instruction[1], instruction[2]);
      case 'length':
        return lengthOf(this.object(ref));
      case 'run':
      case 'inspect':
      case 'source':
        throw new Missing(`This host does not take the instruction ${instruction[0]}.`);
      case 'cover':
        return code.cover?.(instruction[1], instruction[2]);
    }
  }

  private async sequence(script: Script): Promise<unknown> {
    let result: unknown;
    for (const instruction of script) result = await this.evaluate(instruction);
    return result;
  }

  private construct(ref: Ref, className: string, args: Json[]): void {
    this.objects.delete(ref);
    const passed = args.map((arg) => this.code.values.read(arg, this.held));
    this.objects.set(ref, Reflect.construct(this.code.findClass(className), passed));
  }

  private apply(name: string, args: Json[]): unknown {
    const found = this.code.findCallable?.(name);
    if (!found) throw new Missing(`There is no function ${name}.`);
    return this.code.values.invoke(found.callable, args, this.held, () => found.paths);
  }

  /** One language's getter is another's field, so with no arguments a call and a read are alike. */
  private use(object: Instance, name: string, args?: Json[]): unknown {
    const names = this.namesOf(name);
    const spelling = args?.length
      ? this.lookup.callable(object, names)
      : this.lookup.readable(object, names, args !== undefined);
    const member = object[spelling];
    const callable =
      typeof member === 'function' ? (member as AnyFunction).bind(object) : () => member;
    const value = this.code.values.invoke(callable, args ?? [], this.held, () =>
      pathsTo(object, spelling),
    );
    // JavaScript reads a member that is not there as undefined, where other languages throw.
    if (!args && value === undefined && classNameOf(object).endsWith('Adapter'))
      throw new Missing(`The adapter does not fit this code: its ${name} is undefined.`);
    return value;
  }

  private callEach(call: AnyFunction, values: Json[]): Promise<void> | undefined {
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

  private readonly readMember: ReadMember = (object, name) => {
    // A field that was never assigned is not there at all, as the child of a leaf may not be.
    const member = object[safely(() => this.lookup.readable(object, this.namesOf(name))) ?? name];
    return typeof member === 'function' ? (member as AnyFunction).call(object) : member;
  };

  private assign(object: Instance, name: string, value: Json): unknown {
    const names = this.namesOf(name);
    const [setter] = membersNamed(
      object,
      names.map((one) => `set_${one}`),
    );
    const field = setter ?? membersNamed(object, names)[0] ?? noMember(object, name);
    const assignTo: AnyFunction = (passed) => {
      if (setter !== undefined) (object[setter] as AnyFunction)(passed);
      else if (isMethod(object, field) || !Reflect.set(object, field, passed))
        throw new Missing(`${classNameOf(object)} has no way to set ${name}.`);
    };
    return this.code.values.invoke(assignTo, [value], this.held, () => pathsTo(object, field));
  }

  private namesOf(name: string): [string, ...string[]] {
    return this.code.namesOf?.(name) ?? [name];
  }

  private method(object: Instance, name: string): AnyFunction {
    return (object[this.lookup.callable(object, [name])] as AnyFunction).bind(object);
  }

  private readonly held = (ref: Ref): unknown => {
    if (!this.objects.has(ref)) throw new Missing(`The ${ref} could not be made.`);
    return this.objects.get(ref);
  };

  private object(ref: Ref): Instance {
    const held = this.held(ref);
    if (held === null || held === undefined) throw new IsNothing(ref);
    return Object(held) as Instance;
  }
}

function lengthOf(object: Instance): number {
  return Symbol.iterator in object
    ? [...(object as Iterable<unknown>)].length
    : Object.keys(object).length;
}

function pathsTo(object: Instance, member: string): string[] {
  return classesOf(object).map((owner) => `${owner}.${member}`);
}

/** The names of its class and of that one's ancestors. */
export function classesOf(object: object | null): string[] {
  return object?.constructor
    ? [classNameOf(object), ...classesOf(Object.getPrototypeOf(object) as object | null)]
    : [];
}
