import {
  entriesOf,
  instanceOf,
  is,
  itemsOf,
  mapParts,
  type Shapes,
  type Value,
} from '../../../model/value';
import { once, remember } from '../../../support/collections';
import { NEARLY_ZERO, numeralOf } from './numbers';
import { asAnyObject } from './plain-objects';

/** A kata whose scenarios expect a number below this has no use for a rule about nearly zero. */
const TINY = 1e-6;

/**
 * Makes a function that puts an answer in the form in which these examples expect one. So the hunt asks
 * for no more than the scenarios do: not for an order where they expect a set, say.
 */
export function conformingTo(
  examples: readonly Value[],
  objects: Shapes = {},
): (answer: Value) => Value {
  const hasSet = examples.some((one) => is('set', one));
  const hasList = examples.some((one) => itemsOf(one));
  const hasMap = examples.some((one) => entriesOf(one));
  const hasTiny = examples.some((one) => isNearZero(one, TINY));
  const inside = (partsIn: (example: Value) => Value[] | undefined) =>
    once(() =>
      conformingTo(
        examples.flatMap((one) => partsIn(one) ?? []),
        objects,
      ),
    );
  const forItems = inside(itemsOf);
  const forValues = inside((one) => entriesOf(one)?.map(([, value]) => value));
  const forMembers = new Map<string, ReturnType<typeof inside>>();
  const forMember = (member: string) =>
    remember(forMembers, member, () =>
      inside((one) => (is('instance', one) ? [one.instance[1][member] ?? null] : [])),
    )();

  return (given) => {
    const answer = hasMap ? given : asAnyObject(given, objects);
    if (is('chars', answer)) return hasList ? answer.chars.split('') : answer.chars;
    if (isNearZero(answer, NEARLY_ZERO.double)) return hasTiny ? answer : 0;
    if (is('map', answer)) return { map: answer.map.map(([key, one]) => [key, forValues()(one)]) };
    if (is('fields', answer)) return mapParts(answer, forValues());
    if (is('instance', answer)) {
      const [name, members] = answer.instance;
      const values = Object.entries(members).map(([member, one]) => forMember(member)(one));
      return instanceOf(name, Object.keys(members), values);
    }
    const items = itemsOf(answer)?.map(forItems());
    if (!items) return answer;
    if (hasSet || is('set', answer)) return { set: items };
    return is('tuple', answer) ? { tuple: items } : items;
  };
}

function isNearZero(value: Value, distance: number): boolean {
  const size = Math.abs(numeralOf(value)?.value ?? 0);
  return size > 0 && size < distance;
}
