import type { Callable, Outline, Parameter } from '../../../languages/source/outline';
import { looseName } from '../../../support/text';
import { isClassName } from '../definition/step-reader';

/** The members of a class whose objects are values, each with its type. */
export type DraftObjects = ReadonlyMap<string, readonly Parameter[]>;

const FOR_ANY_CLASS = /^(toString|equals|hashCode|compareTo)$/;

/** The classes that only hold data, where the solution has something else to call. */
export function objectsIn(outlines: readonly Outline[], errors: readonly string[]): DraftObjects {
  const callables = outlines.flatMap((outline) => outline.callables ?? []);
  const found = outlines
    .flatMap(({ declarations }) => declarations)
    .flatMap(({ name, kind, fields = [] }): [string, readonly Parameter[]][] => {
      const own = callables.filter(({ owner }) => owner === name);
      const makers = own
        .filter((one) => one.kind === 'constructor')
        .map(({ parameters }) =>
          parameters.map((one) => ({ ...one, name: one.keptAs ?? one.name })),
        );
      const [members = []] = [fields, ...makers].sort((a, b) => b.length - a.length);
      const isAccessor = (one: Callable): boolean =>
        members.some((member) =>
          new RegExp(`^(get|set|is)?${looseName(member.name).replace(/\W/g, '')}$`).test(
            looseName(one.name),
          ),
        );
      const acts = own.some(
        (one) =>
          one.isPublic &&
          one.kind === 'method' &&
          !FOR_ANY_CLASS.test(one.name) &&
          !isAccessor(one),
      );
      const isValue =
        kind !== 'other' &&
        isClassName(name) &&
        !errors.includes(name) &&
        members.length > 0 &&
        !acts;
      return isValue ? [[name, members]] : [];
    });
  const hasOthers = callables.some(
    (one) =>
      one.isPublic && (one.kind === 'function' || !found.some(([name]) => name === one.owner)),
  );
  return new Map(hasOthers ? found : []);
}
