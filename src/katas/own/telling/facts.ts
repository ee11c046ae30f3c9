import { allPartsOf, entriesOf, is, itemsOf, type Value } from '../../../model/value';
import type { Traits } from '../../gameplay';
import { numeralOf } from '../values/numbers';
import { writeValue } from '../values/write';

type Facts = Record<string, boolean | undefined>;
type Named = readonly [name: string, value: Value];

const SHORT_TEXT = 12;

const holding = (subject: string, facts: Facts): string[] =>
  Object.entries(facts).flatMap(([fact, holds]) => (holds ? `${subject} ${fact}`.trim() : []));
const numberIn = (value: Value): number | undefined => numeralOf(value)?.value;
const hasRepeat = (items: readonly unknown[]): boolean => new Set(items).size < items.length;

/** What holds of some named values, each by itself and beside the others. Every fact completes "when ...". */
export function conditionsOn(
  given: readonly Named[],
  state: readonly Named[] = [],
): Pick<Traits, 'facts' | 'measures'> {
  const values = [...given, ...state];
  const numbers = given.flatMap(([name, value]) =>
    numeralOf(value) ? [[name, numberIn(value) ?? 0] as const] : [],
  );
  const facts = [
    ...values.flatMap(([name, value]) => factsAbout(name, value)),

    ...values.flatMap((one, at) =>
      values.flatMap((other, place) => (at === place ? [] : between(one, other, at < place))),
    ),
    ...amongNumbers(numbers),
  ];
  const measures = values.flatMap(([name, value]): [string, number][] => {
    if (typeof value === 'string') return [[`${name} has # characters`, [...value].length]];
    if (is('instance', value))
      return [
        [
          `${name} holds # objects`,
          allPartsOf(value).filter((part) => is('instance', part)).length,
        ],
      ];
    const size = numberIn(value) ?? (itemsOf(value) ?? entriesOf(value))?.length;
    return size === undefined
      ? []
      : [[`${name} ${numeralOf(value) ? 'is #' : 'has # items'}`, size]];
  });
  return { facts, measures: Object.fromEntries(measures) };
}

function factsAbout(name: string, value: Value): string[] {
  const number = numberIn(value);
  if (number !== undefined)
    return holding(name, {
      'is 0': number === 0,
      'is not 0': number !== 0,
      'is not 1': number !== 1,
      'is negative': number < 0,
      'is positive': number > 0,
      'is even': number % 2 === 0,
      'is odd': Math.abs(number % 2) === 1,
      'is not a whole number': number % 1 !== 0,
      'ends in 0': number !== 0 && number % 10 === 0,
      'has the digit 0': /[1-9].*0/.test(`${number}`),
    });
  if (typeof value === 'string') return aboutText(name, value);
  const [items, entries] = [itemsOf(value), entriesOf(value)];
  if (items) return aboutItems(name, items);
  if (entries) {
    const texts = entries.map(([, item]) => writeValue(item));
    return holding(name, {
      'is empty': texts.length === 0,
      'is not empty': texts.length > 0,
      'has a repeated value': hasRepeat(texts),
    });
  }
  return typeof value === 'boolean' || value === null ? [`${name} is ${value ?? 'missing'}`] : [];
}

function aboutText(name: string, text: string): string[] {
  const characters = [...text];
  const own = holding(name, {
    'is empty': text === '',
    'is not empty': text !== '',
    'has a space': text.includes(' '),
    'has no space': !text.includes(' '),
    'begins or ends with a space': text !== text.trim(),
    'has a capital letter': /\p{Lu}/u.test(text),
    'has a digit': /\d/.test(text),
    'has punctuation': /[\p{P}\p{S}]/u.test(text),
    'has a character twice': hasRepeat(characters),
    'has the same character twice in a row': /(.)\1/su.test(text),
    'reads the same backwards': text.length > 1 && text === characters.toReversed().join(''),
  });
  const shown = [...new Set(characters)].map((one) => `${name} has ${writeValue(one)}`);
  return [
    ...own,
    ...(text.length <= SHORT_TEXT ? [`${name} is ${writeValue(text)}`] : []),
    ...shown,
  ];
}

function aboutItems(name: string, items: readonly Value[]): string[] {
  const texts = items.map(writeValue);
  const times = (text: string | undefined): number => texts.filter((one) => one === text).length;
  const repeated = new Set(texts.filter((text) => times(text) > 1));
  const ofAny = holding(name, {
    'is empty': items.length === 0,
    'is not empty': items.length > 0,
    'has one item': items.length === 1,
    'has more than one item': items.length > 1,
    'has a repeated item': repeated.size > 0,
    'has no repeated item': repeated.size === 0,
    'has two different items that repeat': repeated.size > 1,
    'has an item three times': texts.some((text) => times(text) > 2),
    'has two equal items in a row': texts.some((text, at) => text === texts[at - 1]),
    'has a repeat with other items between': texts.some(
      (text, at) => texts.lastIndexOf(text) - at >= times(text) && texts.indexOf(text) === at,
    ),
    'has only equal items': items.length > 1 && times(texts[0]) === items.length,
    'has items that differ': times(texts[0]) < items.length,
    'has an even number of items': items.length % 2 === 0,
    'has an odd number of items': items.length % 2 === 1,
  });
  const ofEnds = holding('', {
    [`the first item of ${name} is repeated`]: times(texts[0]) > 1,
    [`the last item of ${name} is repeated`]: times(texts.at(-1)) > 1,
  });
  const numbers = items.flatMap((item) => numberIn(item) ?? []);
  return [
    ...ofAny,
    ...ofEnds,
    ...(numbers.length > 0 && numbers.length === items.length ? aboutNumbers(name, numbers) : []),
  ];
}

