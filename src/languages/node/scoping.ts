import type { Node } from '@vscode/tree-sitter-wasm';
import type { Scoping } from '../language';
import { childrenOf, fieldOf, nodesIn } from '../source/outline';
import type { Import } from '../source/usage/parts';

function moduleIn(literal: string): string[] {
  const names = literal
    .slice(1, -1)
    .replace(/^node:|\.[cm]?[jt]s$/g, '')
    .split('/');
  return names.filter((name) => !/^\.*$/.test(name));
}

function importsIn(node: Node): Import[] | undefined {
  if (node.type === 'variable_declarator') return requiredBy(node);
  if (node.type !== 'import_statement') return undefined;
  const module = moduleIn(nodesIn(node, 'string')[0]?.text ?? '');
  const named = nodesIn(node, 'import_specifier').map((one) => {
    const member = fieldOf(one, 'name');
    return { alias: fieldOf(one, 'alias') || member, module, member };
  });
  const whole = nodesIn(node, 'identifier').filter(
    ({ parent }) => parent?.type !== 'import_specifier',
  );
  const all = [...named, ...whole.map(({ text }) => ({ alias: text, module }))];
  return all.length > 0 ? all : [{ alias: '', module }];
}

/** As in `const fs = require('fs')`, with any member after it, or with the members taken apart. */
function requiredBy(declarator: Node): Import[] | undefined {
  const [, literal, member] =
    /^require\((["'][^"']+["'])\)(?:\.(\w+))?$/.exec(fieldOf(declarator, 'value')) ?? [];
  const target = declarator.childForFieldName('name');
  if (literal === undefined || !target) return undefined;
  const module = moduleIn(literal);
  if (target.type !== 'object_pattern') return [{ alias: target.text, module, member }];
  return childrenOf(target).map((one) => ({
    alias: fieldOf(one, 'value') || one.text,
    module,
    member: fieldOf(one, 'key') || one.text,
  }));
}

export const NODE_SCOPING: Scoping = { importsIn, hasGlobalNames: false };
