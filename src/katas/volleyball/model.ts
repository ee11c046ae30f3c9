import type { Instruction, Ref, Result } from '../../hosts/protocol';
import { valueOf } from '../../hosts/session';
import type { Sight, Step } from '../../scenarios/scenario';
import { itemAt, range, repeat } from '../../support/collections';
import { count, plain } from '../../support/text';
import { factsOf, type Look, type Model } from '../model';
import { pointsBetween, runsOf, tally, type Side } from '../sides';
import { awardPoints, newGame } from './driver';

const NAMES = ['Ants', 'Bees'] as const;
const OTHER_NAME = 'Cats';
const TIES = [...range(20, 32), 130];

const read = (member: string): Instruction => ['get', 'game', member];
const compareWith = (ref: Ref): Instruction => ['call', 'game', 'equals', [{ ref }]];
const STANDING = [read('isGameOver'), read('makeAnnouncement'), read('toString')];

function standingOf([over, announcement, text]: Result[]): Sight {
  const sight = factsOf({ over, announcement });
  if (text && !('missing' in text)) {
    const written = 'value' in text ? text.value : null;
    sight['text names both teams'] =
      typeof written === 'string' && NAMES.every((name) => written.includes(name));
  }
  return sight;
}

const opening: Look = {
  script: [
    newGame('game', NAMES),
    newGame('twin', NAMES),
    newGame('other home', [OTHER_NAME, NAMES[1]]),
    newGame('other away', [NAMES[0], OTHER_NAME]),
    ...['twin', 'other home', 'other away'].map(compareWith),
    ...STANDING,
  ],
  see(results) {
    const [twin, home, away] = results.slice(4);
    valueOf(itemAt(results, 0));
    return {
      ...standingOf(results.slice(7)),
      ...factsOf({
        'equals its twin': twin,
        'equals another home team': home,
        'equals another away team': away,
      }),
    };
  },
};

/** A twin game follows one point behind, so each point tries `equals` both ways. */
function play(side: Side): Look {
  return {
    script: [
      read('toString'),
      awardPoints('game', [side]),
      compareWith('twin'),
      awardPoints('twin', [side]),
      compareWith('twin'),
      ...STANDING,
    ],
    see(results) {
      const [textBefore, awarded, before, , twin] = results;
      if (awarded && 'missing' in awarded) valueOf(awarded);
      if (awarded && 'threw' in awarded) return factsOf({ over: awarded });
      const sight = {
        ...standingOf(results.slice(5)),
        ...factsOf({ 'equals its twin': twin, 'equals the score before': before }),
      };
      if (!textBefore || 'missing' in textBefore) return sight;
      return {
        ...sight,
        'text changed': JSON.stringify(textBefore) !== JSON.stringify(results.at(-1)),
      };
    },
  };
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
  describeMove: (side) => `point to ${NAMES[side - 1]}`,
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
