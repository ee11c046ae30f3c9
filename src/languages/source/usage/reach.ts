import type { SourceRule } from '../../../model/source-rule';
import { remember } from '../../../support/collections';
import { sameName } from '../../../support/text';
import { CONSTRUCTORS } from '../callables';
import type { SourceFile } from '../source-file';
import type { CodeGraph } from './code-graph';
import type { FileMap, Part } from './parts';

const TEST_NAME = /^_*(tests?|Tests?)([^a-z]|$)|(_tests?|Tests?)$/;

/** The files from which the code is judged. */
export interface StartFiles {
  readonly entries: readonly SourceFile[];
  readonly mains: ReadonlyMap<string, SourceFile>;
}

/** One use of a part by another. */
export interface Link {
  readonly to: Part;
  readonly line: number;
  readonly isSure: boolean;
}

/** The parts of some code that the subject of a rule is made of: itself, and all that it uses. */
export class Reach {
  /** The subject itself. */
  readonly roots: readonly Part[];
  readonly files: readonly FileMap[];
  private readonly links = new Map<Part, Link[]>();
  private readonly isWhole: boolean;

  constructor(
    readonly graph: CodeGraph,
    starts: StartFiles,
    { subject, names }: Pick<SourceRule, 'subject' | 'names'>,
  ) {
    const { entries, mains } = starts;
    const programs = [...mains].flatMap(([name, main]) =>
      subject !== 'program' || names.includes(name) ? main : [],
    );
    const startFiles = subject === 'program' ? programs : [...entries, ...programs];
    const used = this.filesOf(
      this.from(
        this.partsOf(startFiles).filter((part) => !isTest(part) || programs.includes(part.source)),
      ),
    );
    const isMeant = (part: Part): boolean =>
      part.kind !== 'import' && names.some((name) => sameName(name, part.name));
    const named = (files: readonly SourceFile[]): Part[] =>
      this.partsOf(files).filter((part) => isMeant(part) && part.parent?.kind !== 'function');
    // A name in the file that is judged wins over a namesake elsewhere.
    const own = named(startFiles);
    const others = named(used.map(({ source }) => source)).filter(
      (part) => !own.some(({ name }) => name === part.name),
    );
    const ofNames = subject === 'program' ? [] : [...own, ...others].flatMap(withMethods);
    const ofPrograms = this.partsOf(subject === 'function' ? [] : programs).filter(
      (part) => /^(script|trial)$/.test(part.kind) || part.name === 'main',
    );
    this.roots = [...ofNames, ...ofPrograms];
    this.isWhole = subject !== 'function';
    this.files = this.filesOf([...this.partsOf(startFiles), ...this.from(this.roots)]);
  }

  /** With `onlySure`, it leaves out what may or may not be used. */
  parts(onlySure: boolean): Part[] {
    if (!this.isWhole || !onlySure) return this.from(this.roots, onlySure);
    // What is forbidden is so in all of a file that is used, but for the student's own tests and what only they use.
    const all = this.partsOf(this.files.map(({ source }) => source));
    const used = new Set(this.from(this.roots));
    const triesIt = (part: Part): boolean =>
      !used.has(part) && this.linksOf(part).some(({ to }) => this.roots.includes(to));
    const ofTests = new Set(
      this.from(all.filter((part) => isTest(part) || (part.kind === 'function' && triesIt(part)))),
    );
    return all.filter((part) => used.has(part) || !ofTests.has(part));
  }

  linksOf(part: Part): Link[] {
    return remember(this.links, part, () => {
      const mentioned = part.mentions.flatMap((mention) => {
        const { own, isSure } = this.graph.meaningOf(mention, part);
        return own.map((to) => ({ to, line: mention.line, isSure }));
      });
      const file = this.graph.fileOf(part);
      const implied = [
        ...part.children.filter(
          (child) =>
            isConstructor(child) ||
            (child.isMember && part.kind === 'function') ||
            (part.kind === 'script' && child.kind === 'import' && this.graph.fileOf(child)),
        ),
        ...(file ? [file.script] : []),
      ];
      return [...mentioned, ...implied.map((to) => ({ to, line: to.line, isSure: true }))];
    });
  }

  /** These parts, and all that they lead to. */
  from(roots: readonly Part[], onlySure = false): Part[] {
    const reached = new Set(roots);
    for (const part of reached)
      for (const { to, isSure } of this.linksOf(part)) if (isSure || !onlySure) reached.add(to);
    return [...reached];
  }

  private partsOf(sources: readonly SourceFile[]): Part[] {
    return this.graph.parts.filter(({ source }) => sources.includes(source));
  }

  private filesOf(parts: readonly Part[]): FileMap[] {
    const sources = new Set(parts.map(({ source }) => source));
    return this.graph.files.filter(({ source }) => sources.has(source));
  }
}

function isTest(part: Part): boolean {
  return part.scopes.some(
    ({ kind, name }) =>
      kind === 'trial' || name === 'main' || (kind !== 'variable' && TEST_NAME.test(name)),
  );
}

function isConstructor({ kind, name, parent }: Part): boolean {
  return (
    kind === 'function' &&
    parent?.kind === 'class' &&
    [...CONSTRUCTORS, '__post_init__', parent.name].includes(name)
  );
}

function withMethods(part: Part): Part[] {
  return [part, ...(part.kind === 'class' ? part.children.filter((child) => !isTest(child)) : [])];
}
