import { entriesOf, is, mapParts, type Shapes, type Value } from '../../../model/value';
import { asAnyObject } from '../values/plain-objects';

/** A result as it can be written in a scenario, without the forms that only results have. */
export function asWritten(value: Value, objects: Shapes): Value {
  if (is('enum', value)) return value.enum;
  if (is('chars', value)) return value.chars;
  if (is('float', value)) return { number: value.float };
  const whole = mapParts(asAnyObject(value, objects), (part) => asWritten(part, objects));
  return is('fields', whole) ? { map: entriesOf(whole) ?? [] } : whole;
}

/** A check needs no class of the code's, since it gets an object's members by their names. */
export function asData(value: Value): Value {
  const whole = mapParts(value, asData);
  return is('instance', whole) ? { fields: whole.instance[1] } : whole;
}
