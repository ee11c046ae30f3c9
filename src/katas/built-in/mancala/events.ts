import { alsoAsOwn } from '../sides';
import type { HouseRules } from './domain/house-rules';
import { BIN_COUNT, ROWS, STORES } from './domain/layout';
import { reachOf } from './probes/goals';
import { BoardPosition, type Landing } from './probes/position';

const BY_LANDING: Record<Landing, string> = {
  'in the store': 'moves that end in the store',
  'in a full bin of their own': "moves that end in a full bin of the mover's row",
  'in a capture': 'captures',
  'in a capture with nothing opposite': 'captures with nothing opposite',
  'in an empty bin with nothing opposite': 'moves that end in an empty bin with nothing opposite',
  'in a full bin of the other row': 'moves that end in a full bin of the other row',
  'in an empty bin of the other row': 'moves that end in an empty bin of the other row',
  'in an empty bin of the other row, with nothing opposite':
    'moves that end in an empty bin of the other row',
};

/** A move is each of these, as far as it reaches. */
const BY_REACH = [
  'legal moves',
  'moves that reach the store',
  "moves that pass the opponent's store",
  'laps',
];

/** For each move, the kinds that it is of. */
export function eventsIn(moves: readonly number[], rules: HouseRules): string[][] {
  let position = BoardPosition.start(rules);
  return moves.map((bin) => {
    const mover = `player ${position.mover}`;
    if (position.isGameOver()) return ['moves after the end'];
    if (!position.legalMoves().includes(bin)) return alsoAsOwn(ofIllegal(bin, position), mover);
    position = position.after(bin);
    return alsoAsOwn(ofLegal(position), mover);
  });
}

function ofLegal(position: BoardPosition): string[] {
  const { landing } = position;
  return [
    ...BY_REACH.slice(0, reachOf(position) + 1),
    BY_LANDING[landing],
    ...(landing === 'in the store' ? [] : ['moves that end in a row']),
    ...(/capture|bin with nothing/.test(landing)
      ? ["moves that end in an empty bin of the mover's row"]
      : []),
    ...(position.isGameOver() ? ['moves that end the game'] : []),
  ];
}

function ofIllegal(bin: number, { mover }: BoardPosition): string[] {
  const kinds =
    bin < 0 || bin >= BIN_COUNT
      ? ['moves from a bin out of range', `moves from a bin ${bin < 0 ? 'below 0' : 'past 13'}`]
      : bin === STORES[mover]
        ? ['moves from the store']
        : [ROWS[mover].includes(bin) ? 'moves from an empty bin' : 'moves out of turn'];
  return ['illegal moves', ...kinds];
}
