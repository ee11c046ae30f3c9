import fc from 'fast-check';
import type { Value } from '../../../../model/value';
import { numeralOf } from '../../values/numbers';
import { readNumber } from '../../values/read';
import { writeValue } from '../../values/write';
import { withFewer, type Range } from './range';

/** How far past each end numbers are drawn and then pulled back, as a share of the span. */
const OVERSHOOT = 1 / 8;

/** Its ends are counted in units of its last decimal place. */
export interface Span {
  readonly min: number;
  readonly max: number;
  readonly decimals: number;
}

/** Each of the `landmarks`, and its neighbours, comes up often. */
export function numberRange(
  { min, max, decimals }: Span,
  landmarks: readonly number[] = [],
): Range {
  const one = 10 ** decimals;
  const overshoot = Math.round((max - min) * OVERSHOOT);
  const within = (units: number): number => Math.min(max, Math.max(min, units));
  const valueOf = (units: number): Value => readNumber((units / one).toFixed(decimals));
  const unitsOf = (value: Value): number => Math.round((numeralOf(value)?.value ?? NaN) * one);
  const simplest = within(0);
  /** Whole numbers come first, then small ones, and then positive ones. */
  const order = (a: number, b: number): number =>
    Number(a % one !== 0) - Number(b % one !== 0) || Math.abs(a) - Math.abs(b) || b - a;
  const anywhere = fc.integer({ min: min - overshoot, max: max + overshoot });
  const near = landmarks
    .map((landmark) => Math.round(landmark * one))
    .flatMap((units) => (min < units && units < max ? [units, units, units - 1, units + 1] : []));
  const drawn =
    near.length > 0
      ? fc.oneof(
          { arbitrary: anywhere, weight: 3 },
          { arbitrary: fc.constantFrom(...near), weight: 1 },
        )
      : anywhere;
  return {
    values: drawn.map((units) => valueOf(within(units))),
    holds(value) {
      const { value: number, whole } = numeralOf(value) ?? {};
      const isOfKind = decimals > 0 || whole !== undefined;
      return isOfKind && number === Number((within(unitsOf(value)) / one).toFixed(decimals));
    },
    simpler(value) {
      const units = unitsOf(value);
      const whole = Math.trunc(simplest / one) * one;
      const others = [simplest, whole + one, whole - one, whole + 2 * one, -units];
      for (
        let gap = Math.trunc((units - simplest) / 2);
        Math.abs(gap) >= 1;
        gap = Math.trunc(gap / 2)
      )
        others.push(units - gap, Math.trunc((units - gap) / one) * one);
      const better = others.filter((other) => other === within(other) && order(other, units) < 0);
      return [...new Set(better)].sort(order).map(valueOf);
    },
  };
}

export function choiceRange(choices: readonly Value[]): Range {
  const written = choices.map(writeValue);
  return {
    values: fc.constantFrom(...choices),
    holds: (value) => written.includes(writeValue(value)),
    simpler: (value) => choices.slice(0, Math.max(0, written.indexOf(writeValue(value)))),
  };
}

const PLAIN_CHARACTERS = ['a', 'b', 'A', '0', '1'];

export function textRange(pattern: RegExp): Range {
  const holds = (value: Value): boolean => typeof value === 'string' && pattern.test(value);
  const plainerThan = (character: string): string[] =>
    PLAIN_CHARACTERS.includes(character)
      ? PLAIN_CHARACTERS.slice(0, PLAIN_CHARACTERS.indexOf(character))
      : PLAIN_CHARACTERS;
  return {
    values: fc.stringMatching(pattern),
    holds,
    simpler(value) {
      const characters = typeof value === 'string' ? [...value] : [];
      const text = characters.join('');
      const plainer = [...new Set(characters)].flatMap((character) =>
        plainerThan(character).flatMap((other) => [
          text.replaceAll(character, other),
          text.replace(character, other),
        ]),
      );
      return [
        ...new Set([...withFewer(characters).map((some) => some.join('')), ...plainer]),
      ].filter(holds);
    },
  };
}
