import { snakeCase } from '../../support/spelling';
import { indent } from '../../support/text';
import {
  errorsToDeclare,
  parametersOf,
  type Files,
  type Member,
  type Surface,
} from '../skeleton/surface';

/** The errors that Python has already. */
const STANDARD_ERRORS =
  /^(Exception|StopIteration|(Value|Type|Key|Index|Lookup|Runtime|ZeroDivision|Arithmetic|Overflow|Permission)Error)$/;

export function pythonSkeleton(surface: Surface, name: string): Files {
  const define = (
    member: Partial<Member>,
    called: string,
    self: string[],
    body = 'raise NotImplementedError',
  ): string =>
    `def ${called}(${[...self, ...parametersOf(member, snakeCase, (one) => one)].join(', ')}):\n${indent(body, 4)}`;
  const classes = surface.classes.map(({ name: className, maker = {}, members }) => {
    const fields = members.flatMap((one) =>
      one.parameters ? [] : `self.${snakeCase(one.name)} = None`,
    );
    const methods = members.flatMap((one) =>
      one.parameters ? define(one, snakeCase(one.name), ['self']) : [],
    );
    const parts = [define(maker, '__init__', ['self'], fields.join('\n') || 'pass'), ...methods];
    return `class ${className}:\n${indent(parts.join('\n\n'), 4)}`;
  });
  const parts = [
    ...errorsToDeclare(surface, STANDARD_ERRORS).map(
      (error) => `class ${error}(Exception):\n    pass`,
    ),
    ...classes,
    ...surface.functions.map((one) => define(one, snakeCase(one.name), [])),
  ];
  return [[`${snakeCase(name)}.py`, `${parts.join('\n\n\n')}\n`]];
}
