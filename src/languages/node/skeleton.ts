import { camelCase, snakeCase } from '../../support/spelling';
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
  NOT_WRITTEN,
} from '../skeleton/surface';
import { typeOfSlot, type TypeNames } from '../skeleton/types';

const TYPES: TypeNames = {
  language: 'typescript',
  standard: /^(number|bigint|string|boolean|null|undefined|readonly|Array|Map|Set|Record|\|)$/,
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

export function typescriptSkeleton(surface: Surface): Files {
  const type = (slot: Slot): string =>
    slot.call
      ? `(${listOf(slot.call)}) => ${slot.call.result ? type(slot.call.result) : 'void'}`
      : (slot.className ?? typeOfSlot(slot, TYPES));
  const constantsOf = (className: string | undefined, keywords: string): string[] =>
    surface.constants.flatMap((one) =>
      one.owner === className
        ? `${keywords} ${one.name}: ${type(one)} | undefined = undefined;`
        : [],
    );
  const listOf = (member: Member): string =>
    parametersOf(member, camelCase, (one, slot) => `${one}: ${type(slot)}`).join(', ');
  const define = (member: Member): string =>
    `${member.parameters ? '' : 'get '}${camelCase(member.name)}(${listOf(member)}): ${member.result ? type(member.result) : 'void'} {\n  throw new Error('${NOT_WRITTEN}');\n}`;
  const classes = surface.classes.map((one) => {
    const { name: className, maker, isValue } = one;
    const declare = (parameter: string, slot: Slot): string =>
      `${isValue ? 'public ' : ''}${parameter}: ${type(slot)}`;
    const parts = [
      ...constantsOf(className, 'static readonly'),
      ...(maker?.parameters?.length
        ? [`constructor(${parametersOf(maker, camelCase, declare).join(', ')}) {}`]
        : []),
      ...otherMembersOf(one).map((member) =>
        member.isSet && member.result
          ? `${camelCase(member.name)}: ${type(member.result)} | undefined = undefined;`
          : define(member),
      ),
    ];
    return `export class ${className} {\n${indent(parts.join('\n\n'))}\n}`;
  });
  const parts = [
    ...errorsToDeclare(surface, STANDARD_ERRORS).map(
      (error) => `export class ${error} extends Error {}`,
    ),
    ...constantsOf(undefined, 'export const'),
    ...classes,
    ...surface.functions.map((one) => `export function ${define(one)}`),
  ];
  return [[`${stemIn('typescript', surface, snakeCase)}.ts`, `${parts.join('\n\n')}\n`]];
}
