import { distance } from 'fastest-levenshtein';

/** Makes `winBall`, `win_ball` and `Win Ball` the same name. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

export const sameName = (one: string, other: string): boolean =>
  looseName(one) === looseName(other);

/** The choices that `typed` could be a misspelling of, nearest first. */
export function nearest(typed: string, choices: readonly string[], tolerance = 0.4): string[] {
  const wanted = looseName(typed).slice(0, 200);
  return choices
    .map((choice) => ({ choice, edits: distance(wanted, looseName(choice)) }))
    .filter(({ choice, edits }) => edits <= tolerance * Math.max(wanted.length, choice.length))
    .sort((a, b) => a.edits - b.edits)
    .map(({ choice }) => choice);
}

/** The next step after a name that is not one of the choices. */
export function suggest(typed: string, choices: readonly string[]): string {
  const [best] = nearest(typed, choices);
  return best === undefined ? `Use one of: ${choices.join(', ')}.` : `Did you mean ${best}?`;
}

export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function shorten(text: string, length = 80): string {
  return text.length > length
    ? `${text.slice(0, length)}… (${count(text.length, 'character')})`
    : text;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function quote(text: string): string {
  return `"${shorten(text)}"`;
}

/** Any value, written so that its type shows. */
export function show(value: unknown): string {
  return shorten(JSON.stringify(value) ?? 'nothing', 2_000);
}

/** Any value, with text left unquoted. */
export function plain(value: unknown): string {
  return typeof value === 'string' ? shorten(value, 2_000) : show(value);
}

export function indent(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

/** Spells out the characters that would steer a terminal or make XML unreadable. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(
      /(?![\n\t])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, ' ');
}

export function splitLines(text: string): string[] {
  return text.split(/\r*\n|\r/);
}
