import type { Node } from '@vscode/tree-sitter-wasm';
import { childrenOf, fieldOf, nodesIn } from '../source/outline';

const PLAIN_TYPE = /^(primitive_type|sized_type_specifier)$/;
/** A value that is only copied or handed on does no harm yet. */
const USES_VALUE =
  /^((binary|unary|update|conditional|cast)_expression|condition_clause|return_statement|subscript_argument_list)$/;

/** A local variable that is declared with no value, and how many indices lead to one of its items. */
interface Unset {
  readonly name: string;
  readonly indices: number;
  readonly after: number;
}

/** The text with a check around each use of such a variable. Every line stays where it is. */
export function withUnsetChecked(root: Node, text: string): string {
  const macros = nodesIn(root, 'preproc_function_def').map((node) => fieldOf(node, 'name'));
  const edits = nodesIn(root, 'function_definition').flatMap((owner) => {
    const variables = nodesIn(owner, 'declaration').flatMap(unsetIn);
    return nodesIn(owner, 'identifier').flatMap((node) => {
      const variable = variables.findLast(
        ({ name, after }) => name === node.text && after <= node.startIndex,
      );
      return variable ? editsAround(node, variable, macros) : [];
    });
  });
  const inOrder = [...new Map(edits.map((edit) => [edit.key, edit])).values()].sort(
    (a, b) => a.at - b.at,
  );
  let done = 0;
  return (
    inOrder.map(({ at, added }) => text.slice(done, (done = at)) + added).join('') +
    text.slice(done)
  );
}

function unsetIn(declaration: Node): Unset[] {
  const type = declaration.childForFieldName('type');
  if (childrenOf(declaration).some((child) => child.type === 'storage_class_specifier')) return [];
  return declaration.childrenForFieldName('declarator').flatMap((declarator) => {
    const kinds: string[] = [];
    let node = declarator;
    for (; node && node.type !== 'identifier'; node = node.childForFieldName('declarator'))
      kinds.push(node.type);
    const indices = kinds.filter((kind) => kind === 'array_declarator').length;
    const isPointer = kinds.includes('pointer_declarator');
    const isText =
      indices > 0 && !isPointer && /char|bool|short|int(8|16)_t/.test(type?.text ?? '');
    const isKnown =
      kinds.every((kind) => /^(array|pointer)_declarator$/.test(kind)) &&
      (isPointer || PLAIN_TYPE.test(type?.type ?? ''));
    return node && isKnown && !isText
      ? { name: node.text, indices, after: declaration.endIndex }
      : [];
  });
}

function editsAround(name: Node, { indices }: Unset, macros: readonly string[]) {
  let use = name;
  for (let left = indices; left > 0; left--) {
    if (use.parent?.type !== 'subscript_expression') return [];
    use = use.parent;
  }
  const isInMacro = (node: Node | null): boolean =>
    node !== null && (macros.includes(fieldOf(node, 'function')) || isInMacro(node.parent));
  const isDeclared = /declarat|capture|for_range/.test(use.parent?.type ?? '');
  const isRead = readsValue(use) && !isInMacro(use);
  if (!isRead && (indices > 0 || isDeclared)) return [];
  const called = `${indices > 0 ? 'an item of ' : ''}${name.text}`;
  const opening = isRead ? `KATAREF_READ(${JSON.stringify(called)}, ` : 'KATAREF_TOUCH(';
  return [
    { key: `(${use.id}`, at: use.startIndex, added: opening },
    { key: `)${use.id}`, at: use.endIndex, added: ')' },
  ];
}

function readsValue(use: Node): boolean {
  const { parent } = use;
  if (!parent) return false;
  const operator = fieldOf(parent, 'operator');
  // It may be C++'s cin >> x, or a (void)x that only quiets the compiler.
  if (operator === '>>' || fieldOf(parent, 'type') === 'void') return false;
  switch (parent.type) {
    case 'parenthesized_expression':
      return parent.parent?.type === 'do_statement' || readsValue(parent);
    case 'assignment_expression':
      return operator !== '=';
    case 'pointer_expression':
    case 'field_expression':
      return operator !== '&';
    case 'argument_list':
      return /^(f?printf|putchar)$/.test(fieldOf(parent.parent, 'function'));
    default:
      return USES_VALUE.test(parent.type) || parent.type === 'subscript_expression';
  }
}
