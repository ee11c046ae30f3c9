import {
  AttemptToMoveFromEmptyBinError,
  AttemptToMoveFromStoreError,
  BinIndexOutOfRangeError,
  GameAlreadyOverError,
  WrongPlayerError,
} from './errors';
import { STANDARD_RULES, type HouseRules } from './house-rules';
import {
  BIN_COUNT,
  isBin,
  isStore,
  opponentOf,
  oppositeOf,
  ownerOf,
  PLAYERS,
  ROWS,
  STORES,
  type Player,
} from './layout';

/** A game of Kalah. Each rule is one small method, so that each can be read and changed alone. */
export class MancalaBoard {
  bins: number[] = [];
  isFirstPlayerTurn = true;

  constructor(protected readonly rules: HouseRules = STANDARD_RULES) {
    this.reset();
  }

  reset(): void {
    const side = [...ROWS[1].map(() => this.rules.stones), 0];
    this.bins = [...side, ...side];
    this.isFirstPlayerTurn = true;
  }

  /** Plays a bin for the player on turn. An illegal move throws, and changes nothing. */
  move(binIndex: number): void {
    this.checkMove(binIndex);
    const lastBin = this.sow(binIndex);
    if (this.isCapture(lastBin)) this.capture(lastBin);
    this.endMove(lastBin);
  }

  get mover(): Player {
    return this.isFirstPlayerTurn ? 1 : 2;
  }

  isGameOver(): boolean {
    return this.isRowEmpty(1) || this.isRowEmpty(2);
  }

  /** Nobody while the game goes on, and both players after a draw. */
  winners(): Player[] {
    if (!this.isGameOver()) return [];
    return PLAYERS.filter((player) => this.scoreOf(player) >= this.scoreOf(opponentOf(player)));
  }

  protected checkMove(bin: number): void {
    this.checkGameIsOn();
    this.checkRange(bin);
    this.checkOwner(bin);
    this.checkNotStore(bin);
    this.checkNotEmpty(bin);
  }

  protected checkGameIsOn(): void {
    if (this.isGameOver()) throw new GameAlreadyOverError();
  }

  protected checkRange(bin: number): void {
    if (!isBin(bin)) throw new BinIndexOutOfRangeError(bin);
  }

  protected checkOwner(bin: number): void {
    if (isStore(bin) && this.rules.opponentStore === 'store') return;
    if (ownerOf(bin) !== this.mover) throw new WrongPlayerError(ownerOf(bin));
  }

  protected checkNotStore(bin: number): void {
    if (isStore(bin)) throw new AttemptToMoveFromStoreError(bin);
  }

  protected checkNotEmpty(bin: number): void {
    if (this.stonesIn(bin) === 0) throw new AttemptToMoveFromEmptyBinError(bin);
  }

  /** Sows a bin's stones one by one, and returns where the last one fell. */
  protected sow(origin: number): number {
    let bin = origin;
    for (let inHand = this.take(origin); inHand > 0; inHand--) {
      bin = this.binAfter(bin);
      this.put(bin, 1);
    }
    return bin;
  }

  protected binAfter(bin: number): number {
    const next = (bin + 1) % BIN_COUNT;
    return this.isSkipped(next) ? this.binAfter(next) : next;
  }

  protected isSkipped(bin: number): boolean {
    return bin === STORES[opponentOf(this.mover)];
  }

  protected isCapture(lastBin: number): boolean {
    return this.isInOwnRow(lastBin) && this.wasEmpty(lastBin) && this.hasStonesToCapture(lastBin);
  }

  protected isInOwnRow(bin: number): boolean {
    return ROWS[this.mover].includes(bin);
  }

  /** Whether the bin was empty until the last stone fell into it. */
  protected wasEmpty(lastBin: number): boolean {
    return this.stonesIn(lastBin) === 1;
  }

  protected hasStonesToCapture(lastBin: number): boolean {
    return this.rules.emptyCapture || this.stonesIn(this.opposite(lastBin)) > 0;
  }

  protected opposite(bin: number): number {
    return oppositeOf(bin);
  }

  protected capture(lastBin: number): void {
    this.put(STORES[this.mover], this.take(lastBin) + this.take(this.opposite(lastBin)));
  }

  protected endMove(lastBin: number): void {
    if (this.isGameOver()) this.collectLeftovers();
    else if (!this.earnsAnotherMove(lastBin)) this.isFirstPlayerTurn = !this.isFirstPlayerTurn;
  }

  protected earnsAnotherMove(lastBin: number): boolean {
    return lastBin === STORES[this.mover];
  }

  protected collectLeftovers(): void {
    if (!this.rules.sweep) return;
    for (const player of PLAYERS) {
      for (const bin of ROWS[player]) this.put(STORES[player], this.take(bin));
    }
  }

  protected isRowEmpty(player: Player): boolean {
    const { bins } = this;
    return ROWS[player].every((bin) => bins[bin] === 0);
  }

  protected scoreOf(player: Player): number {
    return [...ROWS[player], STORES[player]].reduce((sum, bin) => sum + this.stonesIn(bin), 0);
  }

  protected stonesIn(bin: number): number {
    return this.bins[bin] ?? 0;
  }

  protected take(bin: number): number {
    const stones = this.stonesIn(bin);
    this.bins[bin] = 0;
    return stones;
  }

  protected put(bin: number, stones: number): void {
    this.bins[bin] = this.stonesIn(bin) + stones;
  }
}
