import type { Node } from '@vscode/tree-sitter-wasm';
import { typeText } from '../source/callables';
import {
  childrenOf,
  fieldOf,
  isWithin,
  nodesIn,
  simpleName,
  type Declaration,
  type Outline,
} from '../source/outline';

const ABSTRACT = ['abstract_class_declaration', 'interface_declaration'];
const CLASSES = ['class_declaration', 'class', ...ABSTRACT];
const MEMBERS = ['method_definition', 'field_definition', 'public_field_definition', 'pair'];
const SCOPES = ['statement_block', 'class_body', 'for_statement', 'ambient_declaration'];

/** JavaScript and TypeScript alike. */
export function outlineJavaScript(root: Node): Outline {
  const classes = nodesIn(root, ...CLASSES)
    .filter((node) => node.isNamed && node.parent?.type !== 'ambient_declaration')
    .map(classOf);
  const others = nodesIn(root, 'function_declaration', 'variable_declarator')
    .filter((node) => !isWithin(node, SCOPES) && isOwnValue(node))
    .map((node): Declaration => ({ name: fieldOf(node, 'name'), kind: 'other', isTopLevel: true }));
  return { declarations: [...classes, ...others], members: nodesIn(root, ...MEMBERS).map(nameOf) };
}

function nameOf(member: Node): string {
  return ['name', 'property', 'key', 'pattern'].map((field) => fieldOf(member, field)).join('');
}

function classOf(node: Node): Declaration {
  const holder = node.type === 'class' ? node.parent : null;
  const assigned = holder?.childForFieldName(
    holder.type === 'variable_declarator' ? 'name' : 'left',
  );
  const heritage = childrenOf(node).find(({ type }) => /heritage|extends_type/.test(type));
  const isExports = !assigned || assigned.text === 'module.exports';
  return {
    name: isExports ? fieldOf(node, 'name') : simpleName(assigned),
    kind: ABSTRACT.includes(node.type) ? 'abstract' : 'class',
    isTopLevel: !isWithin(node, SCOPES),
    bases: nodesIn(heritage, 'identifier', 'type_identifier', 'property_identifier').map(
      simpleName,
    ),
    fields: childrenOf(node.childForFieldName('body'))
      .filter(({ type }) => type === 'property_signature')
      .map((one) => ({ name: nameOf(one), type: typeText(fieldOf(one, 'type')) })),
    privateMembers: nodesIn(node, 'accessibility_modifier').flatMap(({ text, parent }) =>
      text !== 'public' && parent ? nameOf(parent) : [],
    ),
  };
}

/** What is imported, or taken apart, is declared somewhere else. */
function isOwnValue(node: Node): boolean {
  const value = node.childForFieldName('value');
  const isImport = nodesIn(value, 'call_expression').some(
    (call) => call.startIndex === value?.startIndex && fieldOf(call, 'function') === 'require',
  );
  return node.childForFieldName('name')?.type === 'identifier' && !isImport;
}
