import { PLAIN_DIALECT, type Literals } from '../../../model/dialect';
import type { Value } from '../../../model/value';
import { unseenBetween } from '../../../support/differences';
import { indent, shorten } from '../../../support/text';
import type { Mismatch } from './compare';
import { writeIn, writeValue } from './write';

const SEEN_AT_A_GLANCE = 40;
const LONGEST_SHOWN = 300;
const CONTEXT = 30;

export function areSeenAtAGlance(...values: Value[]): boolean {
  return values.every((value) => writeValue(value).length <= SEEN_AT_A_GLANCE);
}

/** Expected above actual, and for large values the place at which they first differ. */
export function contrastValues(
  expected: Value,
  actual: Value,
  mismatch: Mismatch,
  literals: Literals = PLAIN_DIALECT,
): string {
  const isLarge = !areSeenAtAGlance(expected, actual);
  const isBlock = [expected, actual].some(
    (value) => typeof value === 'string' && value.includes('\n'),
  );
  const show = (value: Value): string =>
    isBlock && typeof value === 'string'
      ? `\n${indent(shorten(value, 5 * LONGEST_SHOWN), 4)}`
      : ` ${shorten(writeIn(literals, value), LONGEST_SHOWN)}`;
  const whole = `  expected:${show(expected)}\n  actual:  ${show(actual)}`.replace(
    / +\n {4}/,
    '\n    ',
  );
  const needsPlace = isLarge || isBlock || mismatch.remark !== undefined;
  const [wanted, given] = [mismatch.expected, mismatch.actual];
  const unseen =
    typeof wanted === 'string' && typeof given === 'string' && unseenBetween(wanted, given);
  return [
    whole,
    ...(needsPlace ? place(mismatch, literals) : []),
    ...(unseen ? [unseen] : []),
  ].join('\n');
}

function place({ path, expected, actual, remark }: Mismatch, literals: Literals): string[] {
  const where = path === '' ? '' : ` at ${shorten(path, 200)}`;
  if (remark !== undefined)
    return [`${path === '' ? '' : `They first differ${where}. `}${shorten(remark, 300)}`];
  const inText =
    typeof expected === 'string' && typeof actual === 'string' && placeInText(expected, actual);
  if (!inText && path === '') return [];
  const [wanted, given] = (inText ? inText.parts : [expected, actual]).map((part) =>
    shorten(writeIn(literals, part), LONGEST_SHOWN),
  );
  return [
    `They first differ${where}${inText ? inText.where : ''}:`,
    `  expected: ${wanted}`,
    `  actual:   ${given}`,
  ];
}

/** The parts are quoted when they are shown, so that white space can be seen. */
function placeInText(expected: string, actual: string): { where: string; parts: string[] } {
  let at = 0;
  while (at < expected.length && expected[at] === actual[at]) at++;
  const above = expected.slice(0, at).split('\n');
  const column = above.at(-1)?.length ?? 0;
  const around = (text: string): string => {
    const lineEnd = text.indexOf('\n', at) + 1 || text.length;
    return text.slice(at - Math.min(column, CONTEXT), Math.min(lineEnd, at + CONTEXT));
  };
  return {
    where: ` in line ${above.length}, column ${column + 1}`,
    parts: [expected, actual].map(around),
  };
}
