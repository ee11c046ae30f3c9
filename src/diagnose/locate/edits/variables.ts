import type { Node } from '@vscode/tree-sitter-wasm';
import { FUNCTIONS } from '../../../languages/source/callables';
import { childrenOf, fieldOf } from '../../../languages/source/outline';
import {
  namesBoundBy,
  parametersIn,
  targetsIn,
  typeIn,
} from '../../../languages/source/usage/syntax';

const MOST_VARIABLES = 10;
const PLAIN_TYPE = /^(int|long|short|double|float|char|boolean|bool)$/;

export interface Variable {
  readonly name: string;
  readonly type: string;
  readonly isParameter: boolean;
  readonly declaration: Node;
}

/** The variables and the parameters of a function or a script. */
export function variablesOf(scope: Node): Variable[] {
  const parameters = parametersIn(scope).flatMap((declaration) =>
    namesBoundBy(declaration).map((name) => ({
      name,
      type: plainTypeOf(declaration, declaration),
      isParameter: true,
      declaration,
    })),
  );
  const inside = (node: Node): Variable[] => [
    ...targetsIn(node).flatMap((target) =>
      (node.type === 'assignment_expression' ? [] : namesBoundBy(target)).map((name) => ({
        name,
        type: plainTypeOf(node, target),
        isParameter: false,
        declaration: node,
      })),
    ),
    ...childrenOf(node).flatMap((child) => (FUNCTIONS.includes(child.type) ? [] : inside(child))),
  ];
  return [...parameters, ...inside(scope)].filter(({ name }) => name !== 'self');
}

/** Empty for an array, a pointer or an object. */
function plainTypeOf(declaration: Node, target: Node): string {
  const type = typeIn(declaration);
  return PLAIN_TYPE.test(type) &&
    !/[*&[]/.test(target.text.split('=')[0] ?? '') &&
    !declaration.childForFieldName('dimensions')
    ? type
    : '';
}

/** The names that could stand in the place of this one. */
export function namesInPlaceOf(node: Node, all: readonly Variable[], isTyped: boolean): string[] {
  const isVisible = ({ declaration, isParameter }: Variable): boolean => {
    const block = (
      /^(variable|init)_declarator$/.test(declaration.type) ? declaration.parent : declaration
    )?.parent;
    // Java refuses a variable that may have no value yet.
    const hasValue =
      declaration.type !== 'variable_declarator' || fieldOf(declaration, 'value') !== '';
    return (
      isParameter ||
      (hasValue &&
        declaration.endIndex <= node.startIndex &&
        node.endIndex <= (block?.endIndex ?? 0))
    );
  };
  const visible = isTyped ? all.filter(isVisible) : all;
  const type = visible.findLast(({ name }) => name === node.text)?.type;
  const fitting = isTyped ? visible.filter((one) => type && one.type === type) : visible;
  return [...new Set(fitting.map(({ name }) => name))]
    .filter((name) => name !== node.text)
    .slice(0, MOST_VARIABLES);
}
