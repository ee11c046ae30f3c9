import path from 'node:path';
import type { Node, Parser } from '@vscode/tree-sitter-wasm';
import { once, remember } from '../../support/collections';
import type { Grammar } from '../language';
import { callablesIn } from './callables';
import { childrenOf, EMPTY_OUTLINE, type Outline } from './outline';

/** The parser reports every hundred steps, so this is far more than any real source takes. */
const MOST_REPORTS = 50_000;

/** Finding a node's parent takes a step for each level, so a deeper tree could take minutes to read. */
const DEEPEST = 300;

const treeSitter = once(async () => {
  const library = (await import('@vscode/tree-sitter-wasm')).default;
  await library.Parser.init();
  return library;
});

const parsers = new Map<Grammar, Promise<Parser>>();

function parserOf(grammar: Grammar): Promise<Parser> {
  return remember(parsers, grammar, async () => {
    const { Language, Parser } = await treeSitter();
    const folder = path.dirname(require.resolve('@vscode/tree-sitter-wasm'));
    const language = await Language.load(path.join(folder, `tree-sitter-${grammar.name}.wasm`));
    return new Parser().setLanguage(language);
  });
}

/** Reads something from the syntax tree of a text. Undefined where the parser gives up. */
export async function readSyntax<T>(
  grammar: Grammar,
  text: string,
  read: (root: Node) => T,
): Promise<T | undefined> {
  const parser = await parserOf(grammar);
  let reports = 0;
  const tree = parser.parse(text, null, { progressCallback: () => ++reports > MOST_REPORTS });
  try {
    return tree && !isTooDeep(tree.rootNode) ? read(tree.rootNode) : undefined;
  } finally {
    tree?.delete();
    parser.reset();
  }
}

export async function outlineSource(grammar: Grammar, text: string): Promise<Outline> {
  const outline = await readSyntax(grammar, text, (root) => ({
    ...grammar.outline(root),
    callables: callablesIn(root),
    hasStatements: childrenOf(root).some(isAction),
    hasSyntaxError: root.hasError,
  }));
  return outline ?? { ...EMPTY_OUTLINE, hasSyntaxError: true };
}

function isAction({ type, text }: Node): boolean {
  if (/^(if|for|for_in|while|do|try|with|switch|match)_statement$/.test(type)) return true;
  return (
    type === 'expression_statement' &&
    !/^(["']|(module\.)?exports\b)/.test(text) &&
    text.includes('(')
  );
}

function isTooDeep(node: Node, levelsLeft = DEEPEST): boolean {
  if (node.descendantCount <= levelsLeft) return false;
  return levelsLeft === 0 || childrenOf(node).some((child) => isTooDeep(child, levelsLeft - 1));
}
