import type { VolleyballGame } from './volleyball-game';

const TABLE_SIZES = [10, 100, 1_000, 10_000, 100_000];

export interface TableRow {
  readonly games: number;
  readonly homeFraction: number;
  readonly distanceFromHalf: number;
  /** The mean of that distance between even teams. */
  readonly typicalDistance: number;
}

export function fractionOfHomeWins(games: number, newGame: () => VolleyballGame): number {
  let wins = 0;
  for (let played = 0; played < games; played++) {
    const game = newGame();
    game.playUntilOver();
    if (game.homeScore > game.awayScore) wins++;
  }
  return wins / games;
}

export function simulationTable(newGame: () => VolleyballGame): TableRow[] {
  return TABLE_SIZES.map((games) => {
    const homeFraction = fractionOfHomeWins(games, newGame);
    return {
      games,
      homeFraction,
      distanceFromHalf: Math.abs(homeFraction - 0.5),
      typicalDistance: 0.4 / Math.sqrt(games),
    };
  });
}
