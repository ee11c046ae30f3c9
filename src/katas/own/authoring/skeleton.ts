import { indent } from '../../../support/text';
import { camelCase, pascalCase, snakeCase } from './spelling';
import type { Member, Slot, Surface } from './surface';
import { typeOf, type TypeNames } from './types';

export type Files = [file: string, text: string][];

const BOXES: Record<string, string> = {
  int: 'Integer',
  long: 'Long',
  double: 'Double',
  boolean: 'Boolean',
};
const boxed = (type: string): string => BOXES[type] ?? type;

const JAVA: TypeNames = {
  ...{
    any: 'Object',
    boolean: 'boolean',
    whole: 'int',
    long: 'long',
    decimal: 'double',
    text: 'String',
  },
  list: (item) => `List<${boxed(item)}>`,
  set: (item) => `Set<${boxed(item)}>`,
  map: (key, item) => `Map<${boxed(key)}, ${boxed(item)}>`,
  orNull: boxed,
};

const TYPESCRIPT: TypeNames = {
  ...{
    any: 'unknown',
    boolean: 'boolean',
    whole: 'number',
    long: 'number',
    decimal: 'number',
    text: 'string',
  },
  list: (item) => (item.includes(' |') ? `(${item})[]` : `${item}[]`),
  set: (item) => `Set<${item}>`,
  map: (key, item) => `Map<${key}, ${item}>`,
  orNull: (type) => `${type} | null`,
};

/** The errors that each language has already. */
const STANDARD = {
  python:
    /^(Exception|StopIteration|(Value|Type|Key|Index|Lookup|Runtime|ZeroDivision|Arithmetic|Overflow|Permission)Error)$/,
  java: /^(Runtime|IllegalArgument|IllegalState|Arithmetic|IndexOutOfBounds|NumberFormat|NoSuchElement|EmptyStack|UnsupportedOperation)Exception$/,
  typescript: /^(Range|Type|Syntax)?Error$/,
};

/** Parameters' names come from wordings, where any word will do. */
const RESERVED =
  /^(from|in|is|as|class|def|for|if|else|while|with|pass|lambda|new|int|long|char|double|float|short|byte|boolean|string|case|default|switch|var|function|this|self|package|return|final|import|global)$/;

function parametersOf(
  { parameters = [] }: Partial<Member>,
  spell: (name: string) => string,
  declare: (name: string, slot: Slot) => string,
): string[] {
  const names = parameters.map(({ name }) => spell(name));
  return parameters.map((slot, at) => {
    const name = names[at] ?? '';
    return declare(
      RESERVED.test(name) || names.indexOf(name) < at ? `${name}${at + 1}` : name,
      slot,
    );
  });
}

function errorsToDeclare({ errors }: Surface, standard: RegExp): string[] {
  return errors.flatMap((names) =>
    names.some((name) => standard.test(name)) ? [] : (names[0] ?? []),
  );
}

function python(surface: Surface, name: string): Files {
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
    ...errorsToDeclare(surface, STANDARD.python).map(
      (error) => `class ${error}(Exception):\n    pass`,
    ),
    ...classes,
    ...surface.functions.map((one) => define(one, snakeCase(one.name), [])),
  ];
  return [[`${snakeCase(name)}.py`, `${parts.join('\n\n\n')}\n`]];
}

function java(surface: Surface, name: string): Files {
  const type = (slot: Slot): string => slot.className ?? typeOf(slot.examples, JAVA);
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
    ...errorsToDeclare(surface, STANDARD.java).map((error): Files[number] => [
      `${error}.java`,
      `public class ${error} extends RuntimeException {}\n`,
    ]),
  ];
}

function typescript(surface: Surface, name: string): Files {
  const type = (slot: Slot): string => slot.className ?? typeOf(slot.examples, TYPESCRIPT);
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
    ...errorsToDeclare(surface, STANDARD.typescript).map(
      (error) => `export class ${error} extends Error {}`,
    ),
    ...classes,
    ...surface.functions.map((one) => `export function ${define(one)}`),
  ];
  return [[`${snakeCase(name)}.ts`, `${parts.join('\n\n')}\n`]];
}

export const SKELETONS: Record<string, (surface: Surface, name: string) => Files> = {
  python,
  java,
  typescript,
};
