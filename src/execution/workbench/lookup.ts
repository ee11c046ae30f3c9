import {
  classNameOf,
  isConstant,
  isMethod,
  isPrivate,
  membersNamed,
  Missing,
  noMember,
  type Instance,
} from './members';

/** What is known of which members are private, and of which may not be. */
export interface Privacy {
  isPrivate?(className: string, member: string): boolean;
  mustBePublic?(member: string): boolean;
}

/** Finds the member of an object that a name means. */
export class Lookup {
  constructor(private readonly code: Privacy) {}

  /** The member that reading one of these names means. A public getter wins over a private field. */
  readable(object: Instance, names: [string, ...string[]], isCall = false): string {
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
      `${classNameOf(object)} has no method ${name}.`,
      `The assignment asks for one, and the field ${first} does not count.`,
    );
  }

  /** The member that calling one of these names with arguments means. */
  callable(object: Instance, names: [string, ...string[]]): string {
    const [name] = names;
    if (typeof object[name] === 'function') return name;
    const found = membersNamed(object, names, { isCall: true });
    const method = found.find((one) => typeof object[one] === 'function');
    if (method !== undefined) return method;
    if (found.length === 0) noMember(object, name);
    throw new Missing(`${name} of ${classNameOf(object)} is not a method.`);
  }

  private isPrivate(object: object | null, member: string): boolean {
    if (object === null || !this.code.isPrivate) return false;
    return (
      this.code.isPrivate(classNameOf(object), member) ||
      this.isPrivate(Object.getPrototypeOf(object) as object | null, member)
    );
  }
}
