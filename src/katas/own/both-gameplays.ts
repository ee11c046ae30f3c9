import type { Json } from '../../support/json';
import type { Gameplay, Tried } from '../gameplay';
import type { OwnDriver } from './driver';

type Own = Gameplay<OwnDriver>;

const isRun = (move: Json | undefined): boolean => !Array.isArray(move);

/** For a kata with functions beside its program. A game is of one kind or the other, as its moves show. */
export function bothGameplays(calls: Own, runs: Own): Own {
  const of = (move: Json | undefined): Own => (isRun(move) ? runs : calls);
  const reviewed = (own: Own, tried: readonly Tried<Json>[]): void => {
    const some = tried.filter(({ move }) => of(move) === own);
    if (some.length > 0) own.review(some);
  };
  return {
    ...calls,
    learnFrom: (own) => [calls, runs].forEach((one) => one.learnFrom?.(own)),
    isFair: (moves) => of(moves[0]).isFair?.(moves) ?? true,
    tell: (lapse, dialect) => of(lapse.moves[0]).tell?.(lapse, dialect),
    traitsAt: (moves, expected, at) =>
      (of(moves[0]).traitsAt as NonNullable<Own['traitsAt']>)(moves, expected, at),
    get whyNoHunt() {
      return runs.whyNoHunt === undefined ? undefined : calls.whyNoHunt;
    },
    hasSlowGames: true,
    leftOut: [...calls.leftOut, ...runs.leftOut],
    observables: { ...calls.observables, ...runs.observables },
    randomGames: (rules, random) => runs.randomGames?.(rules, random) ?? [],
    review: (tried) => [calls, runs].forEach((own) => reviewed(own, tried)),
    play: (moves) => of(moves[0]).play(moves),
    canPlay: (move) => of(move).canPlay(move),
    trimmed: (move, seen) => of(move).trimmed?.(move, seen),
    whyUnwritable: (move, seen) => of(move).whyUnwritable(move, seen),
    simpler: (moves) => of(moves[0]).simpler(moves),
    label: (move) => of(move).label(move),
    write: (moves, trace) => of(moves[0]).write(moves, trace),
    events: (moves, rules) =>
      isRun(moves[0]) ? moves.map(() => ['runs of the program']) : calls.events(moves, rules),
    needsCheck: (move) => of(move).needsCheck?.(move) ?? false,
    wordingOf: (move) => of(move).wordingOf?.(move) ?? '',
  };
}
