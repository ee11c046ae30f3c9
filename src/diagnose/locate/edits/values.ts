import type { Node } from '@vscode/tree-sitter-wasm';
import type { Editing } from '../../../languages/language';
import { childrenOf, fieldOf } from '../../../languages/source/outline';
import { distinctBy } from '../../../support/collections';
import { namesInPlaceOf, type Variable } from './variables';

/** Another text for a value. A beginner makes the slips of a low `rank` more often. */
export interface Alternative {
  readonly text: string;
  readonly rank: number;
  readonly lesson?: Lesson;
}

/** What can be said of code that an edit mends, besides where. */
export interface Lesson {
  /** Completes "the function ...". */
  readonly slip?: string;
  readonly why: string;
}

const SAME_OBJECT: Lesson = {
  slip: 'compares objects with == or !=',
  why: 'These ask whether both sides are the very same object. Two strings with the same text can be different objects, as when one was typed in. Compare them with equals.',
};

/** What is known of the place where a value stands. */
export interface Surroundings {
  readonly editing: Editing;
  readonly variables: readonly Variable[];
}

/** The rank of the edit that loops over a copy. Wherever that edit helps, it is the likeliest. */
export const RANK_OF_COPY = 0;

const ranked = (rank: number, ...texts: string[]): Alternative[] =>
  texts.map((text) => ({ text, rank }));

const SWAPS: Record<string, string[]> = {
  '<': ['<=', '>', '>=', '!='],
  '<=': ['<', '>=', '>', '=='],
  '>': ['>=', '<', '<=', '!='],
  '>=': ['>', '<=', '<', '=='],
  '==': ['!=', '<=', '>=', '<', '>'],
  '!=': ['==', '<', '>'],
  '===': ['!==', '<=', '>='],
  '!==': ['===', '<', '>'],
  is: ['=='],
  in: ['not in'],
  'not in': ['in'],
  and: ['or'],
  or: ['and'],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['+', '/'],
  '/': ['*'],
  '//': ['/', '%'],
  '%': ['/'],
};

/** Turning a condition round may only lead past a fault in one of its branches. */
const NEGATIONS = /^(===? !==?|!==? ===?|in not in|not in in)$/;

const OTHER_FUNCTIONS: Record<string, string> = {
  min: 'max',
  max: 'min',
  any: 'all',
  all: 'any',
  append: 'extend',
  extend: 'append',
  floor: 'ceil',
  ceil: 'floor',
  pop: 'shift',
  shift: 'pop',
  some: 'every',
  every: 'some',
};

const OPERATION = /^(binary_(expression|operator)|(comparison|boolean)_operator)$/;
const CALL = /^(call|call_expression|method_invocation)$/;
const NUMBER = /^(integer|float|number|number_literal|decimal_integer_literal)$/;
const ITEM = /^(subscript(_expression)?|array_access)$/;
const HOLDS_VALUES =
  /^(argument(s|_list)|return_statement|slice|parenthesized_expression|list|tuple|array|expression_list|not_operator|(conditional|ternary)_expression|subscript_argument_list)$/;

/** Whether it is read as a value here, and not assigned to, called or declared. */
export function isReadAsValue(node: Node): boolean {
  const { parent } = node;
  if (!parent || /comment|argument$|splat|spread|slice|generator|lambda|function/.test(node.type))
    return false;
  const isIn = (...fields: string[]): boolean =>
    fields.some((field) => parent.childForFieldName(field)?.id === node.id);
  if (OPERATION.test(parent.type)) return !/^(<<|>>|instanceof)$/.test(fieldOf(parent, 'operator'));
  if (/^(attribute|member_expression)$/.test(parent.type)) return isIn('object');
  return (
    HOLDS_VALUES.test(parent.type) ||
    ITEM.test(parent.type) ||
    isIn('right', 'condition') ||
    (isIn('value') && parent.type.endsWith('declarator'))
  );
}

export function alternativesTo(node: Node, around: Surroundings): Alternative[] {
  const { editing, variables } = around;

  const isVariable = node.type === 'identifier' && variables.some(({ name }) => name === node.text);
  const all = [
    ...(OPERATION.test(node.type) ? ofOperation(node, editing) : []),
    ...(isVariable ? ranked(3, ...namesInPlaceOf(node, variables, editing.isTyped)) : []),
    ...(editing.words ? ofAnyType(node, isVariable, variables, editing.words) : []),
  ];
  return distinctBy(all, ({ text }) => text).filter(({ text }) => text !== node.text);
}

