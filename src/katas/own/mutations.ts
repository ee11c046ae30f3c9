import type { Node } from '@vscode/tree-sitter-wasm';
import type { MutationTexts } from '../../languages/language';
import { childrenOf, fieldOf } from '../../languages/source/outline';

/** One kind of small change. */
export interface Mutation {
  /** Completes "code that ... in a function". */
  readonly name: string;
  readonly hint: string;
  /** What may stand in a node's place. */
  replacements(node: Node, texts: MutationTexts): string[];
}

const OPERATIONS =
  /^(binary_(expression|operator)|(comparison|boolean)_operator|(augmented_)?assignment(_expression)?|update_expression)$/;
const NUMBERS = /^(integer|float|number|number_literal|decimal_(integer|floating_point)_literal)$/;
const STATEMENTS = /^(expression|raise|throw|break|continue)_statement$/;
const CALLS = /^(call|call_expression|method_invocation)$/;

function swapping(swaps: Record<string, string[]>): Mutation['replacements'] {
  return ({ isNamed, type, parent }) =>
    !isNamed && OPERATIONS.test(parent?.type ?? '') && Object.hasOwn(swaps, type)
      ? (swaps[type] ?? [])
      : [];
}

const isCondition = (node: Node): boolean =>
  /^(if_statement|elif_clause|ternary_expression)$/.test(node.parent?.type ?? '') &&
  node.parent?.childForFieldName('condition')?.id === node.id;

export const MUTATIONS: readonly Mutation[] = [
  {
    name: 'gets a comparison wrong',
    hint: 'Try values exactly on a boundary, and on each side of it.',
    replacements: swapping({
      '<': ['<=', '>'],
      '<=': ['<', '>='],
      '>': ['>=', '<'],
      '>=': ['>', '<='],
      '==': ['!='],
      '!=': ['=='],
      '===': ['!=='],
      '!==': ['==='],
    }),
  },
  {
    name: 'gets a sum wrong',
    hint: 'Check an exact result, for an input in which every number of the rules plays a part.',
    replacements: swapping({
      '+': ['-'],
      '-': ['+'],
      '*': ['+'],
      '/': ['*'],
      '//': ['/'],
      '%': ['*'],
      '+=': ['='],
      '-=': ['+='],
      '*=': ['+='],
      '++': ['--'],
    }),
  },
  {
    name: 'joins two conditions wrongly',
    hint: 'Try a case in which only one part of a rule holds.',
    replacements: swapping({ and: ['or'], or: ['and'], '&&': ['||'], '||': ['&&'] }),
  },
  {
    name: 'is off by one',
    hint: 'Try the first and the last of whatever is counted.',
    replacements: ({ type, text }) =>
      NUMBERS.test(type) && /^\d{1,9}(\.\d+)?$/.test(text)
        ? [text.replace(/\d+/, (whole) => `${Number(whole) + 1}`)]
        : [],
  },
  {
    name: 'has a yes for a no',
    hint: 'Check both answers, and both directions.',
    replacements({ type, text }) {
      const opposite = { true: 'false', false: 'true', True: 'False', False: 'True' }[text];
      return /^(true|false)$/.test(type) && opposite ? [opposite] : [];
    },
  },
  {
    name: 'misses a special case',
    hint: 'Give each rule a scenario in which it applies.',
    replacements: (node, texts) => (isCondition(node) ? [texts.falseCondition] : []),
  },
  {
    name: 'leaves out a statement',
    hint: 'Check everything that the code should have changed or printed.',
    replacements: ({ type, text }, texts) =>
      STATEMENTS.test(type) && !/^(["']|super\b)/.test(text) ? [texts.emptyStatement] : [],
  },
  {
    name: 'leaves out a call',
    hint: 'Choose an input for which every part of the work changes the result.',
    replacements(node) {
      if (!CALLS.test(node.type) || node.parent?.type === 'expression_statement') return [];
      const receiver =
        fieldOf(node, 'object') || fieldOf(node.childForFieldName('function'), 'object');
      const [first] = childrenOf(node.childForFieldName('arguments'));
      const isPlain = first && node.childForFieldName('arguments')?.type !== 'generator_expression';
      return [receiver, isPlain ? first.text : ''].filter((text) =>
        /^(?!(self|this|Math|math)$)./.test(text),
      );
    },
  },
  {
    name: 'returns the wrong thing',
    hint: 'Check a result that is not empty, zero or false.',
    replacements: ({ parent, isNamed, type }, texts) =>
      parent?.type === 'return_statement' && isNamed && !/comment/.test(type)
        ? [...texts.emptyResults]
        : [],
  },
];
