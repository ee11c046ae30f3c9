import { entriesOf, is, itemsOf, type Value } from '../../model/value';

/** How one language writes each kind of type. */
export interface TypeNames {
  readonly any: string;
  readonly boolean: string;
  readonly whole: string;
  readonly long: string;
  readonly decimal: string;
  readonly text: string;
  list(item: string): string;
  set(item: string): string;
  map(key: string, item: string): string;
  orNull(type: string): string;
}

const LARGEST_INT = 2 ** 31 - 1;

/** The narrowest type that holds all of the examples. */
export function typeOf(examples: readonly Value[], names: TypeNames): string {
  const values = examples.filter((value) => value !== null);
  const type = values.length === 0 ? names.any : typeOfSome(values, names);
  return values.length < examples.length && type !== names.any ? names.orNull(type) : type;
}

function typeOfSome(values: readonly Value[], names: TypeNames): string {
  if (values.every((value) => typeof value === 'boolean')) return names.boolean;
  if (values.every((value) => typeof value === 'string')) return names.text;
  const [className, another] = new Set(
    values.map((value) => (is('instance', value) ? value.instance[0] : undefined)),
  );
  if (className !== undefined && another === undefined) return className;
  const numbers = values.flatMap((value) =>
    typeof value === 'number' ? String(value) : is('number', value) ? value.number : [],
  );
  if (numbers.length === values.length) {
    if (numbers.some((text) => /[^-\d]/.test(text))) return names.decimal;
    return numbers.some((text) => Math.abs(Number(text)) > LARGEST_INT) ? names.long : names.whole;
  }
  const entries = values.flatMap((value) => entriesOf(value) ?? []);
  const partOf = (at: 0 | 1): string =>
    typeOf(
      entries.map((entry) => entry[at]),
      names,
    );
  if (values.every(entriesOf)) return names.map(partOf(0), partOf(1));
  if (entries.length > 0 || !values.every((value) => itemsOf(value) ?? entriesOf(value)))
    return names.any;
  const item = typeOf(
    values.flatMap((value) => itemsOf(value) ?? []),
    names,
  );
  return values.some((value) => is('set', value)) ? names.set(item) : names.list(item);
}
