import { indent, shorten, show } from './text';

const NAMES: Record<string, string> = {
  ' ': 'a space',
  '\t': 'a tab',
  '\n': 'a line break',
  '\r': 'a carriage return',
  '\u00a0': 'a no-break space',
};

/** Two values, one above the other. */
export function expectedAndActual(expected: unknown, actual: unknown): string {
  const lines = [`  expected:${showWhole(expected)}`, `  actual:  ${showWhole(actual)}`];
  const areTexts = typeof expected === 'string' && typeof actual === 'string';
  const unseen = areTexts
    ? unseenBetween(expected, actual)
    : unseenBetween(show(expected), show(actual));
  return [...lines, ...(unseen ? [unseen] : [])].join('\n');
}

export function showWhole(value: unknown): string {
  const isBlock = typeof value === 'string' && value.trim().includes('\n');
  return isBlock ? `\n${indent(shorten(value, 5_000).trimEnd(), 4)}` : ` ${show(value)}`;
}

/** Names the first difference between two texts, if the eye could miss it. */
export function unseenBetween(expected: string, actual: string): string | undefined {
  const [wanted, given] = [[...expected], [...actual]];
  let at = 0;
  while (at < wanted.length && wanted[at] === given[at]) at++;
  const mayBeTwins =
    wanted.length === given.length && /[^\0-\x7f]/.test(`${wanted[at]}${given[at]}`);
  if (expected === actual || !(mayBeTwins || asSeen(expected) === asSeen(actual))) return undefined;
  const before = wanted.slice(Math.max(0, at - 20), at).join('');
  const place = at === 0 ? 'At the start' : `After ${JSON.stringify(before)}`;
  return `${place} there should be ${nameOf(wanted[at])}, but there is ${nameOf(given[at])}.`;
}

function asSeen(text: string): string {
  return text.normalize('NFKD').replace(/[\s\p{Cf}\p{Cc}\p{M}]/gu, '');
}

function nameOf(character: string | undefined): string {
  if (character === undefined) return 'nothing more';
  if (/^[!-~]$/.test(character)) return `"${character}"`;
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return (
    NAMES[character] ??
    (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `"${character}" (${code})` : code)
  );
}
