import { namesOf } from '../../../execution/protocol';
import {
  memberNames,
  membersNamed,
  Missing,
  type Instance,
} from '../../../execution/workbench/members';
import type { AnyFunction } from '../../../execution/workbench/values';
import type { Class } from '../../../execution/workbench/workbench';
import { remember } from '../../../support/collections';
import { camelCase } from '../../../support/spelling';
import { looseName, sameName } from '../../../support/text';
import type { HostConfig } from '../../hosting/host-config';

/** `holder` is what exports it, and so is its `this`. */
export type Named = [spelling: string, Class, holder?: unknown];

export interface Found {
  readonly callable: AnyFunction;
  /** The names under which its types may be declared, as `name` or `Class.name`. */
  readonly paths: readonly string[];
}

const isClassSyntax = (found: Class): boolean =>
  /^class\b/.test(Function.prototype.toString.call(found));

/** Finds the wanted classes and functions among those that the submission defines. It serves one scenario. */
export class Finder {
  private readonly defined: readonly Named[];
  /** Of the classes whose methods stand for functions. */
  private readonly instances = new Map<Class, Instance>();

  constructor(
    private readonly byFile: ReadonlyMap<string, readonly Named[]>,
    private readonly config: HostConfig,
  ) {
    this.defined = [...byFile.values()].flat();
  }

  findClass(name: string): Class {
    const found = this.search(name, (defined) => this.classNamed(name, defined));
    return (found ?? this.refuse('class', name))[1];
  }

  /** A function, a method that stands for one, or a constructor. */
  findCallable(name: string): Found {
    const methods = Object.hasOwn(this.config.classes, name)
      ? this.config.classes[name]
      : undefined;
    const members = Object.hasOwn(this.config.objects, name)
      ? this.config.objects[name]
      : undefined;
    const found = this.search(name, (defined) => {
      const named =
        (methods ? this.classNamed(name, defined) : undefined) ??
        this.functionNamed(name, defined) ??
        this.classNamed(name, defined);
      return named
        ? asCallable(named, Boolean(members ?? methods?.length))
        : this.methodNamed(name, defined);
    });
    if (!found && members) return plainObjectWith(members);
    return found ?? this.refuse(methods ? 'class' : 'function', name);
  }

  /** First in the file that was picked for the name. */
  private search<T>(name: string, find: (defined: readonly Named[]) => T | undefined) {
    return find(this.byFile.get(this.config.holders[name] ?? '') ?? []) ?? find(this.defined);
  }

  private classNamed(name: string, defined: readonly Named[]): Named | undefined {
    const hinted = Object.hasOwn(this.config.classes, name) && this.config.classNames[name];
    const names = [`${name}Adapter`, ...(hinted ? [hinted] : namesOf(name, this.config))];
    const classesFirst = defined.toSorted(([, a], [, b]) => +isClassSyntax(b) - +isClassSyntax(a));
    const named = firstNamed(classesFirst, names);
    if (named) return named;
    // A class that has the methods of an earlier role is not also this one.
    const alike = defined.filter(([, found]) => this.firstRoleOf(found) === name);
    return new Set(alike.map(([, found]) => found)).size === 1 ? alike[0] : undefined;
  }

  private functionNamed(name: string, defined: readonly Named[]): Named | undefined {
    const statics = defined.flatMap(([, owner]) =>
      Object.entries(Object.getOwnPropertyDescriptors(owner as unknown as Instance)).flatMap(
        ([key, { value }]): Named[] =>
          typeof value === 'function' ? [[key, (value as Class).bind(owner)]] : [],
      ),
    );
    const functions = defined.filter(([, found]) => !isClassSyntax(found));
    return firstNamed([...functions, ...statics], namesOf(name, this.config));
  }

  /** That of a class which can be made with no arguments. */
  private methodNamed(name: string, defined: readonly Named[]): Found | undefined {
    for (const [, owner] of defined.filter(([, one]) => isClassSyntax(one) && one.length === 0)) {
      const [method] = membersNamed(owner.prototype as Instance, namesOf(name, this.config));
      if (method === undefined) continue;
      const instance = remember(this.instances, owner, () => new owner() as Instance);
      const callable: AnyFunction = (...args) => (instance[method] as AnyFunction)(...args);
      return { callable, paths: [`${owner.name}.${method}`] };
    }
    return undefined;
  }

  private firstRoleOf(candidate: Class): string | undefined {
    const members = memberNames((candidate.prototype as object | undefined) ?? {}).map(looseName);
    return Object.entries(this.config.classes).find(
      ([, methods]) =>
        methods.length > 0 && methods.every((method) => members.includes(looseName(method))),
    )?.[0];
  }

  private refuse(kind: 'class' | 'function', name: string): never {
    const found = [...new Set(this.defined.map(([key]) => key))].join(', ');
    throw new Missing(
      `There is no ${kind} ${name}.`,
      `Found: ${found || (kind === 'class' ? 'no classes' : 'no functions')}. For code with other names, use --adapter.`,
    );
  }
}

/** A constructor in the old style can be told from a function only by how the kata uses it. */
function asCallable([spelling, found, holder]: Named, isClass: boolean): Found {
  if (!isClassSyntax(found) && !(isClass && 'prototype' in found))
    return { callable: (found as unknown as AnyFunction).bind(holder), paths: [spelling] };
  const callable: AnyFunction = (...args) => Reflect.construct(found, args) as unknown;
  return { callable, paths: [spelling, ...ancestorsOf(found)] };
}

/** For code that has no class for one of the kata's objects, as where TypeScript declares an interface. */
function plainObjectWith(members: readonly string[]): Found {
  const callable: AnyFunction = (...args) =>
    Object.fromEntries(members.map((member, at) => [camelCase(member), args[at]]));
  return { callable, paths: [] };
}

function ancestorsOf(found: Class): string[] {
  const parent = Object.getPrototypeOf(found) as Class;
  return parent.name ? [parent.name, ...ancestorsOf(parent)] : [];
}

/** The exact name wins, and a public spelling comes before a helper's `_name`. */
function firstNamed(defined: readonly Named[], names: readonly string[]): Named | undefined {
  const matches = names.flatMap((name) => {
    const alike = defined.filter(([key]) => sameName(key, name));
    return [...alike.filter(([key]) => key === name), ...alike];
  });
  return matches.find(([key]) => !key.startsWith('_')) ?? matches[0];
}
