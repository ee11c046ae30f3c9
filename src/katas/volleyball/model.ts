import type { Instruction, Ref, Result } from '../../hosts/protocol';
import type { Sight, Step } from '../../scenarios/scenario';
import { itemAt, range, repeat } from '../../support/collections';
import { count, plain } from '../../support/text';
import { factsOf, lookAt, type Look, type Model } from '../model';
import { pointsBetween, runsOf, tally, type Side } from '../sides';
import { awardPoints, newGame } from './driver';

const NAMES = ['Ants', 'Bees'] as const;
const OTHER_NAME = 'Cats';
const TIES = [...range(20, 32), 130];

const read = (member: string): Instruction => ['get', 'game', member];
const compareWith = (ref: Ref): Instruction => ['call', 'game', 'equals', [{ ref }]];
const STANDING = {
  over: read('isGameOver'),
  announcement: read('makeAnnouncement'),
  text: read('toString'),
};

function standingOf({ over, announcement, text }: Record<keyof typeof STANDING, Result>): Sight {
  const sight = factsOf({ over, announcement });
  if ('missing' in text) return sight;
  const written = 'value' in text ? text.value : null;
  const namesBoth = typeof written === 'string' && NAMES.every((name) => written.includes(name));
  return { ...sight, 'text names both teams': namesBoth };
}

const opening = lookAt(
  {
    game: newGame('game', NAMES),
    twin: newGame('twin', NAMES),
    otherHome: newGame('other home', [OTHER_NAME, NAMES[1]]),
    otherAway: newGame('other away', [NAMES[0], OTHER_NAME]),
    level: newGame('level', NAMES),
    levelPoints: awardPoints('level', [1, 2]),
    equalsLevel: compareWith('level'),
    equalsTwin: compareWith('twin'),
    equalsOtherHome: compareWith('other home'),
    equalsOtherAway: compareWith('other away'),
    ...STANDING,
  },
  (results) => ({
    ...standingOf(results),
    ...factsOf({
      'equals its twin': results.equalsTwin,
      'equals another home team': results.equalsOtherHome,
      'equals another away team': results.equalsOtherAway,
      'equals a game at 1-1': results.equalsLevel,
    }),
  }),
  ['equalsTwin', 'equalsOtherHome', 'equalsOtherAway', 'equalsLevel', 'text'],
);

/** A twin game follows one point behind, so each point tries `equals` both ways. */
function play(side: Side): Look {
  return lookAt(
    {
      textBefore: read('toString'),
      point: awardPoints('game', [side]),
      equalsBefore: compareWith('twin'),
      twinsPoint: awardPoints('twin', [side]),
      equalsTwin: compareWith('twin'),
      ...STANDING,
    },
    ({ textBefore, point, equalsBefore, equalsTwin, ...standing }) => {
      if ('threw' in point) return factsOf({ over: point });
      const hasChanged = JSON.stringify(textBefore) !== JSON.stringify(standing.text);
      return {
        ...standingOf(standing),
        ...factsOf({ 'equals its twin': equalsTwin, 'equals the score before': equalsBefore }),
        ...('missing' in textBefore ? {} : { 'text changed': hasChanged }),
      };
    },
    ['textBefore', 'equalsBefore', 'equalsTwin', 'text'],
  );
}

function checks(points: Side[], sight: Sight): Step[] {
  const equality = (is: string, names: readonly string[], score: number[]): string =>
    `the game ${is} equal to one between ${names.join(' and ')} at ${score.join('-')}`;
  const unequal =
    points.length > 0
      ? [equality('is not', NAMES, tally(points.slice(0, -1)))]
      : [
          equality('is not', [OTHER_NAME, NAMES[1]], [0, 0]),
          equality('is not', [NAMES[0], OTHER_NAME], [0, 0]),
          equality('is not', NAMES, [1, 1]),
        ];
  return [
    `the game ${sight.over ? 'is' : 'is not'} over`,
    `the announcement is "${plain(sight.announcement)}"`,
    "the game's text names both teams",
    equality('is', NAMES, tally(points)),
    ...unequal,
  ].map((text) => ({ keyword: 'Then', text }));
}

export const model: Model<Side> = {
  opening,
  play,
  describeMove: (side) => `point to the ${side === 1 ? 'home' : 'away'} team`,
  probes() {
    const wins = (
      [
        [1, 2],
        [2, 1],
      ] as const
    ).flatMap(([winner, loser]) => [
      ...range(0, 19).map((lost) => [...repeat(loser, lost), ...repeat(winner, 21)]),
      ...TIES.map((level) => [...pointsBetween([], [level, level]), winner, winner]),
    ]);
    return wins.map((moves) => ({ name: tally(moves).join('-'), moves }));
  },
  scenario(points, sights) {
    const earlier = points.slice(0, -1);
    const runs = runsOf(earlier);
    const reaching =
      runs.length > 2
        ? [`play has reached ${tally(earlier).join('-')}`]
        : runs.map(
            ([side, run]) =>
              `${count(run, 'point')} ${run === 1 ? 'goes' : 'go'} to ${NAMES[side - 1]}`,
          );
    const last = points
      .slice(-1)
      .map((side) => `the game's text changes when a point goes to ${NAMES[side - 1]}`);
    return {
      steps: [
        { keyword: 'Given', text: `a volleyball game between ${NAMES.join(' and ')}` },
        ...reaching.map((text): Step => ({ keyword: 'When', text })),
        ...last.map((text): Step => ({ keyword: 'Then', text })),
        ...checks(points, itemAt(sights, -1)),
      ],
    };
  },
};
