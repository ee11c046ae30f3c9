import { namesOf, wantedBy, type Signature } from '../execution/protocol';
import { declaresClass, functionsNamed } from '../languages/source/declares';
import type { Callable, Declaration } from '../languages/source/outline';
import { preferred } from '../languages/source/ranking';
import type { SourceFile } from '../languages/source/source-file';
import { looseName, sameName } from '../support/text';

/** A file that seems to hold a wanted class or function. */
export interface Holder {
  readonly source: SourceFile;
  readonly className?: string;
  readonly callable?: Callable;
}

/** The method of a class that can be made with no arguments will do for a function. */
function plainMethodsNamed(name: string, { outline: { callables = [] } }: SourceFile): Callable[] {
  return callables.filter((method) => {
    if (method.kind !== 'method' || !sameName(method.name, name)) return false;
    const makers = callables.filter(
      (one) => one.kind === 'constructor' && one.owner === method.owner,
    );
    return makers.length === 0 || makers.some(({ parameters }) => parameters.length === 0);
  });
}

type Sign = () => Holder[];

/** What shows that a file holds a class or a function, the surest first. */
export function signsOf(wanted: string, signature: Signature, code: readonly SourceFile[]): Sign[] {
  const where = (holds: (source: SourceFile) => boolean) => (): Holder[] =>
    code.filter(holds).map((source) => ({ source }));
  const names = namesOf(wanted, signature);
  const isClass = Object.hasOwn(signature.classes, wanted);
  const methods = isClass ? (signature.classes[wanted] ?? []) : [];
  const asClass = (name: string): Sign[] => [
    where((source) => declaresClass(source, name)),
    () => implementationsOf(name, code),
  ];
  const holdersOf = (callablesIn: (source: SourceFile) => Callable[]): Holder[] =>
    code.flatMap((source) =>
      preferred(callablesIn(source), [(one) => Number(one.isPublic)])
        .slice(0, 1)
        .map((callable) => ({ source, callable, className: callable.owner })),
    );
  const asMethod =
    (name: string): Sign =>
    () =>
      holdersOf((source) => plainMethodsNamed(name, source));
  const asFunction = (name: string): Sign[] => [
    () => {
      const functions = holdersOf((source) => functionsNamed(name, source));
      const areHelpers =
        functions.length > 0 && functions.every(({ callable }) => !callable?.isPublic);
      const others = (one: Holder) => !functions.some(({ source }) => source === one.source);
      return areHelpers ? [...functions, ...asMethod(name)().filter(others)] : functions;
    },
  ];
  const isAssigned = (one: Declaration): boolean =>
    one.kind === 'other' &&
    names.some((name) => (isClass ? one.name === name : sameName(one.name, name)));
  return [
    ...names.flatMap(isClass ? asClass : asFunction),
    where(({ outline }) => outline.declarations.some(isAssigned)),
    // Its toolchain will say what is wrong with it, or else read what our parser could not.
    where((source) => source.outline.hasSyntaxError === true && mentions(source, names)),
    ...(isClass ? [] : names.map(asMethod)),
    where((source) => methods.length > 0 && hasMembers(source, methods)),
    ...(isClass ? [] : names.flatMap(asClass)),
  ];
}

function mentions(source: SourceFile, names: readonly string[]): boolean {
  return [...source.words()].some((word) => names.some((name) => sameName(word, name)));
}

/** The nearest classes below an interface or an abstract class of that name. */
function implementationsOf(name: string, code: readonly SourceFile[]): Holder[] {
  const all = code.flatMap((source) => source.outline.declarations.map((one) => ({ source, one })));
  const abstract = all.filter(({ one }) => one.kind === 'abstract');
  const names = new Set(abstract.flatMap(({ one }) => (sameName(one.name, name) ? one.name : [])));
  for (const base of names) {
    for (const { one } of abstract) if (one.bases?.includes(base)) names.add(one.name);
  }
  return all
    .filter(({ one }) => one.kind === 'class' && one.bases?.some((base) => names.has(base)))
    .map(({ source, one }) => ({ source, className: one.name }));
}

function hasMembers({ outline }: SourceFile, methods: readonly string[]): boolean {
  const members = new Set(outline.members.map(looseName));
  const isConcrete = outline.declarations.some(({ kind }) => kind !== 'abstract');
  return isConcrete && methods.every((method) => members.has(looseName(method)));
}

/** A starter file that was left as it came: the class has none of its methods, and inherits none. */
export function isEmptyClass({ outline }: SourceFile, name: string, signature: Signature): boolean {
  const methods = Object.hasOwn(signature.classes, name) ? signature.classes[name] : undefined;
  const wanted = methods?.flatMap((method) => namesOf(method, signature)).map(looseName) ?? [];
  const inherits = outline.declarations.some(({ bases = [] }) => bases.length > 0);
  return (
    wanted.length > 0 &&
    !inherits &&
    !outline.members.some((one) => wanted.includes(looseName(one)))
  );
}

/** How many of the wanted classes, functions and methods the file has. */
export function wantedNamesIn({ outline }: SourceFile, signature: Signature): number {
  const own = [...outline.declarations, ...(outline.callables ?? [])].map(({ name }) => name);
  const has = new Set([...own, ...outline.members].map(looseName));
  const wanted = [...wantedBy(signature), ...Object.values(signature.classes).flat()];
  return wanted.filter((name) => namesOf(name, signature).some((one) => has.has(looseName(one))))
    .length;
}
