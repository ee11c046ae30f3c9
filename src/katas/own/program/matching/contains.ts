import { comparisonFor, inLowerCase, Tokens, type Leniency } from './tokens';

const IN_A_WORD = /[\p{L}\p{M}\d]/u;

/** Whether the text has this, as whole words and numbers: "6 is" is not in "16 is", "-6 is" or "1.6 is". */
export function contains(text: string, wanted: string, leniency: Leniency): boolean {
  const [whole, part] = [text, wanted].map((one) => ({
    text: one.replace(/[^\S\n]+$/gm, ''),
    optional: [],
  }));
  if (!whole || !part) return false;
  const comparison = comparisonFor(part, leniency);
  const [among, sought] = [new Tokens(whole, comparison), new Tokens(part, comparison)];
  const { length } = sought.all;
  for (let first = 0; first + length <= among.all.length; first++) {
    let matched = 0;
    while (
      matched < length &&
      comparison.areAlike(sought.all[matched] ?? '', among.all[first + matched] ?? '')
    )
      matched++;
    if (matched < length) continue;
    const last = first + length - 1;
    const end = among.offsetOf(last) + (among.all[last]?.length ?? 0);
    if (standsAlone(whole.text, among.offsetOf(first), end)) return true;
  }
  return false;
}

function standsAlone(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
  const [first = '', last = ''] = [text[start], text[end - 1]];
  const joinsBefore =
    (IN_A_WORD.test(first) && IN_A_WORD.test(before.slice(-1))) ||
    (/\d/.test(first) && /(^|[^\p{L}\d])-$|\d\.$/u.test(before));
  const joinsAfter =
    (IN_A_WORD.test(last) && IN_A_WORD.test(after.charAt(0))) ||
    (/\d/.test(last) && /^\.\d/.test(after));
  return !joinsBefore && !joinsAfter;
}

/** For a prompt or the error output, where any part will do. */
export function includes(text: string, wanted: string, { ignore }: Leniency): boolean {
  const [whole = '', part = ''] = [text, wanted.trim()]
    .map((one) => (ignore.includes('case') ? inLowerCase(one) : one))
    .map((one) => (ignore.includes('spacing') ? one.replace(/\s/g, '') : one));
  return whole.includes(part);
}
