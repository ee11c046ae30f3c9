import {
  entriesOf,
  instanceOf,
  is,
  partsOf,
  type Form,
  type Shapes,
  type Value,
} from '../../../model/value';
import { looseName } from '../../../support/text';

/** JavaScript often has a plain object where other languages have a class. It will do if it has all the members, or only leaves some out. */
export function asObject(
  value: Value,
  name: string,
  members: readonly string[],
): Form<'instance'> | undefined {
  if (!is('fields', value)) return undefined;
  const fields = new Map(Object.entries(value.fields).map(([key, one]) => [looseName(key), one]));
  const present = members.filter((member) => fields.has(looseName(member))).length;
  if (present === 0 || (present < members.length && present < fields.size)) return undefined;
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
  const misfit = (object: Value): number =>
    Math.abs(partsOf(object).length - (entriesOf(value)?.length ?? 0));
  return fitting.sort((a, b) => misfit(a) - misfit(b))[0] ?? value;
}
