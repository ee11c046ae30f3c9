import { instanceOf, is, partsOf, type Form, type Shapes, type Value } from '../../../model/value';
import { looseName } from '../../../support/text';

/** JavaScript often has a plain object where other languages have a class. It will do if it has all the members. */
export function asObject(
  value: Value,
  name: string,
  members: readonly string[],
): Form<'instance'> | undefined {
  if (!is('fields', value)) return undefined;
  const fields = new Map(Object.entries(value.fields).map(([key, one]) => [looseName(key), one]));
  if (!members.every((member) => fields.has(looseName(member)))) return undefined;
  return instanceOf(
    name,
    members,
    members.map((member) => fields.get(looseName(member)) ?? null),
  );
}

/** The one of the kata's objects that a plain object fits best, or else the value as it is. */
export function asAnyObject(value: Value, objects: Shapes): Value {
  const fitting = Object.entries(objects).flatMap(
    ([name, members]) => asObject(value, name, members) ?? [],
  );
  return fitting.sort((a, b) => partsOf(b).length - partsOf(a).length)[0] ?? value;
}
