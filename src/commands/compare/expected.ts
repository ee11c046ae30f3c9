import type { Games } from '../../judge/games/games';
import { shown } from '../../judge/games/telling';
import type { Kata } from '../../katas/kata';
import { itemAt } from '../../support/collections';
import type { Case, Comparison } from './comparison';

/** How the reference plays these cases, by index, so that a page can replay them with no kata of its own. */
export async function expectedOf(
  cases: readonly (Case & { index: number })[],
  { gameplay }: Kata,
  games: Games,
): Promise<NonNullable<Comparison['expected']>> {
  const played = await games.of(cases.map(({ moves }) => moves ?? []));
  const entries = cases.map(({ index }, at) => {
    const { moves, expected } = itemAt(played, at);
    return [
      index,
      {
        labels: moves.map((move) => gameplay.label(move)),
        trace: expected.map((seen) => shown(gameplay, { observed: seen })),
      },
    ] as const;
  });
  const { picture } = gameplay;
  return {
    picture: picture && {
      observable: picture.observable,
      unit: picture.unit,
      cells: picture.cells,
    },
    unit: gameplay.terms.move,
    names: gameplay.names,
    games: Object.fromEntries(entries),
  };
}
