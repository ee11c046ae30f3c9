import type { Instruction, Result } from '../../../execution/protocol';
import { valueOf, type Session } from '../../../execution/session';
import { noteOf } from '../../../model/outcome';
import type { Thrown } from '../../../model/thrown';
import { invalid, WrongAnswer } from '../../../model/verdict';
import { itemAt } from '../../../support/collections';
import { sameJson, type Json } from '../../../support/json';
import { shorten } from '../../../support/text';
import type { Driver } from '../../kata';
import { isBin, ownerOf, PLAYERS, ROWS, type Player } from './domain/layout';
import { contrastBins, isBoard } from './drawing';
import { endingOf, type LineCase } from './outcomes';

export const NOBODYS_TURN = 'nobody: the game is over';
export const A_DRAW = 'a draw';
export const wonBy = (player: Player): string => `player ${player} has won`;

const NEW_BOARD: Instruction = ['new', 'board', 'MancalaBoard', []];
const READ_BINS: Instruction = ['get', 'board', 'bins'];
const READ_TURN: Instruction = ['get', 'board', 'isFirstPlayerTurn'];

export class MancalaDriver implements Driver {
  moves: number[] | undefined = [];
  private hasBoard = false;
  private lastPlay: Promise<unknown> | undefined;
  /** What came of the last move or, until a step has checked it, of the last refused one. */
  private played: Result | undefined;
  private isChecked = false;
  private lastBin: number | undefined;
  /** The bins, if they have been read since anything was done to the board. */
  private readBins: Promise<Json> | undefined;

  constructor(private readonly session: Session) {}

  start(): Promise<unknown> {
    this.hasBoard = false;
    this.moves = [];
    this.played = this.lastPlay = this.lastBin = undefined;
    return this.change();
  }

  /** Makes another board and plays on it, which must leave this one alone. */
  playElsewhere(moves: number[]): Promise<void> {
    return this.interfere(
      ['new', 'second board', 'MancalaBoard', []],
      ['each', 'second board', 'move', moves],
    );
  }

  reset(): Promise<void> {
    return this.interfere(['call', 'board', 'reset', []]);
  }

  setBins(bins: number[]): Promise<void> {
    return this.interfere(['set', 'board', 'bins', bins]);
  }

  setTurn(player: Player): Promise<void> {
    return this.interfere(['set', 'board', 'isFirstPlayerTurn', player === 1]);
  }

  /** Only the last move may be refused, and only where `mayBeRefused`. */
  async play(moves: number[], mayBeRefused: boolean, player?: Player): Promise<void> {
    this.moves?.push(...moves);
    this.lastBin = moves.at(-1);
    const played = itemAt(await (this.lastPlay = this.change(['each', 'board', 'move', moves])), 0);
    const { outcome, thrown } = endingOf(played);
    if ('threw' in played) {
      const at = played.after ?? 0;
      if (thrown || !mayBeRefused || at < moves.length - 1)
        throw new WrongAnswer(
          `Move ${at + 1} (bin ${moves[at]}) threw ${noteOf({ thrown }) ?? outcome}.`,
          { observed: { outcome }, thrown },
        );
    } else if (player !== undefined && moves.some((bin) => ownerOf(bin) !== player)) {
      throw new WrongAnswer(
        `The move was accepted, but that bin is not player ${player}'s. A move names only its bin, so to play out of turn, a player plays a bin of their own.`,
      );
    }
    if (this.isChecked || !this.refusal()) this.played = played;
    this.isChecked = false;
  }

  async outcome(): Promise<string> {
    await this.lastPlay;
    if (!this.played) throw invalid('No move has been played, so there is no outcome to check.');
    this.isChecked = true;
    return endingOf(this.played).outcome;
  }

  requireLastMover(player: Player): void {
    if (this.lastBin === undefined || ownerOf(this.lastBin) !== player)
      throw invalid(
        `Player ${player} did not make the last move, and so cannot get another turn. Write "it is player ${player}'s turn".`,
      );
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

  bins(): Promise<Json> {
    this.ensureBoard();
    return (this.readBins ??= this.session.perform(READ_BINS));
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

  /** Whose turn it is once the game is over is not judged, so it is nobody's. */
  async turn(): Promise<Json> {
    const [bins, isFirstPlayerTurn] = await Promise.all([
      this.bins(),
      this.session.perform(READ_TURN),
    ]);
    if (isBoard(bins) && isOver(bins)) return NOBODYS_TURN;
    if (typeof isFirstPlayerTurn !== 'boolean') return { isFirstPlayerTurn };
    return isFirstPlayerTurn ? 'player 1' : 'player 2';
  }

  /** As the bins tell it, since the assignment has no member for it. */
  async result(): Promise<Json> {
    const bins = await this.bins();
    if (!isBoard(bins)) return bins;
    if (!isOver(bins)) return 'the game is not over';
    const lead = bins.reduce(
      (sum, stones, bin) => sum + (ownerOf(bin) === 1 ? stones : -stones),
      0,
    );
    return lead === 0 ? A_DRAW : wonBy(lead > 0 ? 1 : 2);
  }

  /** Plays each case on a new board, until its moves run out or one is refused. */
  async checkCases(cases: readonly LineCase[]): Promise<void> {
    const attempts = cases.map(({ moves }) => {
      this.hasBoard = false;
      this.moves = [...moves];
      return this.change(['each', 'board', 'move', moves], READ_BINS);
    });
    (await Promise.all(attempts)).forEach((results, at) => checkCase(itemAt(cases, at), results));
  }

  private async interfere(...script: Instruction[]): Promise<void> {
    this.moves = undefined;
    (await this.change(...script)).forEach(valueOf);
  }

  private change(...script: Instruction[]): Promise<Result[]> {
    this.ensureBoard();
    this.readBins = undefined;
    return this.session.attempt(...script);
  }

  private ensureBoard(): void {
    if (!this.hasBoard) this.session.prepare(NEW_BOARD);
    this.hasBoard = true;
  }
}

function isOver(bins: readonly number[]): boolean {
  return PLAYERS.some((player) => ROWS[player].every((bin) => bins[bin] === 0));
}

function checkCase(expected: LineCase, results: Result[]): void {
  const played = itemAt(results, 0);
  const { outcome, thrown } = endingOf(played);
  const bins = valueOf(itemAt(results, 1));
  if (outcome === expected.outcome && sameJson(bins, expected.bins)) return;
  const describe = (): string => {
    const boards = contrastBins(expected.bins, bins, afterMoves(expected.moves));
    if (outcome === expected.outcome) return boards;
    const at = 'threw' in played ? (played.after ?? 0) : undefined;
    const happened =
      at === undefined
        ? 'every move was accepted'
        : `move ${at + 1} (bin ${expected.moves[at]}) threw ${noteOf({ thrown }) ?? outcome}`;
    return `The outcome should be ${expected.outcome}, but ${happened}.\n${boards}`;
  };
  throw new WrongAnswer(describe, { observed: { outcome, bins }, thrown });
}

function afterMoves(moves: readonly number[] | undefined): string {
  if (moves === undefined) return 'Now';
  return moves.length === 0 ? 'On a new board' : `After ${shorten(moves.join(','), 300)}`;
}
