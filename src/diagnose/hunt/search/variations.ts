import type { Exploring } from '../../../katas/gameplay';
import { repeat } from '../../../support/collections';
import type { Json } from '../../../support/json';
import { pickWith } from '../../../support/random';

const LONGEST = 250;
const MOST_REPEATS = 40;

/** A scenario like this one, which may bring a comparison in its last move nearer to a tie. `excess` is the gap. */
export function variationOf(
  moves: readonly Json[],
  excess: number,
  exploring: Exploring<Json>,
  random: () => number,
): Json[] {
  const pick = pickWith(random);
  const last = moves.length - 1;
  const somewhere = (): number =>
    random() < 0.4 ? last : Math.max(0, last - Math.floor(random() ** 2 * moves.length));
  const varied = (amount?: number) => (): Json[] => {
    const at = somewhere();
    return moves.with(at, exploring.varied(moves[at] ?? null, random, amount));
  };
  // The comparison may be in the last move, or in what is read after it.
  const inserted = (added: Json[]): Json[] => moves.toSpliced(pick([last, last + 1]), 0, ...added);
  const repeated = (times: number) => (): Json[] => {
    const at = somewhere();
    return inserted(
      repeat(moves.slice(Math.max(0, at - pick([0, 0, 0, 1, 2])), at + 1), times).flat(),
    );
  };
  const ofValues = [
    varied(excess),
    varied(-excess),
    varied(pick([excess, -excess]) / pick([1, 2])),
    varied(),
  ];
  const ofMoves = [
    repeated(Math.min(MOST_REPEATS, Math.ceil(Math.abs(excess)))),
    repeated(pick([1, 1, 2, 4, 8])),
    repeated(1),
    () => inserted(exploring.further(moves, pick([1, 2, 4]), random)),
    () => moves.toSpliced(somewhere(), 1),
  ];
  return moves.length === 0
    ? []
    : pick(exploring.hasState ? [...ofValues, ...ofMoves] : ofValues)().slice(0, LONGEST);
}
