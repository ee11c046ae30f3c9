import { range, repeat } from '../../support/collections';
import { count, plain } from '../../support/text';
import type { Gameplay, Observable } from '../gameplay';
import { pointsBetween, runsOf, tally, type Side } from '../sides';
import type { Score, VolleyballDriver } from './driver';

const NAMES = ['Ants', 'Bees'] as const;
const TIES = [...range(20, 32), 130];

/** The score of a game to compare with, or undefined where there is none at this point. */
type Rival = (points: readonly Side[]) => Score | undefined;

const before: Rival = (points) => (points.length > 0 ? tally(points.slice(0, -1)) : undefined);
const atStart =
  (score: Score): Rival =>
  (points) =>
    points.length === 0 ? score : undefined;

function equality(
  names: readonly [string, string],
  rival: Rival,
): Observable<VolleyballDriver, Side> {
  return {
    read(game) {
      const score = rival(game.moves ?? []);
      return score && game.equalsGame(names, score);
    },
    check: (isEqual, points) =>
      `the game ${isEqual ? 'is' : 'is not'} equal to one between ${names.join(' and ')} at ${rival(points)?.join('-')}`,
    isOptional: true,
  };
}

export const gameplay: Gameplay<VolleyballDriver, Side> = {
  opening: `a volleyball game between ${NAMES.join(' and ')}`,
  play(points) {
    const runs = runsOf(points);
    const award = ([side, run]: [Side, number]): string =>
      `${count(run, 'point')} ${run === 1 ? 'goes' : 'go'} to ${NAMES[side - 1]}`;
    if (runs.length <= 3) return runs.map(award);
    return [
      `play has reached ${before(points)?.join('-')}`,
      ...runsOf(points.slice(-1)).map(award),
    ];
  },
  label: (side) => `point to the ${side === 1 ? 'home' : 'away'} team`,
  observables: {
    over: {
      read: (game) => game.read('isGameOver'),
      check: (isOver) => `the game ${isOver ? 'is' : 'is not'} over`,
    },
    announcement: {
      read: (game) => game.read('makeAnnouncement'),
      check: (text) => `the announcement is "${plain(text)}"`,
    },
    'text names both teams': {
      read: async (game) => game.namesBothTeams(await game.read('toString')),
      check: () => "the game's text names both teams",
      isOptional: true,
    },
    'equals its twin': equality(NAMES, tally),
    'equals the score before': equality(NAMES, before),
    'equals another home team': equality(['Cats', NAMES[1]], atStart([0, 0])),
    'equals another away team': equality([NAMES[0], 'Cats'], atStart([0, 0])),
    'equals a game at 1-1': equality(NAMES, atStart([1, 1])),
    'text changed': {
      read(game) {
        const score = before(game.moves ?? []);
        return score && game.textDiffersFromThatAt(score);
      },
      check: (_, points) => `the game's text differs from that at ${before(points)?.join('-')}`,
      isOptional: true,
    },
  },
  probes() {
    const winsBy = (winner: Side, loser: Side): Side[][] => [
      ...range(0, 19).map((lost) => [...repeat(loser, lost), ...repeat(winner, 21)]),
      ...TIES.map((level) => [...pointsBetween([], [level, level]), winner, winner]),
    ];
    return [...winsBy(1, 2), ...winsBy(2, 1)].map((moves) => ({
      name: tally(moves).join('-'),
      moves,
    }));
  },
};