function aboutNumbers(name: string, numbers: readonly number[]): string[] {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const isSorted = (some: readonly number[]): boolean =>
    some.every((one, at) => one >= (some[at - 1] ?? one));
  const ends = Object.entries({ smallest: least, largest: most }).flatMap(([which, end]) =>
    holding(`the ${which} item of ${name}`, {
      'comes first': numbers[0] === end,
      'does not come first': numbers[0] !== end,
      'comes last': numbers.at(-1) === end,
      'does not come last': numbers.at(-1) !== end,
      'is repeated': numbers.indexOf(end) !== numbers.lastIndexOf(end),
    }),
  );
  const own = holding(name, {
    'has a 0': numbers.includes(0),
    'has a negative item': least < 0,
    'has only negative items': most < 0,
    'has only positive items': least > 0,
    'is sorted': isSorted(numbers),
    'is not sorted': !isSorted(numbers),
    'is in descending order': isSorted(numbers.toReversed()),
    'is not in descending order': !isSorted(numbers.toReversed()),
  });
  return [...own, ...ends];
}

function amongNumbers(numbers: readonly (readonly [string, number])[]): string[] {
  const all = numbers.map(([, number]) => number);
  if (all.length < 3) return [];
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const ranks = numbers.flatMap(([name, number]) =>
    holding(name, {
      'is the smallest': number === least,
      'is the largest': number === most,
      'lies between the others': least < number && number < most,
    }),
  );
  const together = holding('', {
    'two of the numbers are equal': hasRepeat(all),
    'exactly two of the numbers are equal': new Set(all).size === all.length - 1,
    'all the numbers are equal': least === most,
    'the numbers are all different': !hasRepeat(all),
    'the smallest number is repeated': all.indexOf(least) !== all.lastIndexOf(least),
    'the largest number is repeated': all.indexOf(most) !== all.lastIndexOf(most),
  });
  return [...together, ...ranks];
}

/** It is asked of each two values in both orders. What is the same in both is told only in the first. */
function between([name, value]: Named, [otherName, other]: Named, isFirstOrder: boolean): string[] {
  const [number, otherNumber, items] = [numberIn(value), numberIn(other), itemsOf(other)];
  const isSame = writeValue(value) === writeValue(other);
  const lengthOf = (one: Value): number | undefined =>
    typeof one === 'string' ? one.length : itemsOf(one)?.length;
  const [length, otherLength] = [lengthOf(value), lengthOf(other)];
  const facts: Facts = { [`equals ${otherName}`]: isFirstOrder && isSame };
  if (number !== undefined && otherNumber !== undefined)
    Object.assign(facts, {
      [`is less than ${otherName}`]: isFirstOrder && number < otherNumber,
      [`is more than ${otherName}`]: isFirstOrder && number > otherNumber,
      [`is at most ${otherName}`]: isFirstOrder && number <= otherNumber,
      [`is at least ${otherName}`]: isFirstOrder && number >= otherNumber,
      [`is a multiple of ${otherName}`]: number % otherNumber === 0,
      [`is not a multiple of ${otherName}`]: otherNumber !== 0 && number % otherNumber !== 0,
    });
  if (length !== undefined && otherLength !== undefined)
    Object.assign(facts, {
      [`is longer than ${otherName}`]: length > otherLength,
      [`is as long as ${otherName}`]: isFirstOrder && length === otherLength,
    });
  if (number !== undefined && otherLength !== undefined)
    Object.assign(facts, {
      [`equals the length of ${otherName}`]: number === otherLength,
      [`is less than the length of ${otherName}`]: number < otherLength,
      [`is more than the length of ${otherName}`]: number > otherLength,
    });
  return holding(name, {
    ...facts,
    ...(items && !itemsOf(value) && placeAmong(value, items, otherName)),
  });
}

function placeAmong(value: Value, items: readonly Value[], name: string): Facts {
  const [text, texts] = [writeValue(value), items.map(writeValue)];
  const [number = NaN, numbers] = [numberIn(value), items.map((item) => numberIn(item) ?? NaN)];
  const isBeyondAll = (isBeyond: (item: number) => boolean): boolean =>
    items.length > 0 && numbers.every(isBeyond);
  return {
    [`is an item of ${name}`]: texts.includes(text),
    [`is not an item of ${name}`]: !texts.includes(text),
    [`is in ${name} more than once`]: texts.indexOf(text) !== texts.lastIndexOf(text),
    [`equals the first item of ${name}`]: texts[0] === text,
    [`equals the last item of ${name}`]: texts.at(-1) === text,
    [`equals an item of ${name} other than the first`]: texts.includes(text, 1),
    [`equals an item of ${name} other than the last`]: texts.slice(0, -1).includes(text),
    [`is less than every item of ${name}`]: isBeyondAll((item) => number < item),
    [`is more than every item of ${name}`]: isBeyondAll((item) => number > item),
    [`is at most the smallest item of ${name}`]: isBeyondAll((item) => number <= item),
    [`is at least the largest item of ${name}`]: isBeyondAll((item) => number >= item),
    [`is at most the largest item of ${name}`]: numbers.some((item) => number <= item),
    [`is more than the smallest item of ${name}`]: numbers.some((item) => number > item),
    [`lies between two items of ${name}`]:
      !texts.includes(text) &&
      numbers.some((item) => item < number) &&
      numbers.some((item) => item > number),
  };
}
