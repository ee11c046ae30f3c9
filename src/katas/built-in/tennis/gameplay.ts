import { range } from '../../../support/collections';
import { count, plain } from '../../../support/text';
import { asGame } from '../game';
import { alsoAsOwn, isWonAt, pointsBetween, runsOf, scoresIn, tally, type Side } from '../sides';
import { POINTS_TO_WIN, type TennisDriver } from './driver';

/** Not the assignment's Victor and Sarah, whom a solution may have hard-coded. */
const NAMES = ['Ana', 'Ben'] as const;
const EVERY_ORDER_UP_TO = 8;
/** The last is past the small numbers that Java and Python happen to compare by identity. */
const DEUCES = [...range(4, 20), 260];

const isWon = (score: readonly [number, number]): boolean => isWonAt(POINTS_TO_WIN, score);

function eventsAt(score: readonly [number, number]): string[] {
  const [low, high] = [Math.min(...score), Math.max(...score)];
  if (low < 3 && !isWon(score))
    return [
      'scores before deuce',
      low === high ? 'level scores before deuce' : 'leads before deuce',
    ];
  const stage = isWon(score) ? 'wins' : low === high ? 'deuces' : 'advantages';
  const leader = `player ${score[0] === high ? 1 : 2}`;
  const special = isWon(score)
    ? `wins ${low < 3 ? 'before' : 'after'} deuce`
    : `${high === 3 || (high === 4 && low === 3) ? 'first' : 'later'} ${stage}`;
  return [
    ...(low === high ? [stage, special] : alsoAsOwn([stage, special], leader)),
    ...(low >= 3 ? ['scores from deuce on'] : []),
    ...(low === high ? [] : ["calls with a player's name"]),
  ];
}

function everyOrder(balls: Side[]): Side[][] {
  if (isWon(tally(balls)) || balls.length === EVERY_ORDER_UP_TO) return [balls];
  return [...everyOrder([...balls, 1]), ...everyOrder([...balls, 2])];
}

export const gameplay = asGame<TennisDriver, Side>({
  opening: `a new game between ${NAMES.join(' and ')}`,
  names: NAMES,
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
  events: (balls) => scoresIn(balls).map(eventsAt),
  situation: (balls) => `${tally(balls).join('-')} in points, between ${NAMES.join(' and ')}`,
});
