import { looseName, shorten } from '../../support/text';
import { LoadError } from '../process/launch';
import type { Signature } from '../protocol';
import type { Family } from './languages';
import type { Declaration } from './outline/outline';
import { likeliest, onlyOne } from './ranking';
import type { SourceFile } from './source-file';

export interface FoundCode {
  readonly family: Family;
  /** The files to load. There may be none where the code comes compiled. */
  readonly entries: SourceFile[];
  /** Where a wanted name is an interface or an abstract class: the class that implements it. */
  readonly classNames: Record<string, string>;
}

interface Holder {
  readonly source: SourceFile;
  readonly className?: string;
}

/** Picks the files that hold the wanted classes. `chosen` is a file that the user named. */
export function findCode(
  sources: readonly SourceFile[],
  signature: Signature,
  chosen?: SourceFile,
): FoundCode {
  const code = sources.filter(({ family }) => family && (!chosen || family === chosen.family));
  const written = chosen?.isCompiled ? [] : code.filter(({ isCompiled }) => !isCompiled);
  const classNames: Record<string, string> = {};
  const holders = Object.entries(signature).flatMap(([name, methods]) => {
    const { source, className } = holderOf(name, methods, written, chosen) ?? {};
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

function isNamed(declaration: Declaration, name: string): boolean {
  return looseName(declaration.name) === looseName(name);
}

/** Goes by the surest sign that any file shows. */
function holderOf(
  name: string,
  methods: readonly string[],
  code: readonly SourceFile[],
  chosen: SourceFile | undefined,
): Holder | undefined {
  const where = (holds: (source: SourceFile) => boolean) => (): Holder[] =>
    code.filter(holds).map((source) => ({ source }));
  const signs = [
    where((source) => declaresClass(source, name)),
    () => implementationsOf(name, code),
    where(({ outline }) => outline.declarations.some((d) => d.kind === 'other' && d.name === name)),
    // Its toolchain will say what is wrong with it, or else read what our parser could not.
    where((source) => source.outline.hasSyntaxError === true && source.words().has(name)),
    where((source) => hasMembers(source, methods)),
  ];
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
  const found = likeliest(code).flatMap(({ file, outline }) =>
    outline.declarations.flatMap(({ name, kind }) =>
      kind === 'other' ? [] : `${kind === 'abstract' ? 'an abstract ' : ''}${name} (${file})`,
    ),
  );
  return `There is no class ${Object.keys(signature).join(' or ')}. Found: ${shorten(found.join(', '), 300) || 'no classes'}. For code with other names, use --adapter.`;
}
