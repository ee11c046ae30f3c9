import type { Node } from '@vscode/tree-sitter-wasm';

export interface Declaration {
  readonly name: string;
  /** `other` is a function or an alias, which may still turn out to be a class. */
  readonly kind: 'class' | 'abstract' | 'other';
  readonly isTopLevel: boolean;
  /** What it extends or implements, by simple name. */
  readonly bases?: readonly string[];
  /** Members that the language hides only until it is compiled. */
  readonly privateMembers?: readonly string[];
  /** Those of a record, a dataclass or an interface, which has no constructor to show them. */
  readonly fields?: readonly Parameter[];
  /** On the JVM. */
  readonly package?: string;
}

export interface Parameter {
  readonly name: string;
  /** As it is written, or empty. */
  readonly type: string;
  /** The field to which a constructor assigns it. */
  readonly keptAs?: string;
}

export interface Callable {
  readonly name: string;
  readonly owner?: string;
  /** A static method is a function. */
  readonly kind: 'function' | 'constructor' | 'method' | 'property';
  readonly isPublic: boolean;
  readonly parameters: readonly Parameter[];
  /** Its result's type: empty where that is not known, and undefined where there is no result. */
  readonly returns?: string;
}

export type EnumMembers = Readonly<Record<string, string | number>>;

/** What a file declares and imports, as a parser sees it. */
export interface Outline {
  readonly declarations: readonly Declaration[];
  /** The methods and fields of all its classes. */
  readonly members: readonly string[];
  /** Python's, as written: `.errors` or `game.errors`. In C, the files that it includes. */
  readonly imports?: readonly string[];
  readonly callables?: readonly Callable[];
  /** TypeScript's. A field is named as `Class.field`. */
  readonly enums?: Readonly<Record<string, EnumMembers>>;
  readonly aliases?: Readonly<Record<string, string>>;
  readonly fieldTypes?: Readonly<Record<string, string>>;
  /** Its top level does more than define things. */
  readonly hasStatements?: boolean;
  readonly hasSyntaxError?: boolean;
}

export const EMPTY_OUTLINE: Outline = { declarations: [], members: [] };

export function nodesIn(node: Node | null | undefined, ...types: string[]): Node[] {
  return node?.descendantsOfType(types).filter((found) => found !== null) ?? [];
}

export function childrenOf(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter((child) => child !== null) ?? [];
}

export function fieldOf(node: Node | null | undefined, field: string): string {
  return node?.childForFieldName(field)?.text ?? '';
}

export function isWithin(node: Node, types: readonly string[]): boolean {
  for (let above = node.parent; above; above = above.parent) {
    if (types.includes(above.type)) return true;
  }
  return false;
}

/** `a.b.Board<Stone>` is `Board`. */
export function simpleName({ text }: Node): string {
  return text.replace(/[<[(].*/s, '').replace(/.*\./s, '');
}

export function firstErrorIn(node: Node): Node {
  const inner = node.children.find((child) => child?.hasError);
  return inner ? firstErrorIn(inner) : node;
}
