import { looseName } from '../../support/text';
import type { EnumMembers, Outline } from '../submission/outline/outline';

/** What TypeScript's annotations say, where that changes how a value is passed or read. */
export interface DeclaredTypes {
  readonly enums: Record<string, EnumMembers>;
  /** By `keyOf` a function, a constructor or a member. */
  readonly members: Record<string, MemberTypes>;
}

export interface MemberTypes {
  readonly parameters?: readonly string[];
  readonly returns?: string;
}

const AROUND_AN_ENUM = /^(|null|undefined|readonly|Promise|(Readonly)?Array)$/;

/** A command line has a limit. */
const MOST_MEMBERS = 300;

export function keyOf(...path: string[]): string {
  return looseName(path.join('.'));
}

export function declaredTypesIn(outlines: readonly Outline[]): DeclaredTypes {
  const enums = Object.fromEntries(outlines.flatMap(({ enums = {} }) => Object.entries(enums)));
  const members = outlines.flatMap(
    ({ callables = [], fieldTypes = {} }): (readonly [string, MemberTypes])[] => [
      ...Object.entries(fieldTypes).map(([field, returns]) => [keyOf(field), { returns }] as const),
      ...callables.map(({ name, owner = '', kind, parameters, returns }) => {
        const path =
          kind === 'function' ? [name] : kind === 'constructor' ? [owner] : [owner, name];
        return [
          keyOf(...path),
          { parameters: parameters.map(({ type }) => type), returns },
        ] as const;
      }),
    ],
  );
  const matters = ({ parameters = [], returns = '' }: MemberTypes): boolean =>
    parameters.some((type) => /[<[]/.test(type)) ||
    [...parameters, returns].some((type) => enumIn(type, enums));
  const kept = members.filter(([, types]) => matters(types)).slice(0, MOST_MEMBERS);
  return { enums, members: Object.fromEntries(kept) };
}

/** The enum that a type stands for, alone or in arrays. */
export function enumIn(type: string, enums: DeclaredTypes['enums']): EnumMembers | undefined {
  const words = type.split(/\W+/).filter((word) => !AROUND_AN_ENUM.test(word));
  const name = words.length === 1 ? (words[0] ?? '') : '';
  return Object.hasOwn(enums, name) ? enums[name] : undefined;
}
