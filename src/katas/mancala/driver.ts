import type { Result, Thrown } from '../../hosts/protocol';
import { valueOf, type Session } from '../../hosts/session';
import { itemAt } from '../../support/collections';
import { invalid, VerdictError } from '../../support/errors';
import { sameJson, type Json } from '../../support/json';
import type { Driver } from '../kata';
import {
  afterMoves,
  endingOf,
  NEW_BOARD,
  OTHER_EXCEPTION,
  PlayableCase,
  playMoves,
  READ_BINS,
  READ_TURN,
  type Case,
} from './case';
import { isBin, ownerOf, PLAYERS, ROWS, type Player } from './domain/layout';
import { contrastBins, isBoard } from './drawing';

export class MancalaDriver implements Driver {
  moves: number[] | undefined = [];
  private hasBoard = false;
  /** What came of the last move or, until a step has checked it, of the last refused one. */
  private played: Result | undefined;
  private isChecked = false;

  constructor(private readonly session: Session) {}

  async start(): Promise<void> {
    this.hasBoard = true;
    this.moves = [];
    this.played = undefined;
    await this.session.perform(NEW_BOARD);
  }

  /** Makes another board and plays on it, which must leave this one alone. */
  async playElsewhere(moves: number[]): Promise<void> {
    await this.ensureBoard();
    this.moves = undefined;
    await this.session.perform(
      ['new', 'second board', 'MancalaBoard', []],
      ['each', 'second board', 'move', moves],
    );
  }

  async reset(): Promise<void> {
    await this.ensureBoard();
    this.moves = undefined;
    await this.session.perform(['call', 'board', 'reset', []]);
  }

  async setBins(bins: number[]): Promise<void> {
    await this.assign('bins', bins);
  }

  async setTurn(player: Player): Promise<void> {
    await this.assign('isFirstPlayerTurn', player === 1);
  }

  /** Only the last move may be refused, and only where `mayBeRefused`. */
  async play(moves: number[], mayBeRefused: boolean, player?: Player): Promise<void> {
    await this.ensureBoard();
    this.moves?.push(...moves);
    const played = itemAt(await this.session.attempt(playMoves(moves)), 0);
    const { outcome, note } = endingOf(played);
    if ('threw' in played) {
      const at = played.after ?? 0;
      if (outcome === OTHER_EXCEPTION || !mayBeRefused || at < moves.length - 1) {
        throw new VerdictError(
          'failed',
          `Move ${at + 1} (bin ${moves[at]}) threw ${note ?? outcome}.`,
        );
      }
    } else if (player !== undefined && moves.some((bin) => ownerOf(bin) !== player)) {
      throw new VerdictError(
        'failed',
        `The move was accepted, but that bin is not player ${player}'s.`,
      );
    }
    if (this.isChecked || !this.refusal()) this.played = played;
    this.isChecked = false;
  }

  outcome(): string {
    if (!this.played) throw invalid('No move has been played, so there is no outcome to check.');
    this.isChecked = true;
    return endingOf(this.played).outcome;
  }

  refusal(): Thrown | undefined {
    return this.played && 'threw' in this.played ? this.played.threw : undefined;
  }

  /** Adds to a message that a move was refused, since that is often the whole cause of a failure. */
  noting(text: string): string {
    const isUnnoticed = this.refusal() !== undefined && !this.isChecked;
    return isUnnoticed && this.played
      ? `${text} (a move was refused with ${endingOf(this.played).outcome})`
      : text;
  }

  /** How the bins differ from the expected ones, if they do. */
  async differenceFrom(expected: number[]): Promise<string | undefined> {
    const bins = await this.bins();
    return sameJson(bins, expected)
      ? undefined
      : contrastBins(expected, bins, this.noting(afterMoves(this.moves)));
  }

  async stonesIn(bin: number): Promise<Json> {
    if (!isBin(bin)) throw invalid(`There is no bin ${bin}. The bins are numbered 0 to 13.`);
    const bins = await this.bins();
    return isBoard(bins) ? itemAt(bins, bin) : bins;
  }

  async turn(): Promise<Json> {
    await this.ensureBoard();
    const [bins, turn] = (await this.session.attempt(READ_BINS, READ_TURN)).map(valueOf);
    return describeTurn(bins, turn ?? null);
  }

  /** How the case fails, if it does. */
  async failureOf(expected: Case): Promise<string | undefined> {
    const playable = new PlayableCase(expected);
    this.hasBoard = true;
    this.moves = [...expected.moves];
    return playable.judge(await this.session.attempt(...playable.script))?.describe();
  }

  private async bins(): Promise<Json> {
    await this.ensureBoard();
    return this.session.perform(READ_BINS);
  }

  private async assign(member: string, value: Json): Promise<void> {
    await this.ensureBoard();
    this.moves = undefined;
    await this.session.perform(['set', 'board', member, value]);
  }

  private async ensureBoard(): Promise<void> {
    if (!this.hasBoard) await this.start();
  }
}

export const NOBODYS_TURN = 'nobody: the game is over';

/** Whose turn it is once the game is over is not judged, so it is nobody's. */
export function describeTurn(bins: Json | undefined, isFirstPlayerTurn: Json): Json {
  if (isBoard(bins) && PLAYERS.some((player) => ROWS[player].every((bin) => bins[bin] === 0))) {
    return NOBODYS_TURN;
  }
  if (typeof isFirstPlayerTurn !== 'boolean') return { isFirstPlayerTurn };
  return isFirstPlayerTurn ? 'player 1' : 'player 2';
}
