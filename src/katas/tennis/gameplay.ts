import { range } from '../../support/collections';
import { count, plain } from '../../support/text';
import type { Gameplay } from '../gameplay';
import { pointsBetween, runsOf, tally, type Side } from '../sides';
import type { TennisDriver } from './driver';

/** Not the assignment's Victor and Sarah, whom a solution may have hard-coded. */
const NAMES = ['Ana', 'Ben'] as const;
const EVERY_ORDER_UP_TO = 8;
/** The last is past the small numbers that Java and Python happen to compare by identity. */
const DEUCES = [...range(4, 20), 260];

function phaseOf(balls: readonly Side[]): string {
  const [first, second] = tally(balls);
  if (Math.max(first, second) >= 4 && Math.abs(first - second) >= 2) return 'a win';
  return Math.min(first, second) >= 3 ? 'deuce or advantage' : 'the first points';
}

function everyOrder(balls: Side[]): Side[][] {
  if (phaseOf(balls) === 'a win' || balls.length === EVERY_ORDER_UP_TO) return [balls];
  return [...everyOrder([...balls, 1]), ...everyOrder([...balls, 2])];
}

export const gameplay: Gameplay<TennisDriver, Side> = {
  opening: `a new game between ${NAMES.join(' and ')}`,
  play: (balls) =>
    runsOf(balls).map(([side, run]) => `${NAMES[side - 1]} wins ${count(run, 'point')}`),
  label: (side) => `ball to player ${side}`,
  observables: {
    score: { read: (game) => game.score(), check: (score) => `the score is ${plain(score)}` },
  },
  probes() {
    const overtime = DEUCES.flatMap((level) =>
      ([1, 2] as const).map((side) => [...pointsBetween([], [level, level]), side, side]),
    );
    return [...everyOrder([]), ...overtime].map((moves) => ({
      name: tally(moves).join('-'),
      moves,
    }));
  },
  traits: (balls) => [phaseOf(balls)],
};
