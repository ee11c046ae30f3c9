import type { Json } from '../../support/json';
import type { Instance } from '../javascript/members';
import { Workbench, type Code } from '../javascript/workbench';
import type { Instruction } from '../protocol';
import { is, type Value } from '../value';
import type { Printing } from './console';
import { keyOf, type DeclaredTypes, type MemberTypes } from './declared-types';
import type { Callable, Found } from './finder';
import { fromValue, toValue, withEnumNames } from './values';

export interface ExtendedCode extends Code {
  findCallable(name: string): Found;
  namesOf(name: string): [string, ...string[]];
  readonly types: DeclaredTypes;
  readonly isModel: boolean;
  readonly printing: Printing;
}

/** Performs what version 2 of the protocol adds, and reads and writes its values. */
export class ExtendedWorkbench extends Workbench {
  constructor(protected override readonly code: ExtendedCode) {
    super(code);
  }

  protected override write(result: unknown): Json {
    return toValue(result);
  }

  protected override async evaluate(instruction: Instruction): Promise<unknown> {
    switch (instruction[0]) {
      case 'apply':
        return this.apply(this.code.findCallable(instruction[1]), instruction[2]);
      case 'call':
      case 'get':
        return this.use(instruction[1], instruction[2], instruction[3] as Value[] | undefined);
      case 'value':
        return is('ref', instruction[1])
          ? this.held(instruction[1].ref)
          : fromValue(instruction[1], { object: (ref) => this.held(ref) });
      case 'keep':
        return void this.objects.set(instruction[1], await this.evaluate(instruction[2]));
      case 'sequence': {
        let result: unknown;
        for (const part of instruction[1]) result = await this.evaluate(part);
        return result;
      }
      case 'listen':
        return this.code.printing.listen();
      case 'printed':
        return this.code.printing.heard;
      default:
        return super.evaluate(instruction);
    }
  }

  private apply({ paths, callable }: Found, args: Value[]): Promise<unknown> {
    const types = paths.map((path) => this.code.types[keyOf(path)]).find(Boolean);
    return this.invoke(callable, args, types);
  }

  /** One language's getter is another's field, so with no arguments a call and a read are alike. */
  private use(ref: string, name: string, given?: Value[]): Promise<unknown> {
    const object = this.object(ref);
    const names = this.code.namesOf(name);
    const args = given ?? [];
    const spelling =
      args.length > 0 ? this.callable(object, names) : this.readable(object, names, Boolean(given));
    const member = object[spelling];
    const callable =
      typeof member === 'function' ? (member as Callable).bind(object) : () => member;
    return this.invoke(callable, args, this.typesOf(object, spelling));
  }

  private typesOf(object: object | null, member: string): MemberTypes | undefined {
    if (!object?.constructor) return undefined;
    return (
      this.code.types[keyOf(object.constructor.name, member)] ??
      this.typesOf(Object.getPrototypeOf(object) as Instance | null, member)
    );
  }

  private async invoke(callable: Callable, args: Value[], types?: MemberTypes): Promise<unknown> {
    const receiver = {
      object: (ref: string) => this.held(ref),
      needsOwnSpelling: this.code.isModel,
    };
    const passed = args.map((arg, at) =>
      fromValue(arg, receiver, types?.parameters?.[at] ?? types?.rest),
    );
    return withEnumNames(await callable(...passed), types?.returns);
  }
}
