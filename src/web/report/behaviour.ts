import { hasRun, type Standing } from '../../commands/compare/standings';
import { groupBy } from '../../support/collections';

/** Implementations that ran, grouped by giving the same answers everywhere. */
export function behaviourGroups(standings: readonly Standing[]): [Standing, ...Standing[]][] {
  const behaviourOf = ({ column }: Standing): string =>
    JSON.stringify([
      column?.verdicts,
      column?.findings.map(({ moves, mistake, difference }) => [
        moves,
        mistake,
        withoutPlaces(difference),
      ]),
      Object.values(column?.failures ?? {}).map((seen) =>
        typeof seen === 'string' ? withoutPlaces(seen) : { ...seen, note: undefined },
      ),
    ]);
  return [
    ...groupBy(
      standings.filter(({ column }) => column && hasRun(column)),
      behaviourOf,
    ).values(),
  ];
}

/** The same exception is the same answer, wherever it is thrown. */
const withoutPlaces = (text: string): string => text.replace(/ \([^\s()]+:\d+\)/g, '');
