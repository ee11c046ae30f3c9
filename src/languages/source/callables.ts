import type { Node } from '@vscode/tree-sitter-wasm';
import { childrenOf, fieldOf, nodesIn } from './outline';
import type { Callable, Parameter } from './outline';

export const CLASSES =
  /^((abstract_)?class(_definition|_declaration|_specifier)?|(record|enum|interface)_declaration|struct_specifier)$/;
export const FUNCTIONS = [
  'function_definition',
  'method_declaration',
  'constructor_declaration',
  'function_declaration',
  'generator_function_declaration',
  'method_definition',
  'arrow_function',
  'function_expression',
];
export const CONSTRUCTORS = ['__init__', 'constructor'];

/** The nearest function or class that a node stands in. */
export function scopeOf(node: Node): Node | undefined {
  for (let above = node.parent; above; above = above.parent)
    if (FUNCTIONS.includes(above.type) || CLASSES.test(above.type)) return above;
  return undefined;
}

/** In C, a name stands inside its stars, brackets and parameters. */
export function declaredName(declarator: Node | null): string {
  const inner =
    declarator?.childForFieldName('declarator') ??
    (declarator?.type === 'reference_declarator' ? declarator.firstNamedChild : null);
  return inner ? declaredName(inner) : (declarator?.text ?? '');
}

/** Empty for a function that is not even assigned to a name. */
export function functionName(node: Node): string {
  const { parent } = withWrappers(node);
  const holder = ['name', 'key', 'left'].map((field) => fieldOf(parent, field)).join('');
  const declared = declaredName(node.childForFieldName('declarator'));
  return fieldOf(node, 'name') || declared || holder.replace(/.*\./s, '');
}

/** All of `memoize((n) => ...)`, which stands for the function inside it. */
function withWrappers(node: Node): Node {
  const call =
    node.parent?.type === 'arguments' && node.parent.namedChildCount === 1 && node.parent.parent;
  return call && call.childForFieldName('function')?.type === 'identifier'
    ? withWrappers(call)
    : node;
}

/** The functions, constructors and methods of a file. The three grammars name their parts much alike. */
export function callablesIn(root: Node): Callable[] {
  return nodesIn(root, ...FUNCTIONS).flatMap((node) => {
    const scope = scopeOf(node);
    const name = functionName(node);
    if (name === '' || (scope && !CLASSES.test(scope.type))) return [];
    return callableOf(node, name, scope && fieldOf(scope, 'name'));
  });
}

function callableOf(node: Node, name: string, owner: string | undefined): Callable {
  const header = headerOf(node);
  const namesSelf = node.type === 'function_definition';
  const isAlwaysTyped = /^(method|constructor)_declaration$/.test(node.type);
  const kind = kindOf(node, name, header, owner);
  const declared = declaredTypeOf(node);
  const typed = declared ? parametersOf(declared) : [];
  const parameters = parametersOf(node).map((one, at) => ({
    ...one,
    type: one.type || (typed[at]?.type ?? ''),
    keptAs: kind === 'constructor' ? fieldGiven(one.name, node) : undefined,
  }));
  const takesSelf = namesSelf && owner !== undefined && !header.includes('staticmethod');
  return {
    name,
    owner,
    kind,
    isPublic:
      kind === 'constructor' ||
      !(/^[_#]/.test(name) || /\b(private|protected|set|setter)\b/.test(header)),
    parameters: parameters.slice(takesSelf ? 1 : 0),
    returns: returnsOf(
      node,
      typeText(fieldOf(node, isAlwaysTyped ? 'type' : 'return_type')),
      isAlwaysTyped,
    ),
  };
}

function fieldGiven(parameter: string, constructor: Node): string | undefined {
  const assignment = nodesIn(constructor, 'assignment', 'assignment_expression').find(
    (one) => fieldOf(one, 'right') === parameter,
  );
  return assignment && fieldOf(assignment, 'left').replace(/^(.*\.)?[_#]*/s, '');
}

/** The type in `const half: (n: bigint) => bigint = (n) => ...`. */
function declaredTypeOf(node: Node): Node | undefined {
  const annotation = withWrappers(node).parent?.childForFieldName('type');
  return childrenOf(annotation).find(({ type }) => type === 'function_type');
}

/** Its decorators and modifiers. */
function headerOf(node: Node): string {
  const start = (node.childForFieldName('name') ?? node).startIndex - node.startIndex;
  const beside = node.parent?.type === 'decorated_definition' ? childrenOf(node.parent) : [];
  const decorators = beside.filter(({ type }) => type === 'decorator').map(({ text }) => text);
  return [...decorators, node.text.slice(0, start)].join(' ');
}

function kindOf(node: Node, name: string, header: string, owner?: string): Callable['kind'] {
  if (owner === undefined || /\b(static|staticmethod|classmethod)\b/.test(header))
    return 'function';
  if (node.type === 'constructor_declaration' || CONSTRUCTORS.includes(name)) return 'constructor';
  return /@(cached_)?property\b|\bget\s*$/.test(header) ? 'property' : 'method';
}

function parametersOf(node: Node): Parameter[] {
  const lone = node.childForFieldName('parameter');
  return (lone ? [lone] : childrenOf(node.childForFieldName('parameters')))
    .filter(({ type }) => !/comment|separator|splat/.test(type))
    .map((parameter) => ({
      name:
        fieldOf(parameter, 'name') ||
        fieldOf(parameter, 'pattern') ||
        (/[\p{L}_][\p{L}\d_]*/u.exec(parameter.text)?.[0] ?? ''),
      type:
        typeText(fieldOf(parameter, 'type')) ||
        (/^-?\d+n$/.test(fieldOf(parameter, 'value')) ? 'bigint' : ''),
    }));
}

export const typeText = (annotation: string): string => annotation.replace(/^:\s*/, '');

function returnsOf(node: Node, declared: string, isAlwaysTyped: boolean): string | undefined {
  if (isAlwaysTyped || declared !== '')
    return /^(void|None|Promise<void>|)$/.test(declared) ? undefined : declared;
  const body = node.childForFieldName('body');
  const given = /block$/.test(body?.type ?? '')
    ? nodesIn(body, 'return_statement', 'yield', 'yield_expression')
        .filter((one) => scopeOf(one)?.id === node.id)
        .flatMap(childrenOf)[0]
    : body;
  return given ? typeShownBy(given.text) : undefined;
}

/** `Colour.Red` is a Colour. Of any other expression, nothing is known. */
export function typeShownBy(expression: string): string {
  return /^([A-Z]\w*)\.\w+$/.exec(expression)?.[1] ?? '';
}
