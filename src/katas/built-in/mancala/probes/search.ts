import type { HouseRules } from '../domain/house-rules';
import { PLAYERS, ROWS, STORES, type Player } from '../domain/layout';
import { goalsOf, isLate, roughKindOf } from './goals';
import { BoardPosition } from './position';

export interface Search {
  /** Positions kept at each depth, for each aim. The first depths are searched in full. */
  readonly width: number;
  readonly goalsOf: (position: BoardPosition) => string[];
  readonly allows: (position: BoardPosition) => boolean;
}

const FULL_SEARCH: Search = { width: 90, goalsOf, allows: () => true };

type Aim = (bins: number[]) => number;

function over(
  player: Player,
  bins: number[],
  combine: (total: number, stones: number) => number,
): number {
  let total = 0;
  for (const bin of ROWS[player]) total = combine(total, bins[bin] ?? 0);
  return total;
}

const add = (total: number, stones: number): number => total + stones;

/** Lower is nearer to a rare event: an empty row, a draw, a lap. */
function aimsFor({ stones }: HouseRules): Aim[] {
  const half = ROWS[1].length * stones;
  return PLAYERS.flatMap((player): Aim[] => [
    (bins) => over(player, bins, add),
    (bins) => over(player, bins, (total, inBin) => total + (inBin > 0 ? 4 + inBin / 8 : 0)),
    (bins) =>
      2 * over(player, bins, add) +
      Math.abs(over(player, bins, add) + (bins[STORES[player]] ?? 0) - half),
    (bins) => -over(player, bins, Math.max),
  ]);
}

/**
 * The shortest way that we can find to each kind of event. There are 1.5 million positions at
 * nine moves, so the breadth-first search keeps only those that are nearest to something rare.
 */
export function searchEvents(rules: HouseRules, search = FULL_SEARCH): Map<string, BoardPosition> {
  const found = new Map<string, BoardPosition>();
  const kindsSeen = new Set<number>();
  const aims = aimsFor(rules);
  let frontier = [BoardPosition.start(rules)];
  for (let depth = 0; depth < 24 + rules.stones; depth++) {
    const reached = new Map<string, BoardPosition>();
    for (const position of frontier.flatMap((at) => at.legalMoves().map((bin) => at.after(bin)))) {
      if (!search.allows(position)) continue;
      const kind = roughKindOf(position);
      if (!kindsSeen.has(kind) || isLate(position)) {
        kindsSeen.add(kind);
        for (const event of search.goalsOf(position))
          if (!found.has(event)) found.set(event, position);
      }
      if (!position.isGameOver())
        reached.set(String.fromCharCode(position.mover, ...position.bins), position);
    }
    frontier = nearest([...reached.values()], aims, search.width);
  }
  return found;
}

function nearest(positions: BoardPosition[], aims: Aim[], width: number): BoardPosition[] {
  if (positions.length <= 2 * width * aims.length) return positions;
  const kept = new Set<BoardPosition>();
  for (const aim of aims) {
    // The small term breaks ties evenly, where the order of search would favour low bins.
    const distances = Float64Array.from(
      positions,
      ({ bins }, at) => aim(bins) + ((at * 0.618034) % 1) / 10,
    );
    const cutOff = distances.toSorted()[width] ?? Infinity;
    positions.forEach((position, at) => (distances[at] ?? Infinity) < cutOff && kept.add(position));
  }
  return [...kept];
}
