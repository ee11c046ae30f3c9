import { groupBy, itemAt, range } from '../../../../support/collections';
import type { Probe } from '../../../gameplay';
import type { HouseRules } from '../domain/house-rules';
import { BIN_COUNT, opponentOf, ROWS, STORES } from '../domain/layout';
import { extentOf, reachOf, roughKindOf } from './goals';
import { BoardPosition } from './position';
import { searchEvents } from './search';

const RANDOM_GAMES = 40;
const CHANCE_OF_ILLEGAL_MOVE = 0.03;

export function probesFor(rules: HouseRules): Probe<number>[] {
  const events = searchEvents(rules);
  const legal = [...events].map(([name, position]) => ({ name, moves: position.moves }));
  const start = BoardPosition.start(rules);
  const situations = groupBy([start, ...events.values()], situationOf);
  const illegal = [...situations].flatMap(([situation, [position]]) =>
    illegalProbes(position, situation),
  );
  const everyOpening = range(-1, BIN_COUNT).flatMap((bin) =>
    [[], start.legalMoves().slice(-1)].map((first) => ({
      name: `bin ${bin} as move ${first.length + 1}`,
      moves: [...first, bin],
    })),
  );
  const afterEndings = [...events]
    .filter(([, position]) => position.isGameOver())
    .map(([name, { moves, unswept }]) => ({
      name: `a move after ${name}`,
      // Code that plays on is likeliest to take a bin that still had stones.
      moves: [...moves, [...ROWS[1], ...ROWS[2]].find((bin) => unswept[bin] !== 0) ?? 0],
    }));
  return [...legal, ...afterEndings, ...detours(rules), ...illegal, ...everyOpening];
}

const AVOIDED: Record<string, (position: BoardPosition) => boolean> = {
  'ending in an empty bin': ({ landing }) => /capture|bin with nothing/.test(landing),
  'an extra move': ({ landing }) => landing === 'in the store',
  'going round': (position) => reachOf(position) >= 2,
};

/** Games that avoid one common event, so that a fault in it cannot hide another fault behind it. */
function detours(rules: HouseRules): Probe<number>[] {
  return Object.entries(AVOIDED).flatMap(([avoided, isAvoided]) => {
    const events = searchEvents(rules, {
      width: 15,
      allows: (position) => !isAvoided(position),
      goalsOf: (position) => [
        `player ${position.player} ends ${position.landing === 'in the store' ? 'in the store' : 'in a row'} (${extentOf(position)}), without ${avoided} before`,
      ],
    });
    return [...events].map(([name, position]) => ({
      name,
      moves: [...position.moves, ...(position.isGameOver() ? [0, BIN_COUNT] : [])],
    }));
  });
}

/** The kinds of position in which each illegal move is tried. */
function situationOf(position: BoardPosition): string {
  const { parent, player, landing, mover, bins } = position;
  if (!parent) return 'at the start';
  if (position.isGameOver()) return `after player ${player} ended the game ${landing}`;
  const stores = bins[STORES[mover]] === 0 ? 'an empty store' : 'stones in store';
  const gaps = position.legalMoves().length < ROWS[mover].length ? 'an empty bin' : 'no empty bin';
  const last =
    landing === 'in the store'
      ? 'an extra move'
      : landing === 'in a capture'
        ? 'a capture'
        : 'a move';
  return `for player ${mover} after ${last}, with ${stores} and ${gaps}`;
}

/** Each illegal move, and then a legal one, which shows whether the refusal changed anything. */
function illegalProbes(position: BoardPosition, situation: string): Probe<number>[] {
  const { mover, bins } = position;
  const other = opponentOf(mover);
  const candidates = {
    'a negative bin': ROWS[mover].map((bin) => bin - BIN_COUNT).at(-1),
    'bin 14': BIN_COUNT,
    'their store': STORES[mover],
    'the other store': STORES[other],
    'an empty bin': ROWS[mover].find((bin) => bins[bin] === 0),
    'a bin of the other row': ROWS[other].find((bin) => bins[bin] !== 0),
    'an empty bin of the other row': ROWS[other].find((bin) => bins[bin] === 0),
  };
  const next = position.legalMoves().slice(0, 1);
  return Object.entries(candidates).flatMap(([kind, bin]) =>
    bin === undefined
      ? []
      : [{ name: `${kind} ${situation}`, moves: [...position.moves, bin, ...next] }],
  );
}

/** Whole games that mostly take the kind of move which has come up least so far. */
export function steeredGames(rules: HouseRules, random: () => number): number[][] {
  const timesSeen = new Map<number, number>();
  const familiarity = (position: BoardPosition): number =>
    (timesSeen.get(roughKindOf(position)) ?? 0) + 2 * random();
  return range(1, RANDOM_GAMES).map(() => {
    const moves: number[] = [];
    let position = BoardPosition.start(rules);
    while (!position.isGameOver()) {
      const from = position;
      const stray = Math.floor(random() * (BIN_COUNT + 8)) - 4;
      if (random() < CHANCE_OF_ILLEGAL_MOVE && !from.legalMoves().includes(stray))
        moves.push(stray);
      const choices = from
        .legalMoves()
        .map((bin) => from.after(bin))
        .map((next) => ({ next, rank: familiarity(next) }));
      position = itemAt(
        choices.sort((a, b) => a.rank - b.rank),
        0,
      ).next;
      timesSeen.set(roughKindOf(position), (timesSeen.get(roughKindOf(position)) ?? 0) + 1);
      moves.push(position.origin);
    }
    return [...moves, Math.floor(random() * BIN_COUNT)];
  });
}
