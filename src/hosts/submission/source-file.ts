import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { once } from '../../support/collections';
import type { NamedFile } from '../../support/files';
import { MEGABYTE } from '../../support/limits';
import { looseName } from '../../support/text';

export type Family = 'python' | 'jvm' | 'javascript';

const FAMILIES: [Family, RegExp][] = [
  ['python', /\.py$/i],
  ['jvm', /\.(java|scala|jar|class)$/i],
  ['javascript', /(?<!\.d)\.[cm]?[jt]s$/i],
];

const DECLARATIONS: Record<Family, RegExp> = {
  python: /^[ \t]*class[ \t]+(\w+)|^def[ \t]+(\w+)|^([A-Z]\w*)[ \t]*=/gm,
  jvm: /\b(?:class|interface|enum|record|object|trait)[ \t]+(\w+)/g,
  javascript:
    /\bclass[ \t]+(\w+)|^(?:export )?(?:default )?function[ \t]+(\w+)|^(?:export )?(?:const|var) ([A-Z]\w*) ?= ?(?!require)\w/gm,
};

const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const C_LIKE_PROSE = new RegExp(String.raw`/\*[^]*?(?:\*/|$)|//.*|${QUOTED}`, 'g');

/** Comments and strings, in which "class Player" declares nothing. */
const PROSE: Record<Family, RegExp> = {
  python: new RegExp(String.raw`"""[^]*?"""|'''[^]*?'''|#.*|${QUOTED}`, 'g'),
  jvm: C_LIKE_PROSE,
  javascript: C_LIKE_PROSE,
};

/** No hand-written source is this large, so such a file is not searched. */
const LARGEST_SOURCE = 4 * MEGABYTE;

export function familyOf(file: string): Family | undefined {
  return FAMILIES.find(([, pattern]) => pattern.test(file))?.[0];
}

/** A file of a submission, and what a glance at its text shows. Nothing in it is run. */
export class SourceFile implements NamedFile {
  readonly family: Family | undefined;
  readonly isCompiled: boolean;

  constructor(
    readonly file: string,
    readonly location: string,
  ) {
    this.family = familyOf(file);
    this.isCompiled = /\.(jar|class)$/i.test(file);
  }

  get stem(): string {
    return path.parse(this.file).name;
  }

  readonly text = once(() => {
    if (this.isCompiled || statSync(this.location).size > LARGEST_SOURCE) return '';
    return readFileSync(this.location, 'utf8').replace(/^\ufeff/, '');
  });

  readonly code = once(() => (this.family ? this.text().replace(PROSE[this.family], '') : ''));

  /** The classes and top-level functions that it seems to define. */
  readonly declared = once(() => {
    const matches = this.family ? [...this.code().matchAll(DECLARATIONS[this.family])] : [];
    return matches.map((match) => match.slice(1).join(''));
  });

  readonly codeWords = once(() => new Set(this.code().match(/\w+/g)));

  /** Those in strings too, which is where JavaScript names a file. */
  readonly words = once(
    () =>
      new Set(
        this.text()
          .match(/[\w-]+/g)
          ?.flatMap((word) => [word, ...word.split('-')]),
      ),
  );

  declaresClass(name: string): boolean {
    const classes = this.code().match(/(?<=\bclass[ \t]{1,9})\w+/g) ?? [];
    return classes.some((found) => looseName(found) === looseName(name));
  }

  /** As a class, or as an alias or a constructor function, which are likelier to be something else. */
  declares(name: string): boolean {
    return this.declared().includes(name);
  }

  /** Whether it names all these methods other than in calls on some object. */
  defines(methods: readonly string[]): boolean {
    const undotted = new Set(
      this.code()
        .match(/(?<![.\w])\w+/g)
        ?.map(looseName),
    );
    return this.declared().length > 0 && methods.every((method) => undotted.has(looseName(method)));
  }
}

/** The files, with every other that they lead to, directly or not. */
export function closureOf(
  start: readonly SourceFile[],
  leadsTo: (from: SourceFile) => SourceFile[],
): SourceFile[] {
  const reached = new Set(start);
  for (const source of reached) for (const next of leadsTo(source)) reached.add(next);
  return [...reached];
}
