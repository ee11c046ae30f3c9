import { camelCase, pascalCase } from '../../support/spelling';
import { indent } from '../../support/text';
import {
  errorsToDeclare,
  otherMembersOf,
  parametersOf,
  stemIn,
  type ClassSurface,
  type Files,
  type Member,
  type Slot,
  type Surface,
  NOT_WRITTEN,
} from '../skeleton/surface';
import { typeOfSlot, type TypeNames } from '../skeleton/types';

const BOXES: Record<string, string> = {
  int: 'Integer',
  long: 'Long',
  double: 'Double',
  boolean: 'Boolean',
};
const boxed = (type: string): string => BOXES[type] ?? type;

const TYPES: TypeNames = {
  language: 'java',
  standard:
    /^(int|long|short|char|float|double|boolean|Integer|Long|Character|Double|Boolean|String|List|Map|Set)$/,
  any: 'Object',
  boolean: 'boolean',
  whole: 'int',
  long: 'long',
  decimal: 'double',
  text: 'String',
  list: (item) => `List<${boxed(item)}>`,
  set: (item) => `Set<${boxed(item)}>`,
  map: (key, item) => `Map<${boxed(key)}, ${boxed(item)}>`,
  orNull: boxed,
};

/** By the number of parameters. */
const FUNCTION_TYPES = ['Supplier', 'Function', 'BiFunction'];

/** The errors that Java has already. */
const STANDARD_ERRORS =
  /^(Runtime|IllegalArgument|IllegalState|Arithmetic|IndexOutOfBounds|NumberFormat|NoSuchElement|EmptyStack|UnsupportedOperation)Exception$/;

export function javaSkeleton(surface: Surface): Files {
  const type = (slot: Slot): string => {
    const { call, className } = slot;
    const slots = call && [...(call.parameters ?? []), call.result ?? { examples: [] }];
    const face = slots && FUNCTION_TYPES[slots.length - 1];
    return slots && face
      ? `${face}<${slots.map((one) => boxed(type(one))).join(', ')}>`
      : (className ?? typeOfSlot(slot, TYPES));
  };
  const constantsOf = (className: string | undefined): string[] =>
    surface.constants.flatMap((one) =>
      one.owner === className ? `public static final ${boxed(type(one))} ${one.name} = null;` : [],
    );
  const makerOf = ({ name: className, maker, isValue }: ClassSurface): string[] => {
    if (!maker || !isValue) return maker ? [`public ${className}(${listOf(maker)}) {}`] : [];
    const fields = parametersOf(maker, camelCase, (one, slot) => `public ${type(slot)} ${one};`);
    const kept = parametersOf(maker, camelCase, (one) => `this.${one} = ${one};`);
    return [
      fields.join('\n'),
      `public ${className}(${listOf(maker)}) {\n${indent(kept.join('\n'))}\n}`,
    ];
  };
  const setterOf = ({ name: field, result, isSet }: Member): Member[] =>
    isSet && result ? [{ name: `set_${field}`, parameters: [{ ...result, name: field }] }] : [];
  const listOf = (member: Partial<Member>): string =>
    parametersOf(member, camelCase, (one, slot) => `${type(slot)} ${one}`).join(', ');
  const method = (member: Member, modifiers: string): string => {
    const called =
      member.parameters || /^is/.test(member.name)
        ? camelCase(member.name)
        : `get${pascalCase(member.name)}`;
    return `${modifiers} ${member.result ? type(member.result) : 'void'} ${called}(${listOf(member)}) {\n  throw new Error("${NOT_WRITTEN}");\n}`;
  };
  const bodies = new Map(
    surface.classes.map((one) => [
      one.name,
      [
        ...constantsOf(one.name),
        ...makerOf(one),
        ...otherMembersOf(one)
          .flatMap((member) => [member, ...setterOf(member)])
          .map((member) => method(member, 'public')),
      ],
    ]),
  );
  const statics = [
    ...constantsOf(undefined),
    ...surface.functions.map((one) => method(one, 'public static')),
  ];
  const holder = stemIn('java', surface, pascalCase);
  if (statics.length > 0) bodies.set(holder, [...(bodies.get(holder) ?? []), ...statics]);
  const withImports = (text: string): string => {
    const used = ['List', 'Map', 'Set', ...FUNCTION_TYPES].filter((one) =>
      new RegExp(`\\b${one}<`).test(text),
    );
    return [
      used
        .map(
          (one) => `import java.util.${FUNCTION_TYPES.includes(one) ? 'function.' : ''}${one};\n`,
        )
        .join(''),
      text,
    ]
      .filter(Boolean)
      .join('\n');
  };
  return [
    ...[...bodies].map(([className, parts]): Files[number] => [
      `${className}.java`,
      withImports(`public class ${className} {\n${indent(parts.join('\n\n'))}\n}\n`),
    ]),
    ...errorsToDeclare(surface, STANDARD_ERRORS).map((error): Files[number] => [
      `${error}.java`,
      `public class ${error} extends RuntimeException {}\n`,
    ]),
  ];
}
