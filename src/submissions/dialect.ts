import { namesOf } from '../execution/protocol';
import type { Prepared } from '../languages/project';
import { PLAIN_DIALECT, type Dialect } from '../model/dialect';
import { sameName } from '../support/text';

export function dialectOf({ runtime, loaded, sources, signature }: Prepared): Dialect {
  const outlines = [...loaded, ...sources].map(({ outline }) => outline);
  const callables = outlines.flatMap((outline) => outline.callables ?? []);
  const others = outlines.flatMap(({ declarations, members }) => [
    ...declarations.map(({ name }) => name),
    ...members.map((member) => member.replace(/^self\./, '')),
  ]);
  return {
    ...PLAIN_DIALECT,
    ...runtime.literals,
    spell(wanted) {
      const names = namesOf(wanted, signature).flatMap((name) => [name, `get${name}`, `is${name}`]);
      const isIt = (own: string): boolean =>
        !own.startsWith('_') && names.some((name) => sameName(name, own));
      const callable = callables.find(({ name }) => isIt(name));
      if (callable) return { name: callable.name, isField: callable.kind === 'property' };
      const name = others.find(isIt);
      return name === undefined ? { name: wanted } : { name, isField: true };
    },
  };
}
