import type { Node } from '@vscode/tree-sitter-wasm';
import { declaredName } from '../source/callables';
import { childrenOf, nodesIn, type Outline } from '../source/outline';

const isPrivate = (node: Node): boolean =>
  childrenOf(node).some(
    ({ type, text }) => type === 'storage_class_specifier' && text === 'static',
  );

/** What other files can link to: its functions, the classes of its methods, and its global variables. */
export function outlineC(root: Node): Outline {
  const variables = childrenOf(root).filter(
    (node) => node.type === 'declaration' && nodesIn(node, 'function_declarator').length === 0,
  );
  const names = [...nodesIn(root, 'function_definition'), ...variables]
    .filter((node) => !isPrivate(node))
    .flatMap((node) => node.childrenForFieldName('declarator'))
    .flatMap((declarator) => declaredName(declarator).split('::'));
  return {
    declarations: [...new Set(names)].map((name) => ({ name, kind: 'other', isTopLevel: true })),
    members: [],
    imports: nodesIn(root, 'preproc_include').map(
      (node) => node.childForFieldName('path')?.text.slice(1, -1) ?? '',
    ),
  };
}
