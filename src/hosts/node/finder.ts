import { looseName } from '../../support/text';
import { memberNames, Missing, type Instance } from '../javascript/members';
import type { Class } from '../javascript/workbench';
import { namesOf } from '../protocol';
import type { HostConfig } from '../submission/host-config';

export type Callable = (...args: unknown[]) => unknown;

type Named = [spelling: string, Class];

const isClassSyntax = (found: Class): boolean =>
  /^class\b/.test(Function.prototype.toString.call(found));

/** Finds the wanted classes and functions among those that the submission defines. */
export class Finder {
  constructor(
    private readonly defined: readonly Named[],
    private readonly config: HostConfig,
  ) {}

  findClass(name: string): Class {
    return (this.classNamed(name) ?? this.refuse('class', name))[1];
  }

  /** A function, a static method or a constructor, with the name that the code gives it. */
  findCallable(name: string): [spelling: string, Callable] {
    const methods = Object.hasOwn(this.config.classes, name)
      ? this.config.classes[name]
      : undefined;
    const [spelling, found] =
      (methods ? this.classNamed(name) : undefined) ??
      this.functionNamed(name) ??
      this.classNamed(name) ??
      this.refuse(methods ? 'class' : 'function', name);
    // A constructor in the old style can be told from a function only by how the kata uses it.
    const isConstructor = isClassSyntax(found) || (methods?.length && 'prototype' in found);
    if (!isConstructor) return [spelling, found as unknown as Callable];
    return [spelling, (...args) => Reflect.construct(found, args) as unknown];
  }

  private classNamed(name: string): Named | undefined {
    const hinted = Object.hasOwn(this.config.classes, name) && this.config.classNames[name];
    const names = [`${name}Adapter`, ...(hinted ? [hinted] : namesOf(name, this.config))];
    const classesFirst = this.defined.toSorted(
      ([, a], [, b]) => +isClassSyntax(b) - +isClassSyntax(a),
    );
    const named = firstNamed(classesFirst, names);
    if (named) return named;
    // A class that has the methods of an earlier role is not also this one.
    const alike = this.defined.filter(([, found]) => this.firstRoleOf(found) === name);
    return new Set(alike.map(([, found]) => found)).size === 1 ? alike[0] : undefined;
  }

  private functionNamed(name: string): Named | undefined {
    const statics = this.defined.flatMap(([, owner]) =>
      Object.entries(Object.getOwnPropertyDescriptors(owner as unknown as Instance)).flatMap(
        ([key, { value }]): Named[] =>
          typeof value === 'function' ? [[key, (value as Class).bind(owner)]] : [],
      ),
    );
    const functions = this.defined.filter(([, found]) => !isClassSyntax(found));
    return firstNamed([...functions, ...statics], namesOf(name, this.config));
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
      `There is no ${kind} ${name}. Found: ${found || (kind === 'class' ? 'no classes' : 'no functions')}. For code with other names, use --adapter.`,
    );
  }
}

/** A public spelling comes before a helper's `_name`. */
function firstNamed(defined: readonly Named[], names: readonly string[]): Named | undefined {
  const matches = names.flatMap((name) =>
    defined.filter(([key]) => looseName(key) === looseName(name)),
  );
  return matches.find(([key]) => !key.startsWith('_')) ?? matches[0];
}
