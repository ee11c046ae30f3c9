import { faultsOf, notesOf, type Standing } from '../../commands/compare/standings';
import { percentOf } from '../../judge/marks';
import { VERDICTS } from '../../model/verdict';

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const hasWords = (text: string, query = ''): boolean =>
  plain(text).includes(plain(query.trim()));

/** All that the report shows of someone's code, outside a replay. */
export function wordsOn(student: Standing): string {
  const { name, column } = student;
  const verdicts = VERDICTS.filter(
    (verdict) => verdict !== 'passed' && column?.verdicts.includes(verdict.charAt(0)),
  );
  const titles = column?.findings.map(({ title }) => title) ?? [];
  return [
    name,
    ...faultsOf(student),
    `${percentOf(student.score)}%`,
    ...titles,
    ...notesOf(student),
    ...verdicts,
  ].join('\n');
}
