import type { Node } from '@vscode/tree-sitter-wasm';
import type { Scoping } from '../language';
import type { Import } from '../source/usage/parts';

function importsIn({ type, text }: Node): Import[] | undefined {
  if (type !== 'import_declaration') return undefined;
  const names = text.replace(/^import\s+(static\s)?|[\s;]/g, '').split('.');
  const alias = names.pop() ?? '';
  return [{ alias, module: names, member: alias === '*' ? undefined : alias }];
}

export const JAVA_SCOPING: Scoping = { importsIn, hasGlobalNames: true };
