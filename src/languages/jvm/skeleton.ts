import { camelCase, pascalCase } from '../../support/spelling';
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

const BOXES: Record<string, string> = {
  int: 'Integer',
  long: 'Long',
  double: 'Double',
  boolean: 'Boolean',
};
const boxed = (type: string): string => BOXES[type] ?? type;

const TYPES: TypeNames = {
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

/** The errors that Java has already. */
const STANDARD_ERRORS =
  /^(Runtime|IllegalArgument|IllegalState|Arithmetic|IndexOutOfBounds|NumberFormat|NoSuchElement|EmptyStack|UnsupportedOperation)Exception$/;

export function javaSkeleton(surface: Surface, name: string): Files {
  const type = (slot: Slot): string => slot.className ?? typeOf(slot.examples, TYPES);
  const listOf = (member: Partial<Member>): string =>
    parametersOf(member, camelCase, (one, slot) => `${type(slot)} ${one}`).join(', ');
  const method = (member: Member, modifiers: string): string => {
    const called =
      member.parameters || /^is/.test(member.name)
        ? camelCase(member.name)
        : `get${pascalCase(member.name)}`;
    return `${modifiers} ${member.result ? type(member.result) : 'void'} ${called}(${listOf(member)}) {\n  throw new Error("not written yet");\n}`;
  };
  const bodies = new Map(
    surface.classes.map(({ name: className, maker, members }) => [
      className,
      [
        ...(maker ? [`public ${className}(${listOf(maker)}) {}`] : []),
        ...members.map((one) => method(one, 'public')),
      ],
    ]),
  );
  const statics = surface.functions.map((one) => method(one, 'public static'));
  const holder = pascalCase(name);
  if (statics.length > 0) bodies.set(holder, [...(bodies.get(holder) ?? []), ...statics]);
  const withImports = (text: string): string => {
    const used = ['List', 'Map', 'Set'].filter((one) => text.includes(`${one}<`));
    return [used.map((one) => `import java.util.${one};\n`).join(''), text]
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
