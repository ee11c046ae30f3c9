//       12 11 10  9  8  7
//   13                      6
//        0  1  2  3  4  5

export type Player = 1 | 2;

export const BIN_COUNT = 14;

export const STORES = { 1: 6, 2: 13 } as const;

export const ROWS: Readonly<Record<Player, readonly number[]>> = {
  1: [0, 1, 2, 3, 4, 5],
  2: [7, 8, 9, 10, 11, 12],
};

export const PLAYERS: readonly Player[] = [1, 2];

export function isBin(index: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < BIN_COUNT;
}

export function isStore(bin: number): boolean {
  return bin === STORES[1] || bin === STORES[2];
}

export function ownerOf(bin: number): Player {
  return bin <= STORES[1] ? 1 : 2;
}

export function opponentOf(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function oppositeOf(bin: number): number {
  return 12 - bin;
}
