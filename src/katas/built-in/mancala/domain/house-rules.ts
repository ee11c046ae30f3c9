/** The points on which courses differ. */
export type HouseRules = {
  /** Stones in each bin at the start. */
  readonly stones: number;
  /** Whether a last stone in an empty bin is captured even when the opposite bin is empty. */
  readonly emptyCapture: boolean;
  /** Whether leftover stones move to their side's store. They count for that side either way. */
  readonly sweep: boolean;
  /** The error for a move from the other player's store. */
  readonly opponentStore: 'wrong-player' | 'store';
};

export const STANDARD_RULES: HouseRules = {
  stones: 3,
  emptyCapture: false,
  sweep: true,
  opponentStore: 'wrong-player',
};
