import { looseName, shorten } from '../../support/text';
import { LoadError } from '../process/launch';
import { namesOf, wantedBy, type Signature } from '../protocol';
import type { Family } from './languages';
import type { Callable, Declaration } from './outline/outline';
import { likeliest, onlyOne } from './ranking';
import type { SourceFile } from './source-file';

export interface FoundCode {
  readonly family: Family;
  /** The files to load. There may be none where the code comes compiled. */
  readonly entries: SourceFile[];
  /** Where a wanted name is an interface or an abstract class: the class that implements it. For a static method: its class. */
  readonly classNames: Record<string, string>;
}

interface Holder {
  readonly source: SourceFile;
  readonly className?: string;
}

/** Picks the files that hold the wanted classes and functions. `chosen` is a file that the user named. */
export function findCode(
  sources: readonly SourceFile[],
  signature: Signature,
  chosen?: SourceFile,
): FoundCode {
  const code = sources.filter(({ family }) => family && (!chosen || family === chosen.family));
  const written = chosen?.isCompiled ? [] : code.filter(({ isCompiled }) => !isCompiled);
  const classNames: Record<string, string> = {};
  const holders = wantedBy(signature).flatMap((name) => {
    const { source, className } = holderOf(name, signsOf(name, signature, written), chosen) ?? {};
    if (className !== undefined) classNames[name] = className;
    return source ?? [];
  });
  const hasCompiled = code.some(({ isCompiled }) => isCompiled);
  const lone = chosen ?? (code.length === 1 ? code[0] : undefined);
  const entries = [...new Set(holders.length === 0 && lone ? [lone] : holders)];
  const family = entries[0]?.family ?? (hasCompiled ? 'jvm' : undefined);
  if (!family) throw new LoadError(describeAbsence(code, signature));
  return { family, classNames, entries: entries.filter((entry) => entry.family === family) };
}

export function declaresClass({ outline }: SourceFile, name: string): boolean {
  return outline.declarations.some((one) => one.kind === 'class' && isNamed(one, name));
}

export function declaresFunction(source: SourceFile, name: string): boolean {
  return functionsNamed(name, source).length > 0;
}

function functionsNamed(name: string, { outline: { callables = [] } }: SourceFile): Callable[] {
  return callables.filter((one) => one.kind === 'function' && isNamed(one, name));
}

function isNamed(declaration: { name: string }, name: string): boolean {
  return looseName(declaration.name) === looseName(name);
}

type Sign = () => Holder[];

/** What shows that a file holds a class or a function, the surest first. */
function signsOf(wanted: string, signature: Signature, code: readonly SourceFile[]): Sign[] {
  const where = (holds: (source: SourceFile) => boolean) => (): Holder[] =>
    code.filter(holds).map((source) => ({ source }));
  const names = namesOf(wanted, signature);
  const isClass = Object.hasOwn(signature.classes, wanted);
  const methods = isClass ? (signature.classes[wanted] ?? []) : [];
  const asClass = (name: string): Sign[] => [
    where((source) => declaresClass(source, name)),
    () => implementationsOf(name, code),
  ];
  const asFunction = (name: string): Sign[] => [
    () =>
      code.flatMap((source) =>
        functionsNamed(name, source)
          .slice(0, 1)
          .map(({ owner }) => ({ source, className: owner })),
      ),
  ];
  const isAssigned = (one: Declaration): boolean =>
    one.kind === 'other' &&
    names.some((name) => (isClass ? one.name === name : isNamed(one, name)));
  return [
    ...names.flatMap(isClass ? asClass : asFunction),
    where(({ outline }) => outline.declarations.some(isAssigned)),
    // Its toolchain will say what is wrong with it, or else read what our parser could not.
    where((source) => source.outline.hasSyntaxError === true && mentions(source, names)),
    where((source) => methods.length > 0 && hasMembers(source, methods)),
    ...(isClass ? [] : names.flatMap(asClass)),
  ];
}

function mentions(source: SourceFile, names: readonly string[]): boolean {
  return [...source.words()].some((word) => names.some((name) => isNamed({ name: word }, name)));
}

/** Goes by the surest sign that any file shows. */
function holderOf(name: string, signs: Sign[], chosen: SourceFile | undefined): Holder | undefined {
  for (const sign of signs) {
    const found = sign();
    const files = found.map(({ source }) => source);
    const best = chosen && files.includes(chosen) ? chosen : onlyOne(files, name);
    const [holder, rival] = found.filter(({ source }) => source === best);
    if (holder) return rival ? { source: holder.source } : holder;
  }
  return undefined;
}

/** The nearest classes below an interface or an abstract class of that name. */
function implementationsOf(name: string, code: readonly SourceFile[]): Holder[] {
  const all = code.flatMap((source) => source.outline.declarations.map((one) => ({ source, one })));
  const abstract = all.filter(({ one }) => one.kind === 'abstract');
  const names = new Set(abstract.flatMap(({ one }) => (isNamed(one, name) ? one.name : [])));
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

function describeAbsence(code: readonly SourceFile[], signature: Signature): string {
  if (Object.keys(signature.classes).length === 0)
    return `There is no function ${wantedBy(signature).join(' or ')}, at the top level or as a static method. For code with other names, use --adapter.`;
  const found = likeliest(code).flatMap(({ file, outline }) =>
    outline.declarations.flatMap(({ name, kind }) =>
      kind === 'other' ? [] : `${kind === 'abstract' ? 'an abstract ' : ''}${name} (${file})`,
    ),
  );
  return `There is no class ${Object.keys(signature.classes).join(' or ')}. Found: ${shorten(found.join(', '), 300) || 'no classes'}. For code with other names, use --adapter.`;
}
