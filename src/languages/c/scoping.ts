import type { Node } from '@vscode/tree-sitter-wasm';
import type { Scoping } from '../language';
import { fieldOf } from '../source/outline';
import type { Import } from '../source/usage/parts';

function importsIn(node: Node): Import[] | undefined {
  if (node.type === 'preproc_include')
    return [{ alias: '', module: fieldOf(node, 'path').slice(1, -1).split('/') }];
  if (node.type !== 'using_declaration') return undefined;
  const names = node.lastNamedChild?.text.split('::') ?? [];
  if (/\bnamespace\b/.test(node.text)) return [{ alias: '*', module: names }];
  return [{ alias: names.at(-1) ?? '', module: names.slice(0, -1), member: names.at(-1) }];
}

export const C_SCOPING: Scoping = { importsIn, hasGlobalNames: true };
