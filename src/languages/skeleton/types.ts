import { entriesOf, is, itemsOf, type Value } from '../../model/value';
import { readType, type WrittenType } from '../source/written-type';
import type { Slot } from './surface';

/** The types that a skeleton can copy from a solution in its own language. */
export interface OwnTypes {
  readonly language: string;
  /** The words of those types that need no declaration. */
  readonly standard: RegExp;
}

/** How one language writes each kind of type. */
export interface TypeNames extends OwnTypes {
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

const PLAIN_EXAMPLES: Partial<Record<WrittenType['kind'], Value>> = {
  text: '',
  boolean: true,
  whole: 0,
  long: LARGEST_INT + 1,
  decimal: 0.5,
};

/** The solution's own type, where that can be copied. */
export function copiedType(
  { declared }: Slot,
  { language, standard }: OwnTypes,
): string | undefined {
  const isStandard = declared?.type.match(/[\w.|]+/g)?.every((word) => standard.test(word));
  return declared?.language === language && isStandard ? declared.type : undefined;
}

/** The solution's own type, or else the narrowest one that holds both its values and the examples. */
export function typeOfSlot(slot: Slot, names: TypeNames): string {
  const declared = examplesOfType(slot.declared?.type ?? '');
  return copiedType(slot, names) ?? typeOf([...slot.examples, ...declared], names);
}

function examplesOfType(written: string): Value[] {
  const type = readType(written);
  if (!('item' in type)) return [PLAIN_EXAMPLES[type.kind] ?? []].flat();
  const items = examplesOfType(type.item);
  if (type.kind !== 'map') return [type.kind === 'set' ? { set: items } : items];
  return [
    {
      map: examplesOfType(type.key).flatMap((key) =>
        items.map((item): [Value, Value] => [key, item]),
      ),
    },
  ];
}

function typeOf(examples: readonly Value[], names: TypeNames): string {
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
