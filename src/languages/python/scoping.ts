import type { Node } from '@vscode/tree-sitter-wasm';
import type { Scoping } from '../language';
import { childrenOf, fieldOf } from '../source/outline';
import type { Import } from '../source/usage/parts';

const namesIn = (dotted: string): string[] =>
  dotted.split('.').flatMap((name) => name.trim() || []);

function importsIn(node: Node): Import[] | undefined {
  if (!/^(future_)?import(_from)?_statement$/.test(node.type)) return undefined;
  const from = namesIn(fieldOf(node, 'module_name'));
  if (childrenOf(node).some(({ type }) => type === 'wildcard_import'))
    return [{ alias: '*', module: from }];
  return node.childrenForFieldName('name').map((one) => {
    const [name, alias] = [fieldOf(one, 'name') || (one?.text ?? ''), fieldOf(one, 'alias')];
    if (node.type !== 'import_statement')
      return { alias: alias || name, module: from, member: name };
    const module = namesIn(name);
    // `import os.path` binds os.
    return alias ? { alias, module } : { alias: module[0] ?? '', module: module.slice(0, 1) };
  });
}

export const PYTHON_SCOPING: Scoping = { importsIn, hasGlobalNames: false };
