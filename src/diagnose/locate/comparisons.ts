import type { Node } from '@vscode/tree-sitter-wasm';
import { scopeOf } from '../../languages/source/callables';
import { childrenOf, nodesIn } from '../../languages/source/outline';

const COMPARES = /^(<=?|>=?|===?|!==?)$/;
const NEVER_A_NUMBER = /string|^(null|null_literal|none|undefined|true|false|list|array)$/;

/** A cap, as in `min(total, 100)`, is a boundary too. */
const CHOOSES = /^(Math\.)?(min|max)\(/;

/** The two sides of everything that may compare numbers. */
export function comparisonsIn(root: Node): [left: Node, right: Node][] {
  const pairs = nodesIn(
    root,
    'comparison_operator',
    'binary_expression',
    'call',
    'call_expression',
    'method_invocation',
  ).flatMap((node): [Node, Node][] => {
    const [first, second, third] = childrenOf(node.childForFieldName('arguments'));
    if (first) return second && !third && CHOOSES.test(node.text) ? [[first, second]] : [];
    return node.children.flatMap((sign): [Node, Node][] =>
      sign?.previousNamedSibling && sign.nextNamedSibling && COMPARES.test(sign.type)
        ? [[sign.previousNamedSibling, sign.nextNamedSibling]]
        : [],
    );
  });
  return pairs.filter(
    (sides) =>
      scopeOf(sides[0]) &&
      sides.every(
        ({ type }) => !NEVER_A_NUMBER.test(type) && !/argument|splat|spread|comment/.test(type),
      ),
  );
}
