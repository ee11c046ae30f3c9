import type { Node } from '@vscode/tree-sitter-wasm';
import { scopeOf, typeShownBy, typeText } from '../source/callables';
import { childrenOf, fieldOf, nodesIn, type EnumMembers, type Outline } from '../source/outline';
import { outlineJavaScript } from './outline-javascript';

/** With what compiling loses: the members of enums, aliases, and the types of fields. */
export function outlineTypeScript(root: Node): Outline {
  const enums = nodesIn(root, 'enum_declaration').map(
    (node) => [fieldOf(node, 'name'), membersOf(node)] as const,
  );
  const fieldTypes = nodesIn(root, 'public_field_definition').map(
    (node) =>
      [
        `${fieldOf(scopeOf(node), 'name')}.${fieldOf(node, 'name')}`,
        typeText(fieldOf(node, 'type')) || typeShownBy(fieldOf(node, 'value')),
      ] as const,
  );
  const aliases = nodesIn(root, 'type_alias_declaration').map(
    (node) => [fieldOf(node, 'name'), fieldOf(node, 'value')] as const,
  );
  return {
    ...outlineJavaScript(root),
    aliases: Object.fromEntries(aliases),
    enums: Object.fromEntries(enums),
    fieldTypes: Object.fromEntries(fieldTypes),
  };
}

function membersOf(declaration: Node): EnumMembers {
  let next = 0;
  const members = childrenOf(declaration.childForFieldName('body'))
    .filter(({ type }) => type !== 'comment')
    .map((member) => {
      const written = fieldOf(member, 'value');
      const value = /^["']/.test(written) ? written.slice(1, -1) : Number(written || next);
      next = Number(value) + 1;
      return [fieldOf(member, 'name') || member.text, value] as const;
    });
  return Object.fromEntries(members);
}
