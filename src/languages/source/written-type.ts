/** A declared type of Python, Java or TypeScript, taken apart one level. */
export type WrittenType =
  | { readonly kind: 'list' | 'set' | 'tuple'; readonly item: string }
  | { readonly kind: 'map'; readonly key: string; readonly item: string }
  | { readonly kind: Plain | 'named' | 'unknown' };

type Plain = keyof typeof PLAIN;

const PLAIN = {
  text: /^(str|string)$/i,
  boolean: /^bool(ean)?$/i,
  decimal: /^(float|double|BigDecimal)$/i,
  long: /^(long|bigint|BigInteger)$/i,
  whole: /^(int|integer|short)$/i,
};

/** `Optional[Book]` and `Book | null` are both `Book`. */
export function withoutNull(written: string): string {
  return written
    .replace(/["']|\s*\|\s*(None|null|undefined)/g, '')
    .trim()
    .replace(/^Optional[<[](.+)[>\]]$/, '$1');
}

export function readType(written: string): WrittenType {
  const type = withoutNull(written);
  const [, ofArray, container = '', parts = ''] =
    /^(?:(.+)\[\]|(\w+)(?:[<[](.+)[>\]])?)$/.exec(type) ?? [];
  const [, first = '', rest = ''] = /^([^,]*),?(.*)$/.exec(parts) ?? [];
  if (ofArray ?? /^(list|List|Sequence|Array|ArrayList|Iterable)$/.test(container))
    return { kind: 'list', item: ofArray ?? parts };
  if (/^(set|(Hash|Tree)?Set)$/.test(container)) return { kind: 'set', item: parts };
  if (/^(dict|Dict|Record|(Hash|Tree)?Map)$/.test(container))
    return { kind: 'map', key: first, item: rest };
  if (/^tuple$/i.test(container) && /^(\.\.\.)?$/.test(rest.trim()))
    return { kind: 'tuple', item: first };
  const plain = (Object.keys(PLAIN) as Plain[]).find((kind) => PLAIN[kind].test(type));
  return { kind: plain ?? (/^\p{Lu}\w*$/u.test(type) ? 'named' : 'unknown') };
}
