import type { Node } from '@vscode/tree-sitter-wasm';
import type { Editing } from '../../../languages/language';
import { FUNCTIONS } from '../../../languages/source/callables';
import { childrenOf, fieldOf } from '../../../languages/source/outline';

/** What may happen to one statement: it is left out, and another may run in its place, or after some other node. */
export interface StatementEdit {
  readonly rank: number;
  readonly isLeftOut: boolean;
  readonly added?: { readonly after: Node; readonly text: string };
}

const SIMPLE = /^(expression|return|break|continue)_statement$/;
const LOOP = /^(for|for_in|while)_statement$/;

/** The statement that holds its block. */
function holderOf(statement: Node): Node | undefined {
  let holder = statement.parent?.parent ?? undefined;
  while (holder && /^(else|elif)_clause$/.test(holder.type)) holder = holder.parent ?? undefined;
  return holder;
}

function isInLoop(node: Node): boolean {
  const { parent } = node;
  return (
    parent !== null &&
    !FUNCTIONS.includes(parent.type) &&
    (LOOP.test(parent.type) || isInLoop(parent))
  );
}

export function editsOf(node: Node, { isTyped, allowsUnset = false }: Editing): StatementEdit[] {
  const { type, text } = node;
  if (
    !SIMPLE.test(type) ||
    !/block$|^(compound_statement|module|program)$/.test(node.parent?.type ?? '') ||
    /^(["']|super\b|this\()/.test(text)
  )
    return [];
  const instead = (other: string, rank: number): StatementEdit => ({
    rank,
    isLeftOut: true,
    added: { after: node, text: other },
  });
  const leftOut = { rank: 5, isLeftOut: true };
  // Java refuses a variable that may have no value, and a method that may not return.
  if (isTyped)
    return type === 'expression_statement' && (allowsUnset || !/^\w+\s*=[^=]/.test(text))
      ? [leftOut]
      : [];
  const holder = holderOf(node);
  const isLast =
    childrenOf(node.parent).findLast((one) => !one.type.endsWith('comment'))?.id === node.id;
  const [expression] = childrenOf(node);
  const assignment = /assignment/.test(expression?.type ?? '') ? expression : undefined;
  const [target, value] = ['left', 'right'].map((field) => fieldOf(assignment, field));
  const signs =
    assignment &&
    /^[\w.[\]]+$/.test(target ?? '') &&
    value &&
    !/assignment/.test(assignment.childForFieldName('right')?.type ?? '')
      ? ['=', '+=', '-=']
      : [];
  const [, argument, receiver] = /^(?:\w+\((\w+)\)|(\w+)\.\w+\(.*\));?$/.exec(text) ?? [];
  const lost = /^(print|console|self|this)\b/.test(text) ? undefined : (argument ?? receiver);
  const next = node.nextNamedSibling;
  const isBranch = holder?.type === 'if_statement';
  return [
    leftOut,
    ...signs.map((sign) => instead(`${target} ${sign} ${value}`, 3)),
    ...(type === 'break_statement'
      ? [instead('continue', 3)]
      : type === 'continue_statement'
        ? [instead('break', 3)]
        : []),
    ...(isLast && isBranch && isInLoop(node) && type === 'expression_statement'
      ? [{ rank: 3, isLeftOut: false, added: { after: node, text: 'break' } }]
      : []),
    // As in `items = items.append(x)`, and in a `sorted(items)` whose result is lost.
    ...(assignment && value?.startsWith(`${target}.`) ? [instead(value, 1)] : []),
    ...(lost === undefined ? [] : [instead(`${lost} = ${expression?.text}`, 1)]),
    ...(next && SIMPLE.test(next.type) && type === 'expression_statement'
      ? [{ rank: 4, isLeftOut: true, added: { after: next, text } }]
      : []),
    // It is indented too far.
    ...(isLast &&
    holder &&
    (isBranch || LOOP.test(holder.type)) &&
    /^(expression|return)/.test(type)
      ? [{ rank: 2, isLeftOut: true, added: { after: holder, text } }]
      : []),
  ];
}
