import { itemAt } from '../../../../support/collections';
import { count } from '../../../../support/text';
import { opponentOf, PLAYERS, ROWS, STORES, type Player } from '../domain/layout';
import { LANDINGS, type BoardPosition } from './position';

/** The bins that one lap sows: all but the opponent's store. */
const LAP = 13;
const LARGE_CAPTURE = 8;

const REACHES = [
  'within the row',
  'as far as the store',
  'round to their own row',
  'exactly one lap',
  'more than a lap',
  'two laps',
] as const;

/** An index of REACHES. */
export function reachOf({ player, origin, stones }: BoardPosition): number {
  if (stones >= LAP) return stones === LAP ? 3 : stones < 2 * LAP ? 4 : 5;
  const pastStore = origin + stones - STORES[player];
  return pastStore < 0 ? 0 : pastStore <= ROWS[1].length ? 1 : 2;
}

function filledBins({ unswept }: BoardPosition, player: Player): number[] {
  return ROWS[player].filter((bin) => unswept[bin] !== 0);
}

function streakOf(position: BoardPosition | undefined): number {
  return position?.parent && position.landing === 'in the store'
    ? 1 + streakOf(position.parent)
    : 0;
}

function leaderOf({ unswept }: BoardPosition): number {
  return Math.sign((unswept[STORES[1]] ?? 0) - (unswept[STORES[2]] ?? 0));
}

function holdsMajority({ bins }: BoardPosition): boolean {
  return 2 * Math.max(bins[STORES[1]] ?? 0, bins[STORES[2]] ?? 0) > bins.reduce((a, b) => a + b);
}

/** The rare and special things that the last move did. Each is worth one probe. */
export function goalsOf(position: BoardPosition): string[] {
  const { player, origin, stones, landing, lastBin, captured } = position;
  const move = `player ${player} sows ${REACHES[reachOf(position)]}, and ends ${landing}`;
  const goals = [
    move,
    `bin ${origin} sows ${stones > LAP + 1 ? 'many stones' : count(stones, 'stone')}`,
  ];
  if (captured > 0) {
    goals.push(
      `bin ${lastBin} captures`,
      `player ${player} captures ${captured < LARGE_CAPTURE ? count(captured, 'stone') : 'many stones'}`,
    );
  }
  if (streakOf(position) > 1)
    goals.push(`player ${player} earns ${Math.min(streakOf(position), 4)} moves in a row`);
  if (position.isGameOver()) return [...goals, ...endingsOf(position, move)];

  if (holdsMajority(position))
    goals.push(`play goes on with most stones in store ${STORES[leaderOf(position) > 0 ? 1 : 2]}`);
  for (const owner of PLAYERS) {
    const [only, another] = filledBins(position, owner);
    if (another === undefined) goals.push(`player ${player} leaves only bin ${only} in its row`);
  }
  return goals;
}

function endingsOf(position: BoardPosition, move: string): string[] {
  const { player } = position;
  const [own, other] = [filledBins(position, player), filledBins(position, opponentOf(player))];
  const emptied =
    own.length > 0 ? 'the other row' : other.length > 0 ? 'their own row' : 'both rows';
  const [winner, second] = position.winners();
  const result = second === undefined ? `player ${winner} wins` : 'it is a draw';
  const stores = ['behind', 'level', 'ahead'][leaderOf(position) + 1];
  return [
    `${move}, emptying ${emptied}`,
    `player ${player} empties ${emptied}, and ${result}`,
    `${result}, with store 6 ${stores} before the leftovers`,
    ...[...own, ...other].map((bin) => `the game ends with leftovers in bin ${bin}`),
  ];
}

/** Moves with the same number have the same goals, unless a row is nearly empty. It is quick to work out. */
export function roughKindOf(position: BoardPosition): number {
  const { origin, stones, landing, captured } = position;
  const sowing =
    (origin * 30 + Math.min(stones, 2 * LAP)) * LANDINGS.length + LANDINGS.indexOf(landing);
  return (sowing * 10 + Math.min(captured, LARGE_CAPTURE)) * 5 + Math.min(streakOf(position), 4);
}

export function isLate(position: BoardPosition): boolean {
  return (
    PLAYERS.some((player) => filledBins(position, player).length < 2) || holdsMajority(position)
  );
}

/** The most that the last move came to, for telling detours apart. */
export function extentOf(position: BoardPosition): string {
  const reach = reachOf(position);
  if (position.isGameOver()) return 'the last move';
  if (reach >= 3) return 'a lap';
  if (position.landing.startsWith('in a capture')) return 'a capture';
  return itemAt(['a short move', 'a store is reached', 'the sowing goes round'], reach);
}
