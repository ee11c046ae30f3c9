import type { Step } from '../../scenarios/scenario';
import { itemAt, range } from '../../support/collections';
import { count, plain } from '../../support/text';
import { factsOf, lookAt, type Model } from '../model';
import { pointsBetween, runsOf, tally, type Side } from '../sides';
import { newGame, READ_SCORE, winBall } from './driver';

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

export const model: Model<Side> = {
  opening: lookAt({ ...newGame(NAMES), score: READ_SCORE }, ({ score }) => factsOf({ score })),
  play: (side) =>
    lookAt({ ball: winBall(side), score: READ_SCORE }, ({ ball, score }) =>
      factsOf({ score: 'threw' in ball ? ball : score }),
    ),
  describeMove: (side) => `ball to player ${side}`,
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
  scenario(balls, sights) {
    const played = runsOf(balls).map(([side, run]): Step => ({
      keyword: 'When',
      text: `${NAMES[side - 1]} wins ${count(run, 'point')}`,
    }));
    return {
      steps: [
        { keyword: 'Given', text: `a new game between ${NAMES.join(' and ')}` },
        ...played,
        { keyword: 'Then', text: `the score is ${plain(itemAt(sights, -1).score)}` },
      ],
    };
  },
};
