import { entriesOf, is, itemsOf, type Value } from '../../../model/value';
import { once } from '../../../support/collections';
import { NEARLY_ZERO, numeralOf } from './numbers';

/** A kata whose scenarios expect a number below this has no use for a rule about nearly zero. */
const TINY = 1e-6;

/**
 * Makes a function that puts an answer in the form in which these examples expect one. So the hunt asks
 * for no more than the scenarios do: not for an order where they expect a set, say.
 */
export function conformingTo(examples: readonly Value[]): (answer: Value) => Value {
  const hasSet = examples.some((one) => is('set', one));
  const hasList = examples.some((one) => itemsOf(one));
  const hasTiny = examples.some((one) => isNearZero(one, TINY));
  const forItems = once(() => conformingTo(examples.flatMap((one) => itemsOf(one) ?? [])));
  const forValues = once(() =>
    conformingTo(examples.flatMap((one) => entriesOf(one) ?? []).map(([, value]) => value)),
  );
  return (answer) => {
    if (is('chars', answer)) return hasList ? answer.chars.split('') : answer.chars;
    if (isNearZero(answer, NEARLY_ZERO.double)) return hasTiny ? answer : 0;
    if (is('map', answer)) return { map: answer.map.map(([key, one]) => [key, forValues()(one)]) };
    if (is('fields', answer)) {
      const fields = Object.entries(answer.fields).map(([key, one]) => [key, forValues()(one)]);
      return { fields: Object.fromEntries(fields) as Record<string, Value> };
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
