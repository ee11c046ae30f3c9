import { itemsOf, type Value } from '../../../../model/value';
import { itemAt } from '../../../../support/collections';
import { quote } from '../../../../support/text';
import type { OwnStep } from '../../definition/steps';
import type { Move } from '../../move';
import { numeralOf } from '../../values/numbers';
import { writeValue } from '../../values/write';

/** The kinds that a run is of, as plurals: by the commands that it uses, and by the values that it is given. */
export function kindsOf(commands: readonly Move[], steps: readonly OwnStep[]): string[] {
  const kinds = commands.flatMap(([index, ...values]) => {
    const { keyword, wording, inputs } = itemAt(steps, index);
    if (keyword !== 'Given')
      return `runs with ${quote(wording.fill(wording.names.map(() => '…')))}`;
    const conditions = values.flatMap((value, at) =>
      conditionsOn(value).map((condition) => `${inputs[at]} ${condition}`),
    );
    const numbers = values.filter((value) => numeralOf(value));
    return [...conditions, ...(hasRepeat(numbers) ? ['two of the numbers are equal'] : [])].map(
      (condition) => `runs in which ${condition}`,
    );
  });
  return [...new Set(kinds)];
}

const hasRepeat = (values: readonly Value[]): boolean =>
  new Set(values.map(writeValue)).size < values.length;

function conditionsOn(value: Value): string[] {
  const items = itemsOf(value);
  const sizeOf = (one: Value): number => numeralOf(one)?.value ?? NaN;
  const holding = {
    'is 0': sizeOf(value) === 0,
    'is negative': sizeOf(value) < 0,
    'is empty': value === '' || items?.length === 0,
    'has a space': typeof value === 'string' && value.includes(' '),
    'has a capital letter': typeof value === 'string' && /\p{Lu}/u.test(value),
    'has one item': items?.length === 1,
    'has an item twice': items !== undefined && hasRepeat(items),
    'has a 0': items?.some((item) => sizeOf(item) === 0),
    'has a negative item': items?.some((item) => sizeOf(item) < 0),
  };
  return Object.entries(holding).flatMap(([condition, holds]) => (holds ? condition : []));
}
