import type { Construct } from '../../../model/source-rule';
import type { SourceFile } from '../source-file';

/** A name in the code, with the members that follow it: `heapq.nlargest(...)` is `["heapq", "nlargest"]`. */
export interface Mention {
  /** It begins with an empty name where the members are those of a value that has none, as in `load().sort()`. */
  readonly path: readonly string[];
  /** What is known of the type of that value. */
  readonly type?: string;
  /** Given where it is called: the number of arguments. */
  readonly args?: number;
  readonly line: number;
}

/** What an import brings in under one name. A module that is imported for all its names has the alias `*`. */
export interface Import {
  readonly alias: string;
  readonly module: readonly string[];
  /** The one name that is taken from the module. */
  readonly member?: string;
}

/** The type of a value that is written out, such as a list. No class of the code's has this name. */
export const BUILT_IN = 'built-in';

/**
 * A piece of code that can be used or not as a whole. A `script` is the top level of a file.
 * A `trial` is a statement there that only runs code, which in a kata of functions is the student's own test.
 */
export class Part {
  readonly children: Part[] = [];
  /** Each with its type as it is written, or empty where that is not known. */
  readonly variables = new Map<string, string>();
  readonly mentions: Mention[] = [];
  readonly constructs: { readonly construct: Construct; readonly line: number }[] = [];
  /** For a function: the least and the most arguments that it takes. */
  arity: readonly [number, number] = [0, Infinity];
  imported?: Import;
  /** For a function: it is held as a member of something that is no class, as in `{ min() {} }`. */
  isMember = false;

  constructor(
    readonly kind: 'script' | 'trial' | 'class' | 'function' | 'variable' | 'import',
    readonly name: string,
    readonly line: number,
    readonly source: SourceFile,
    readonly parent?: Part,
  ) {
    parent?.children.push(this);
  }

  /** Itself and all that it lies in, the nearest first. */
  get scopes(): Part[] {
    return [this, ...(this.parent?.scopes ?? [])];
  }

  /** Itself and all that lies in it. */
  get all(): Part[] {
    return [this, ...this.children.flatMap((child) => child.all)];
  }

  declare(name: string, type: string): void {
    const known = this.variables.get(name) ?? type;
    this.variables.set(name, known === type ? type : '');
  }
}

export interface FileMap {
  readonly source: SourceFile;
  readonly script: Part;
  /** The first line that the parser cannot read. */
  readonly unreadableAt?: number;
}
