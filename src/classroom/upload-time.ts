import { once, range } from '../support/collections';

/** Brightspace writes a date as its site's language does. */
const LANGUAGES = ['en', 'fr', 'es', 'pt', 'nl', 'de'];
const CLOCK = /\s(\d{1,2})[h.:]?(\d\d)(?:\s?([ap])\.?\s?m\.?)?$/i;

const monthNames = once(() =>
  LANGUAGES.flatMap((language) => {
    const names = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return range(0, 11).map((month) => ({
      month,
      name: names.format(Date.UTC(2000, month)).toLowerCase(),
    }));
  }),
);

/**
 * A number that is greater for a later upload, from `2026-03-02-21-15-00`, `Mar 2, 2026 915 PM` or
 * `2 March, 2026 2115`. It is NaN where the month cannot be told, as in `03-02-2026`.
 */
export function timeOf(written = '0'): number {
  if (/^[\d-]+$/.test(written)) return Number(written.replaceAll('-', ''));
  const [, hour, minute, half] = CLOCK.exec(written) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const [year = NaN, month, day] = dateIn(written.replace(CLOCK, '').normalize().toLowerCase());
  return Date.UTC(year, month, day, hours, Number(minute));
}

function dateIn(text: string): number[] {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text) ?? [];
  if (year) return [Number(year), Number(month) - 1, Number(day)];
  const words = text.match(/\p{L}{3,}/gu) ?? [];
  const named = words.flatMap(
    (word) => monthNames().find(({ name }) => name.startsWith(word)) ?? [],
  );
  const numberIn = (pattern: RegExp): number => Number(pattern.exec(text)?.[0]);
  return [numberIn(/\b\d{4}\b/), named.at(-1)?.month ?? NaN, numberIn(/\b\d\d?(?!\d)/)];
}