function ofOperation(node: Node, { isTyped, equalValues }: Editing): Alternative[] {
  const [left, right, third] = childrenOf(node).map(({ text }) => text);
  if (left === undefined || right === undefined || third !== undefined) return [];
  const sign = node.text.slice(left.length, -right.length).trim();
  const isLogic = /^(and|or|&&|\|\|)$/.test(sign);
  // Text and objects have fewer operators than numbers have.
  const areNumbers =
    !isTyped ||
    /^[<>]=?$/.test(sign) ||
    childrenOf(node).some(({ type }) => NUMBER.test(type) || type.startsWith('char'));
  const signs =
    Object.hasOwn(SWAPS, sign) && !(isTyped && node.text.includes('"')) ? (SWAPS[sign] ?? []) : [];
  return [
    ...(equalValues && /^[=!]=$/.test(sign) && !areNumbers
      ? [
          {
            text: `${sign === '!=' ? '!' : ''}${equalValues(left, right)}`,
            rank: 0.5,
            lesson: SAME_OBJECT,
          },
        ]
      : []),
    ...signs
      .slice(0, areNumbers || isLogic ? undefined : Number(/=/.test(sign)))
      .map((other, at) => ({
        text: `(${left}) ${other} (${right})`,
        rank: NEGATIONS.test(`${sign} ${other}`) ? 4 : at === 0 ? 1 : 2,
      })),
    ...(!isTyped && /^[=!]==?$/.test(sign) && /^\d+$/.test(right)
      ? [{ text: `(${left}) ${sign.startsWith('=') ? '<=' : '>'} ${right} + 1`, rank: 3 }]
      : []),
    ...(isLogic || (!isTyped && /^[-+*]$/.test(sign))
      ? [left, right].map((text) => ({ text, rank: isLogic ? 4 : 2 }))
      : []),
    ...(!isTyped && /^[-+/%]+$/.test(sign)
      ? [{ text: `(${right}) ${sign} (${left})`, rank: 2 }]
      : []),
  ];
}

function ofAnyType(
  node: Node,
  isVariable: boolean,
  variables: readonly Variable[],
  words: NonNullable<Editing['words']>,
): Alternative[] {
  const { type, text, parent } = node;

  const isAssigned = /assignment|declarator/.test(parent?.type ?? '');
  const isResult = parent?.type === 'return_statement';
  const isLoopedOver = /^for(_in)?_statement$/.test(parent?.type ?? '');
  const isConstant =
    NUMBER.test(type) || /^(-\d+|None|null|True|False|true|false|\[\]|\(\))$/.test(text);
  const isCounted = isVariable || CALL.test(type) || ITEM.test(type) || /^binary/.test(type);
  const parameters = variables.flatMap(({ name, isParameter }) => (isParameter ? name : []));
  return [
    ...(isLoopedOver ? ranked(RANK_OF_COPY, words.copyOf(text)) : []),
    ...(isConstant
      ? ranked(2, '0', '1', '-1', ...(NUMBER.test(type) ? [`${text} + 1`, `${text} - 1`] : []))
      : []),
    ...(isConstant && isAssigned
      ? ranked(2, words.infinity, `-${words.infinity}`, ...parameters.map((name) => `${name}[0]`))
      : []),
    ...(isCounted && !isLoopedOver ? ranked(2, `${text} + 1`, `${text} - 1`) : []),
    ...(isResult || (isConstant && isAssigned)
      ? ranked(
          3,
          ...namesInPlaceOf(node, variables, false),
          ...parameters.map((name) => words.lengthOf(name)),
          '[]',
          '0',
        )
      : []),
    ...(NUMBER.test(type) ? ranked(3, ...namesInPlaceOf(node, variables, false)) : []),
    ...(isVariable && /^argument/.test(parent?.type ?? '')
      ? ranked(
          5,
          ...namesInPlaceOf(node, variables, false).flatMap((name) => [
            `${text} + ${name}`,
            `${text} - ${name}`,
          ]),
        )
      : []),
    ...(isVariable && isAssigned ? ranked(2, words.copyOf(text)) : []),
    ...(/^(not_operator|unary_(operator|expression))$/.test(type) && !isConstant
      ? ranked(3, node.lastNamedChild?.text ?? text)
      : []),
    ...(CALL.test(type) ? ofCall(node) : []),
  ];
}

function ofCall(node: Node): Alternative[] {
  const callee = fieldOf(node, 'function');
  const name = callee.replace(/.*\./s, '');
  const list = node.childForFieldName('arguments');
  const args = /generator/.test(list?.type ?? '') ? [] : childrenOf(list).map(({ text }) => text);
  const [first, second] = args.filter((arg) => !/^(\*|\.\.\.|#|\/\/|\w+\s*=[^=])/.test(arg));
  const other = Object.hasOwn(OTHER_FUNCTIONS, name)
    ? [`${callee.slice(0, -name.length)}${OTHER_FUNCTIONS[name]}${list?.text}`]
    : [];
  const swapped =
    second !== undefined && args[1] === second
      ? [`${callee}(${[second, first, ...args.slice(2)].join(', ')})`]
      : [];
  return [
    ...[...other, ...swapped].map((text) => ({ text, rank: 2 })),
    ...(first === undefined ? [] : [{ text: first, rank: 4 }]),
  ];
}

/** What a reader would call it. */
export function describeValue({ type, text }: Pick<Node, 'type' | 'text'>): string {
  if (type === 'identifier') return 'the variable';
  if (NUMBER.test(type)) return 'the number';
  if (CALL.test(type)) return 'the call';
  if (!OPERATION.test(type)) return 'the value';
  if (/ (and|or) |&&|\|\|/.test(text)) return 'the condition';
  return type === 'comparison_operator' || /[<>]|[=!]=/.test(text)
    ? 'the comparison'
    : 'the calculation';
}
