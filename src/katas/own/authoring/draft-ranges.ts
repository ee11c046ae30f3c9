import type { Parameter } from '../../../languages/source/outline';
import { readType, withoutNull, type WrittenType } from '../../../languages/source/written-type';
import type { DraftObjects } from './draft-objects';

const PLAIN_RANGES: Partial<Record<WrittenType['kind'], string>> = {
  text: '{ text: "[a-z]{0,6}" }',
  boolean: '[true, false]',
  decimal: '0.0..10.0',
  named: '[ONE, OTHER]',
};

/** A first guess at the range for a type. `within` are the objects that it is a member of, the nearest last. */
export function rangeFor(
  written: string,
  objects: DraftObjects,
  within: readonly string[] = [],
): string {
  const type = withoutNull(written);
  const inner = (part: string): string => rangeFor(part, objects, within);
  const members = objects.get(type);
  if (members && within.includes(type)) return within.at(-1) === type ? type : '[null]';
  if (members)
    return `{ ${type}: [${members.map((one) => rangeFor(typeOfMember(one, type), objects, [...within, type])).join(', ')}] }`;
  const read = readType(type);
  if (read.kind === 'map')
    return `{ map: [${inner(read.key)}, ${inner(read.item)}], length: 0..8 }`;
  if ('item' in read) return `{ ${read.kind}: ${inner(read.item)}, length: 0..8 }`;
  return PLAIN_RANGES[read.kind] ?? '0..20';
}

/** With no type to go by, a name such as `next` shows a link to another object of the same class. */
function typeOfMember({ name, type }: Parameter, owner: string): string {
  return type === '' && /^(next|rest|tail|left|right)/.test(name) ? owner : type;
}
