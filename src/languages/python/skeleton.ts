import { snakeCase } from '../../support/spelling';
import { indent } from '../../support/text';
import {
  errorsToDeclare,
  otherMembersOf,
  parametersOf,
  stemIn,
  type Files,
  type Member,
  type Slot,
  type Surface,
} from '../skeleton/surface';
import { copiedType, type OwnTypes } from '../skeleton/types';

/** The errors that Python has already. */
const STANDARD_ERRORS =
  /^(Exception|StopIteration|(Value|Type|Key|Index|Lookup|Runtime|ZeroDivision|Arithmetic|Overflow|Permission)Error)$/;

const TYPES: OwnTypes = {
  language: 'python',
  standard: /^(int|float|str|bool|list|dict|set|tuple|\.\.\.)$/,
};

/** There is a type hint only where the solution has one. */
function hint(sign: string, slot: Slot | undefined): string {
  const type = slot && copiedType(slot, TYPES);
  return type === undefined ? '' : `${sign} ${type}`;
}

export function pythonSkeleton(surface: Surface): Files {
  const define = (
    member: Partial<Member>,
    called: string,
    self: string[],
    body = 'raise NotImplementedError',
  ): string =>
    `def ${called}(${[...self, ...parametersOf(member, snakeCase, (one, slot) => one + hint(':', slot))].join(', ')})${hint(' ->', member.result)}:\n${indent(body, 4)}`;
  const constantsOf = (className: string | undefined): string[] =>
    surface.constants.flatMap((one) => (one.owner === className ? `${one.name} = None` : []));
  const classes = surface.classes.map((one) => {
    const { name: className, maker = {} as Partial<Member>, isValue } = one;
    const members = otherMembersOf(one);
    const passed = parametersOf(maker, snakeCase, (parameter) => parameter);
    const fields = [
      ...(isValue ? (maker.parameters ?? []) : []).map(
        (member, at) => `self.${snakeCase(member.name)} = ${passed[at]}`,
      ),
      ...members.flatMap((member) =>
        member.parameters ? [] : `self.${snakeCase(member.name)} = None`,
      ),
    ];
    const methods = members.flatMap((member) =>
      member.parameters ? define(member, snakeCase(member.name), ['self']) : [],
    );
    const parts = [
      ...constantsOf(className),
      define(maker, '__init__', ['self'], fields.join('\n') || 'pass'),
      ...methods,
    ];
    return `class ${className}:\n${indent(parts.join('\n\n'), 4)}`;
  });
  const parts = [
    ...errorsToDeclare(surface, STANDARD_ERRORS).map(
      (error) => `class ${error}(Exception):\n    pass`,
    ),
    ...constantsOf(undefined),
    ...classes,
    ...surface.functions.map((one) => define(one, snakeCase(one.name), [])),
  ];
  return [[`${stemIn('python', surface, snakeCase)}.py`, `${parts.join('\n\n\n')}\n`]];
}
