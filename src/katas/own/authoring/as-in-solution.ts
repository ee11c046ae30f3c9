import { namesOf } from '../../../execution/protocol';
import type { Member, Surface } from '../../../languages/skeleton/surface';
import type { Callable } from '../../../languages/source/outline';
import { withoutNull } from '../../../languages/source/written-type';
import { sameName } from '../../../support/text';
import type { OwnKata } from '..';

/** Gives a surface the solution's file name, and its parameters' names and types. */
export function asInSolution(surface: Omit<Surface, 'home'>, kata: OwnKata): Surface {
  const { definition, sources } = kata;
  const isNamed = (wanted: string, name = '', prefixes = ['']): boolean =>
    namesOf(wanted, definition.signature).some((one) =>
      prefixes.some((prefix) => sameName(prefix + one, name)),
    );
  const declared = sources.flatMap(({ outline: { callables = [] }, language }) =>
    callables.map((callable) => ({ ...callable, language: language?.name ?? '' })),
  );

  function adopt(member: Member, isIt: (callable: Callable) => boolean): Member {
    const wanted = member.parameters?.length ?? 0;
    // Of several with the name, a private helper or a longer overload is not the one that is called.
    const [own] = declared
      .filter((one) => isIt(one) && one.parameters.length >= wanted)
      .sort(
        (a, b) =>
          Number(b.isPublic) - Number(a.isPublic) || a.parameters.length - b.parameters.length,
      );
    if (!own) return member;
    const typed = (type = '') => ({
      declared: { type, language: own.language },
      ...(Object.hasOwn(definition.objects, withoutNull(type)) && { className: withoutNull(type) }),
    });
    return {
      ...member,
      parameters: member.parameters?.map((slot, at) => ({
        ...slot,
        name: own.parameters[at]?.name || slot.name,
        ...typed(own.parameters[at]?.type),
      })),
      result: member.result && { ...member.result, ...typed(own.returns) },
    };
  }

  const classes = surface.classes.map((one) => {
    const isOwn = ({ owner }: Callable): boolean => isNamed(one.name, owner);
    // A value's parameters are its members, whose names the kata has fixed.
    const maker =
      one.maker && !one.isValue
        ? adopt(one.maker, (callable) => isOwn(callable) && callable.kind === 'constructor')
        : one.maker;
    const members = one.members.map((member) =>
      adopt(
        member,
        (callable) => isOwn(callable) && isNamed(member.name, callable.name, ['', 'get', 'is']),
      ),
    );
    return { ...one, maker, members };
  });
  const functions = surface.functions.map((member) =>
    adopt(member, ({ name }) => isNamed(member.name, name)),
  );

  const [first] = [...functions, ...classes.filter(({ isValue }) => !isValue)];
  const home = sources.find(({ outline: { declarations, callables = [] } }) =>
    [...declarations, ...callables].some(({ name }) => first && isNamed(first.name, name)),
  );
  return {
    ...surface,
    classes,
    functions,
    home: { stem: home?.stem ?? kata.name, language: home?.language?.name },
  };
}
