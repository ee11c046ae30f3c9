import { is, type Value } from '../../../model/value';

/** How far a number may be from the expected one: so much, or such a share of the expected one. */
export interface Tolerance {
  readonly amount: number;
  readonly isShare: boolean;
}

/** Without a tolerance, no two numbers of 64 bits match that differ by more than this share. */
const MOST_SHARE = 1e-6;
/** Within that, a difference below a tenth of a cent is always put down to rounding. */
const NEGLIGIBLE = 0.001;
/** What many roundings can add up to, as a share. A float that is whole may have been cut, and gets less. */
const ROUNDING = { double: 1e-12, float: 2 ** -18, wholeFloat: 2 ** -21 };
/** No share of zero allows anything, so what cancels out is given this much. */
export const NEARLY_ZERO = { double: 1e-9, float: 1e-6 };
/** A whole number is never matched by one that is a quarter off, however large it is. */
const MOST_FROM_WHOLE = 0.24;

interface Numeral {
  readonly text: string;
  readonly value: number;
  /** Undefined for a decimal, even one such as 2.0. */
  readonly whole?: bigint;
  readonly isFloat: boolean;
}

export function numeralOf(value: Value): Numeral | undefined {
  if (typeof value === 'number') {
    const whole = Number.isSafeInteger(value) ? BigInt(value) : undefined;
    return { text: String(value), value, whole, isFloat: false };
  }
  const text = is('number', value) ? value.number : is('float', value) ? value.float : undefined;
  if (text === undefined) return undefined;
  const whole = /^-?\d+$/.test(text) ? BigInt(text) : undefined;
  return { text, value: Number(text), whole, isFloat: is('float', value) };
}

export function areClose(expected: Numeral, actual: Numeral, tolerance?: Tolerance): boolean {
  const exactly =
    actual.whole ?? (Number.isInteger(actual.value) ? BigInt(actual.value) : undefined);
  if (expected.whole !== undefined && exactly !== undefined) {
    const distance = Math.abs(Number(expected.whole - exactly));
    return (
      distance === 0 || (tolerance !== undefined && distance <= allowedBy(tolerance, expected))
    );
  }
  if (!Number.isFinite(expected.value) || !Number.isFinite(actual.value))
    return expected.text === actual.text;
  const distance = Math.abs(expected.value - actual.value);
  if (!tolerance) return distance <= allowedByRounding(expected, actual);
  // In binary, 1.01 is a little more than 0.01 from 1.
  return distance <= allowedBy(tolerance, expected) + 4 * Number.EPSILON * Math.abs(actual.value);
}

function allowedBy({ amount, isShare }: Tolerance, { value }: Numeral): number {
  if (!isShare) return amount;
  return value === 0 ? NEARLY_ZERO.double : amount * Math.min(Math.abs(value), Number.MAX_VALUE);
}

function allowedByRounding(expected: Numeral, actual: Numeral): number {
  const precision = expected.isFloat || actual.isFloat ? 'float' : 'double';
  if (expected.value === 0) return NEARLY_ZERO[precision];
  const size = Math.max(Math.abs(expected.value), Math.abs(actual.value));
  const isCut = precision === 'float' && Number.isInteger(actual.value);
  const share = ROUNDING[isCut ? 'wholeFloat' : precision];
  const rounding = Math.max(NEGLIGIBLE, share * size);
  return Math.min(
    Math.max(MOST_SHARE, share) * size,
    expected.whole === undefined
      ? Math.max(rounding, unitOfLastDigit(expected.text) / 2)
      : Math.min(rounding, MOST_FROM_WHOLE),
  );
}

/** 0.01 for `2.54`, and 1000 for `1.2e4`. */
function unitOfLastDigit(text: string): number {
  const [, decimals = '', exponent = '0'] = /(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
  return 10 ** (Number(exponent) - decimals.length);
}
