import { camelCase, snakeCase } from '../../support/spelling';
import { indent } from '../../support/text';
import {
  errorsToDeclare,
  parametersOf,
  type Files,
  type Member,
  type Slot,
  type Surface,
} from '../skeleton/surface';
import { typeOf, type TypeNames } from '../skeleton/types';

const TYPES: TypeNames = {
  any: 'unknown',
  boolean: 'boolean',
  whole: 'number',
  long: 'number',
  decimal: 'number',
  text: 'string',
  list: (item) => (item.includes(' |') ? `(${item})[]` : `${item}[]`),
  set: (item) => `Set<${item}>`,
  map: (key, item) => `Map<${key}, ${item}>`,
  orNull: (type) => `${type} | null`,
};

/** The errors that TypeScript has already. */
const STANDARD_ERRORS = /^(Range|Type|Syntax)?Error$/;

export function typescriptSkeleton(surface: Surface, name: string): Files {
  const type = (slot: Slot): string => slot.className ?? typeOf(slot.examples, TYPES);
  const listOf = (member: Member): string =>
    parametersOf(member, camelCase, (one, slot) => `${one}: ${type(slot)}`).join(', ');
  const define = (member: Member): string =>
    `${member.parameters ? '' : 'get '}${camelCase(member.name)}(${listOf(member)}): ${member.result ? type(member.result) : 'void'} {\n  throw new Error('not written yet');\n}`;
  const classes = surface.classes.map(({ name: className, maker, members }) => {
    const parts = [
      ...(maker?.parameters?.length ? [`constructor(${listOf(maker)}) {}`] : []),
      ...members.map(define),
    ];
    return `export class ${className} {\n${indent(parts.join('\n\n'))}\n}`;
  });
  const parts = [
    ...errorsToDeclare(surface, STANDARD_ERRORS).map(
      (error) => `export class ${error} extends Error {}`,
    ),
    ...classes,
    ...surface.functions.map((one) => `export function ${define(one)}`),
  ];
  return [[`${snakeCase(name)}.ts`, `${parts.join('\n\n')}\n`]];
}
