import type { Node } from '@vscode/tree-sitter-wasm';
import type { Construct } from '../../../model/source-rule';
import { typeText } from '../callables';
import { childrenOf, fieldOf, nodesIn } from '../outline';
import { BUILT_IN } from './parts';

// The four grammars name their parts much alike, so one set of tables serves them all.

export const NAME =
  /^(identifier|type_identifier|namespace_identifier|shorthand_property_identifier|this|super)$/;
export const CALL =
  /^(call|call_expression|method_invocation|new_expression|object_creation_expression)$/;

/** These only declare things, or name things that are not used. */
export const SKIPPED =
  /comment$|^(package_declaration|global_statement|nonlocal_statement|(marker_)?annotation|type_annotation|type_alias_declaration|type|function_declarator)$/;

const CONSTRUCT_TYPES: [RegExp, Construct[]][] = [
  [/^((enhanced_)?for(_in)?_statement|for_range_loop)$/, ['loops', 'for']],
  [/^(while|do)_statement$/, ['loops', 'while']],
  [/^for_in_clause$/, ['loops']],
  [/^((if|switch|match)_statement|(conditional|ternary|switch)_expression|if_clause)$/, ['if']],
];

export function constructsOf(type: string): Construct[] {
  return CONSTRUCT_TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? [];
}

const firstField = (node: Node, ...fields: string[]): Node | undefined =>
  fields.map((field) => node.childForFieldName(field)).find(Boolean) ?? undefined;

/** For `a.b` in any of its spellings: the node of `a`, and the text of `b`. */
export function memberIn(node: Node): [Node, string] | undefined {
  if (/^(method_reference|scoped_type_identifier)$/.test(node.type))
    return node.firstNamedChild ? [node.firstNamedChild, node.lastChild?.text ?? ''] : undefined;
  if (
    !/^(attribute|member_expression|field_(access|expression)|qualified_identifier|method_invocation)$/.test(
      node.type,
    )
  )
    return undefined;
  const [object, member] = [
    firstField(node, 'object', 'argument', 'scope'),
    firstField(node, 'attribute', 'property', 'field', 'name'),
  ];
  return object && member && [object, member.text.replace(/<.*/s, '')];
}

/** What a call calls. Java has no node for that, so there it is the call itself, which is read as a member. */
export function calleeOf(call: Node): Node | undefined {
  if (call.type === 'method_invocation') return memberIn(call) ? call : firstField(call, 'name');
  const callee = firstField(call, 'function', 'constructor', 'type');
  return /^(generic_type|template_(function|type))$/.test(callee?.type ?? '')
    ? (callee?.firstNamedChild ?? undefined)
    : callee;
}

/** NaN where some are spread. */
export function argumentCountOf(call: Node): number {
  const list = call.childForFieldName('arguments');
  if (list?.type === 'generator_expression') return 1;
  const args = childrenOf(list).filter(({ type }) => !type.endsWith('comment'));
  return args.some(({ type }) => /splat|spread/.test(type)) ? NaN : args.length;
}

export function parametersIn(node: Node): Node[] {
  const [declarator] = nodesIn(node.childForFieldName('declarator'), 'function_declarator');
  const list = firstField(declarator ?? node, 'parameters', 'parameter');
  const all = list && NAME.test(list.type) ? [list] : childrenOf(list);
  return all.filter(({ type, text }) => !/comment|separator/.test(type) && text !== 'void');
}

/** The fields in which a node gives a name a value. */
const TARGET_FIELDS: Record<string, string> = {
  assignment: 'left',
  for_statement: 'left',
  for_in_statement: 'left',
  for_in_clause: 'left',
  named_expression: 'name',
  as_pattern: 'alias',
  catch_clause: 'parameter',
  assignment_expression: 'left',
  variable_declarator: 'name',
  enhanced_for_statement: 'name',
  catch_formal_parameter: 'name',
  public_field_definition: 'name',
  field_definition: 'property',
  init_declarator: 'declarator',
  declaration: 'declarator',
  field_declaration: 'declarator',
  for_range_loop: 'declarator',
};

export function targetsIn(node: Node): Node[] {
  const field = Object.hasOwn(TARGET_FIELDS, node.type) ? TARGET_FIELDS[node.type] : undefined;
  const targets = field === undefined ? [] : node.childrenForFieldName(field);
  return targets.filter(
    (one): one is Node => one !== null && !/^(variable|init|function)_declarator$/.test(one.type),
  );
}

/** The names that a target or a parameter binds. It binds none in `a.b` or `a[0]`. */
export function namesBoundBy(node: Node): string[] {
  if (/^(identifier|(field|property|shorthand_property)_identifier(_pattern)?)$/.test(node.type))
    return [node.text];
  if (
    memberIn(node) ||
    /subscript|array_access|^(function_declarator|type|modifiers|pointer_expression)$/.test(
      node.type,
    )
  )
    return [];
  const inner =
    firstField(node, 'name', 'pattern', 'declarator', 'left') ??
    (node.type === 'pair_pattern' ? firstField(node, 'value') : undefined);
  return (inner ? [inner] : childrenOf(node)).flatMap(namesBoundBy);
}

const WRITTEN_OUT =
  /^(list|dictionary|set|tuple|string|array|(list|set|dictionary)_comprehension|template_string|string_literal)$/;

/** The type that a declaration states, or else that its value shows. Empty where neither does. */
export function typeIn(node: Node): string {
  const isDeclarator =
    /^(variable|init)_declarator$/.test(node.type) && !node.childForFieldName('type');
  const stated = typeText(fieldOf(isDeclarator ? node.parent : node, 'type'));
  if (!/^(var|auto|)$/.test(stated)) return stated;
  return /^(enhanced_)?for/.test(node.type) ? '' : typeOfValue(firstField(node, 'right', 'value'));
}

export function typeOfValue(value: Node | undefined): string {
  if (!value) return '';
  if (WRITTEN_OUT.test(value.type)) return BUILT_IN;
  const callee = CALL.test(value.type) ? calleeOf(value) : undefined;
  return callee && NAME.test(callee.type) ? callee.text : '';
}

/** The `if` that keeps a script from running when it is imported. It decides nothing about the assignment. */
export function isMainGuard(node: Node): boolean {
  return (
    node.type === 'if_statement' &&
    /__name__|require\.main|import\.meta/.test(fieldOf(node, 'condition'))
  );
}
