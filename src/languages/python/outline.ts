import type { Node } from '@vscode/tree-sitter-wasm';
import { childrenOf, fieldOf, isWithin, nodesIn, simpleName } from '../source/outline';
import type { Declaration, Outline } from '../source/outline';

const SCOPES = ['function_definition', 'class_definition'];

export function outlinePython(root: Node): Outline {
  const declarations: Declaration[] = [];
  const members: string[] = [];
  for (const node of nodesIn(root, ...SCOPES, 'assignment')) {
    const name = fieldOf(node, node.type === 'assignment' ? 'left' : 'name');
    if (isWithin(node, SCOPES)) members.push(name);
    else if (node.type === 'class_definition') declarations.push(classOf(node, name));
    else declarations.push({ name, kind: 'other', isTopLevel: true });
  }
  const imports = nodesIn(root, 'import_statement', 'import_from_statement').flatMap(importsOf);
  return { declarations, members, imports };
}

function classOf(node: Node, name: string): Declaration {
  const bases = childrenOf(node.childForFieldName('superclasses')).map(simpleName);
  const isAbstract =
    bases.includes('Protocol') ||
    (bases.some((base) => /ABC(Meta)?$/.test(base)) &&
      nodesIn(node, 'decorator').some(({ text }) => text.endsWith('abstractmethod')));
  const fields = childrenOf(node.childForFieldName('body'))
    .flatMap(childrenOf)
    .filter((one) => one.type === 'assignment' && fieldOf(one, 'type') !== '')
    .map((one) => ({ name: fieldOf(one, 'left'), type: fieldOf(one, 'type') }));
  return { name, kind: isAbstract ? 'abstract' : 'class', isTopLevel: true, bases, fields };
}

function importsOf(statement: Node): string[] {
  const from = fieldOf(statement, 'module_name');
  const names = statement.childrenForFieldName('name').map((name) => name?.text.split(/\s/)[0]);
  if (from === '') return names.filter((name) => name !== undefined);
  return [from, ...names.map((name) => `${from.replace(/\.$/, '')}.${name}`)];
}
