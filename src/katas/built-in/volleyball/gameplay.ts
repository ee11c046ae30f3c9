import { range, repeat } from '../../../support/collections';
import { count, plain } from '../../../support/text';
import type { Observable } from '../../gameplay';
import { asGame } from '../game';
import { alsoAsOwn, pointsBetween, runsOf, scoresIn, tally, type Side } from '../sides';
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
  other: string,
  names: readonly [string, string],
  rival: Rival,
): Observable<VolleyballDriver, Side> {
  return {
    subject: `whether the game equals ${other}`,
    read(game) {
      const score = rival(game.moves ?? []);
      return score && game.equalsGame(names, score);
    },
    check: (isEqual, points) =>
      `the game ${isEqual ? 'is' : 'is not'} equal to one between ${names.join(' and ')} at ${rival(points)?.join('-')}`,
    isOptional: true,
  };
}

function eventsAt([home, away]: readonly [number, number]): string[] {
  const [low, high] = [Math.min(home, away), Math.max(home, away)];
  if (high < 21) return ['scores below 21'];
  if (high - low < 2) return [high === low ? 'ties from 21-21 on' : 'leads of one from 21-20 on'];
  const win = high > 21 ? 'wins past 21' : high - low === 2 ? 'wins by 21-19' : 'clear wins';
  const margin = high - low === 2 ? ['wins by two points'] : [];
  return alsoAsOwn(['wins', win, ...margin], `the ${home > away ? 'home' : 'away'} team`);
}

export const gameplay = asGame<VolleyballDriver, Side>({
  opening: `a volleyball game between ${NAMES.join(' and ')}`,
  names: NAMES,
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
      subject: 'whether the game is over',
      read: (game) => game.read('isGameOver'),
      check: (isOver) => `the game ${isOver ? 'is' : 'is not'} over`,
    },
    announcement: {
      read: (game) => game.read('makeAnnouncement'),
      check: (text) => `the announcement is "${plain(text)}"`,
    },
    'text names both teams': {
      subject: "whether the game's text names both teams",
      read: async (game) => game.namesBothTeams(await game.read('toString')),
      check: () => "the game's text names both teams",
      isOptional: true,
    },
    'equals its twin': equality('another at the same score', NAMES, tally),
    'equals the score before': equality('one that is a point behind', NAMES, before),
    'equals another home team': equality(
      'one with another home team',
      ['Cats', NAMES[1]],
      atStart([0, 0]),
    ),
    'equals another away team': equality(
      'one with another away team',
      [NAMES[0], 'Cats'],
      atStart([0, 0]),
    ),
    'equals a game at 1-1': equality('one at 1-1', NAMES, atStart([1, 1])),
    'text changed': {
      subject: "whether the game's text has changed with the score",
      read(game) {
        const score = before(game.moves ?? []);
        return score && game.textDiffersFromThatAt(score);
      },
      check: (_, points) => `the game's text differs from that at ${before(points)?.join('-')}`,
      isOptional: true,
    },
  },
  events: (points) => scoresIn(points).map(eventsAt),
  situation: (points) =>
    tally(points)
      .map((score, at) => `${NAMES[at]} ${score}`)
      .join(', '),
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
});
