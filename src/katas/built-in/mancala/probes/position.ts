import type { HouseRules } from '../domain/house-rules';
import { isStore, ROWS, type Player } from '../domain/layout';
import { MancalaBoard } from '../domain/mancala-board';

export const LANDINGS = [
  'in the store',
  'in a full bin of their own',
  'in a capture',
  'in a capture with nothing opposite',
  'in an empty bin with nothing opposite',
  'in a full bin of the other row',
  'in an empty bin of the other row',
  'in an empty bin of the other row, with nothing opposite',
] as const;

export type Landing = (typeof LANDINGS)[number];

/** The reference's board after some moves, with what happened in the last of them. */
export class BoardPosition extends MancalaBoard {
  parent: BoardPosition | undefined;
  player: Player = 1;
  origin = 0;
  stones = 0;
  lastBin = 0;
  landing: Landing = 'in the store';
  captured = 0;
  /** The board before any leftovers were collected. */
  unswept: readonly number[] = this.bins;

  static start(rules: HouseRules): BoardPosition {
    return new BoardPosition(rules);
  }

  get moves(): number[] {
    return this.parent ? [...this.parent.moves, this.origin] : [];
  }

  legalMoves(): number[] {
    return this.isGameOver() ? [] : ROWS[this.mover].filter((bin) => this.stonesIn(bin) > 0);
  }

  after(bin: number): BoardPosition {
    const next = new BoardPosition(this.rules);
    next.unswept = next.bins = this.bins.slice();
    next.isFirstPlayerTurn = this.isFirstPlayerTurn;
    next.parent = this;
    next.player = this.mover;
    next.origin = bin;
    next.stones = this.stonesIn(bin);
    next.move(bin);
    return next;
  }

  /** The search plays only legal moves. */
  protected override checkMove(): void {
    // Nothing to check.
  }

  protected override sow(origin: number): number {
    this.lastBin = super.sow(origin);
    this.landing = this.landingIn(this.lastBin);
    return this.lastBin;
  }

  protected override capture(lastBin: number): void {
    this.captured = this.stonesIn(this.opposite(lastBin));
    this.landing = this.captured > 0 ? 'in a capture' : 'in a capture with nothing opposite';
    super.capture(lastBin);
  }

  protected override collectLeftovers(): void {
    this.unswept = this.bins.slice();
    super.collectLeftovers();
  }

  private landingIn(bin: number): Landing {
    if (isStore(bin)) return 'in the store';
    if (this.isInOwnRow(bin)) {
      return this.wasEmpty(bin)
        ? 'in an empty bin with nothing opposite'
        : 'in a full bin of their own';
    }
    if (!this.wasEmpty(bin)) return 'in a full bin of the other row';
    return this.stonesIn(this.opposite(bin)) > 0
      ? 'in an empty bin of the other row'
      : 'in an empty bin of the other row, with nothing opposite';
  }
}
