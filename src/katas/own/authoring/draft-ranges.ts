import type { Parameter } from '../../../languages/source/outline';
import type { DraftObjects } from './draft-objects';

/** A first guess at the range for a type. `within` are the objects that it is a member of, the nearest last. */
export function rangeFor(
  written: string,
  objects: DraftObjects,
  within: readonly string[] = [],
): string {
  const type = written
    .replace(/["']|\s*\|\s*(None|null|undefined)/g, '')
    .replace(/^Optional[<[](.+)[>\]]$/, '$1');
  const inner = (part = ''): string => rangeFor(part.trim(), objects, within);
  const members = objects.get(type);
  if (members && within.includes(type)) return within.at(-1) === type ? type : '[null]';
  if (members)
    return `{ ${type}: [${members.map((one) => rangeFor(typeOfMember(one, type), objects, [...within, type])).join(', ')}] }`;
  const [, ofArray, container = '', parts = ''] =
    /^(?:(.+)\[\]|(\w+)(?:[<[](.+)[>\]])?)$/.exec(type) ?? [];
  if (ofArray ?? /^(list|List|Sequence|Array|ArrayList|Iterable)$/.test(container))
    return `{ list: ${inner(ofArray ?? parts)}, length: 0..8 }`;
  if (/^(set|(Hash|Tree)?Set)$/.test(container)) return `{ set: ${inner(parts)}, length: 0..8 }`;
  const [, key, value] = /^([^,]*),?(.*)$/.exec(parts) ?? [];
  if (/^(dict|Dict|Record|(Hash|Tree)?Map)$/.test(container))
    return `{ map: [${inner(key)}, ${inner(value)}], length: 0..8 }`;
  if (/^tuple$/i.test(container) && /^(\.\.\.)?$/.test(value?.trim() ?? ''))
    return `{ tuple: ${inner(key)}, length: 0..8 }`;
  if (/^(str|string)$/i.test(type)) return '{ text: "[a-z]{0,6}" }';
  if (/^bool(ean)?$/i.test(type)) return '[true, false]';
  if (/^(?!Integer|Long|Short|Float|Double|Big)\p{Lu}\w*$/u.test(type)) return '[ONE, OTHER]';
  return /^(float|double)$/i.test(type) ? '0.0..10.0' : '0..20';
}

/** With no type to go by, a name such as `next` shows a link to another object of the same class. */
function typeOfMember({ name, type }: Parameter, owner: string): string {
  return type === '' && /^(next|rest|tail|left|right)/.test(name) ? owner : type;
}
