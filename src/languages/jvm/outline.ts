import type { Node } from '@vscode/tree-sitter-wasm';
import { childrenOf, fieldOf, nodesIn, simpleName } from '../source/outline';
import type { Declaration, Outline } from '../source/outline';

const TYPES = ['class', 'record', 'enum', 'interface', 'annotation_type'].map(
  (kind) => `${kind}_declaration`,
);
const HERITAGE = ['superclass', 'super_interfaces', 'extends_interfaces'];

export function outlineJava(root: Node): Outline {
  const packageName = childrenOf(nodesIn(root, 'package_declaration')[0]).at(-1)?.text ?? '';
  const declarations = nodesIn(root, ...TYPES).map((node): Declaration => ({
    name: fieldOf(node, 'name'),
    kind: isAbstract(node) ? 'abstract' : 'class',
    isTopLevel: !node.parent?.parent || node.parent.isError,
    bases: childrenOf(node)
      .filter(({ type }) => HERITAGE.includes(type))
      .flatMap(childrenOf)
      .flatMap((base) => (base.type === 'type_list' ? childrenOf(base) : base))
      .map(simpleName),
    fields: childrenOf(node.childForFieldName('parameters')).map((one) => ({
      name: fieldOf(one, 'name'),
      type: fieldOf(one, 'type'),
    })),
    package: packageName,
  }));
  const members = nodesIn(root, 'method_declaration', 'variable_declarator');
  return { declarations, members: members.map((node) => fieldOf(node, 'name')) };
}

function isAbstract(node: Node): boolean {
  const modifiers = childrenOf(node).find(({ type }) => type === 'modifiers')?.children ?? [];
  return node.type === 'interface_declaration' || modifiers.some((one) => one?.type === 'abstract');
}
