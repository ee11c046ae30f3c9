import { looseName } from '../../support/text';
import type { EnumMembers, Outline } from '../source/outline';

/** What a TypeScript annotation says, as far as that changes how a value is passed or read. */
export interface DeclaredType {
  readonly kind?: 'bigint' | 'number' | 'list' | 'set' | 'map' | 'record' | 'promise';
  /** A list's items, each item of a tuple, or a map's keys and values. */
  readonly parts?: readonly DeclaredType[];
  readonly members?: EnumMembers;
}

export interface MemberTypes {
  readonly parameters?: readonly DeclaredType[];
  /** That of any further arguments. */
  readonly rest?: DeclaredType;
  readonly returns?: DeclaredType;
}

/** By `typeKeyOf` a function, a constructor or a member. */
export type DeclaredTypes = Record<string, MemberTypes>;

export function typeKeyOf(...path: string[]): string {
  return looseName(path.join('.'));
}

const KINDS: Record<string, DeclaredType['kind']> = {
  bigint: 'bigint',
  number: 'number',
  Array: 'list',
  Iterable: 'list',
  Generator: 'list',
  Set: 'set',
  Map: 'map',
  Record: 'record',
  Promise: 'promise',
};

/** An alias may name itself. */
const DEEPEST = 8;

export function declaredTypesIn(outlines: readonly Outline[]): DeclaredTypes {
  const enums = new Map(outlines.flatMap(({ enums = {} }) => Object.entries(enums)));
  const aliases = new Map(outlines.flatMap(({ aliases = {} }) => Object.entries(aliases)));

  function read(written = '', depth = 0): DeclaredType {
    const choices = split(written, '|').filter((one) => !/^(null|undefined|)$/.test(one));
    if (choices.length !== 1 || depth > DEEPEST) return {};
    const type = (choices[0] ?? '').replace(/^(\w+\??:|readonly )\s*/, '');
    const partsIn = (list: string) => split(list, ',').map((part) => read(part, depth + 1));
    if (type.endsWith('[]')) return { kind: 'list', parts: partsIn(type.slice(0, -2)) };
    if (type.startsWith('[')) return { kind: 'list', parts: partsIn(type.slice(1, -1)) };
    if (type.startsWith('(')) return read(type.slice(1, -1), depth + 1);
    if (type.startsWith('{')) return { kind: 'record' };
    if (aliases.has(type)) return read(aliases.get(type), depth + 1);
    const [, name = '', list = ''] = /^(?:Readonly(?=\w))?(\w+)(?:<(.*)>)?$/s.exec(type) ?? [];
    const kind = Object.hasOwn(KINDS, name) ? KINDS[name] : undefined;
    return kind ? { kind, parts: list ? partsIn(list) : [] } : { members: enums.get(type) };
  }

  const members = outlines.flatMap(({ callables = [], fieldTypes = {} }) => [
    ...Object.entries(fieldTypes).map(
      ([field, type]) =>
        [typeKeyOf(field), { returns: read(type), parameters: [read(type)] }] as const,
    ),
    ...callables.map(({ name, owner = '', kind, parameters, returns }) => {
      const path = kind === 'function' ? [name] : kind === 'constructor' ? [owner] : [owner, name];
      const rest = parameters.find((parameter) => parameter.name.startsWith('...'));
      const types: MemberTypes = {
        parameters: parameters.flatMap((one) => (one === rest ? [] : read(one.type))),
        rest: rest && read(rest.type).parts?.[0],
        returns: read(returns),
      };
      return [typeKeyOf(...path), types] as const;
    }),
  ]);
  return Object.fromEntries<MemberTypes>(members);
}

/** At each separator that is outside all brackets. */
function split(text: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number('<[({'.includes(character)) - Number('>])}'.includes(character));
    parts.push(depth === 0 && character === separator ? '' : `${parts.pop()}${character}`);
  }
  return parts.map((part) => part.trim());
}

/** The type of a container's item, or of a map's key (0) or value (1). */
export function partOf({ parts = [] }: DeclaredType, at: number): DeclaredType {
  return parts[Math.min(at, parts.length - 1)] ?? {};
}
