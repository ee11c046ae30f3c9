import {
  describeMark,
  ownFaultTitles,
  notesOf,
  type Standing,
} from '../../commands/compare/standings';
import { VERDICTS } from '../../model/verdict';

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const hasWords = (text: string, query = ''): boolean =>
  plain(text).includes(plain(query.trim()));

/** A percentage finds just that mark. Other words are looked for in all that the report shows of someone's code. */
export function isFoundBy(student: Standing, query = ''): boolean {
  const [, percent] = /^([\d.]+) ?%$/.exec(query.trim()) ?? [];
  if (percent !== undefined) return describeMark(student) === `${Number(percent)}%`;
  const { name, column, faults } = student;
  const verdicts = VERDICTS.filter(
    (verdict) => verdict !== 'passed' && column?.verdicts.includes(verdict.charAt(0)),
  );
  const titles = column?.findings.map(({ title }) => title) ?? [];
  const words = [
    name,
    describeMark(student),
    ...faults,
    ...ownFaultTitles(student),
    ...titles,
    ...notesOf(student),
    ...verdicts,
  ];
  return hasWords(words.join('\n'), query);
}
