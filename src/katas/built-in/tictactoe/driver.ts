import type { Instruction, Result } from '../../../execution/protocol';
import { valueOf, type Session } from '../../../execution/session';
import { AN_EXCEPTION, noteOf } from '../../../model/outcome';
import { invalid, WrongAnswer } from '../../../model/verdict';
import { itemAt, repeat } from '../../../support/collections';
import type { Json } from '../../../support/json';
import { indent, show } from '../../../support/text';
import type { Driver } from '../../kata';
import { FREE } from './domain/board';
import { MoveValidator } from './domain/move-validator';

/** One request for a move: the board, and what is typed until an answer is valid. */
export type Attempt = { board: string[]; answers: string[] };

const WIDEST_BOARD = 10;
const NEW_VALIDATOR: Instruction = ['new', 'validator', 'MoveValidator', []];

function scriptedIo(answers: string[]): Instruction {
  return ['double', 'io', { getUserInput: answers, display: null }];
}

/** As the hunt plays it, which is until an answer is valid. Undefined where no scenario could say it. */
function asGame(board: string[], typed: string[]): Attempt[] | undefined {
  const isValid = (answer: string) => new MoveValidator().isValid(answer, board.length, board);
  const answers = typed.some(isValid) ? typed : [...typed, String(board.indexOf(FREE) + 1)];
  return answers.some(isValid) && !/["\\]/.test(answers.join()) ? [{ board, answers }] : undefined;
}

export class TicTacToeDriver implements Driver {
  moves: Attempt[] | undefined;
  private board = repeat(FREE, 9);
  private validator: Instruction = NEW_VALIDATOR;
  private validation: Promise<Result[]> | undefined;
  /** What the view returned, and then the double's calls. */
  private exchange: Promise<Result[]> | undefined;
  /** Two people have played, so the reference's table holds the board. */
  private isPlayedOut = false;

  constructor(private readonly session: Session) {}

  emptyBoard(width: number, height: number): void {
    if (width !== height || width < 1 || width > WIDEST_BOARD) {
      throw invalid(`A board is square, and at most ${WIDEST_BOARD} spaces wide.`);
    }
    this.board = repeat(FREE, width * height);
    this.isPlayedOut = false;
  }

  drawnBoard(rows: string[][]): void {
    this.emptyBoard(rows[0]?.length ?? 0, rows.length);
    if (!rows.flat().every((cell) => /^[XO]?$/i.test(cell))) {
      throw invalid('Each cell of the board is X, O or empty.');
    }
    this.board = rows.flat().map((cell) => cell.toUpperCase() || FREE);
  }

  scriptValidator(verdicts: boolean[]): void {
    this.validator = ['double', 'validator', { isValid: verdicts }];
  }

  async isValid(answer: string): Promise<Json> {
    const { board, session } = this;
    this.moves = asGame(board, [answer]);
    session.prepare(NEW_VALIDATOR);
    this.validation = session.attempt([
      'call',
      'validator',
      'isValid',
      [answer, board.length, board],
    ]);
    return valueOf(itemAt(await this.validation, 0));
  }

  /** Whether the last `isValid` has left the board as it was. */
  async hasKeptBoard(): Promise<boolean> {
    const [result] = (await this.validation?.catch(() => [])) ?? [];
    return !(result && 'value' in result && result.hasChangedList);
  }

  async type(answers: string[]): Promise<void> {
    const { board, session } = this;
    this.moves = asGame(board, answers);
    session.prepare(this.validator, scriptedIo(answers), [
      'new',
      'view',
      'View',
      [{ ref: 'io' }, { ref: 'validator' }],
    ]);
    this.exchange = session.attempt(
      ['call', 'view', 'getPlayerMove', [board.length, board]],
      ['calls', 'io'],
    );
    const returned = itemAt(await this.exchange, 0);
    if (!('threw' in returned)) return void valueOf(returned);
    const before = indent((await this.dialogue()).slice(0, 20).join('\n') || 'nothing');
    // The stand-in throws this one, so the line at which it does is no clue.
    const asksAgain = returned.threw.types[0] === 'OutOfAnswers';
    const outcome = asksAgain
      ? { observed: { returned: 'nothing yet' }, note: 'It asks for more after the last answer' }
      : { observed: { returned: AN_EXCEPTION }, thrown: returned.threw };
    throw new WrongAnswer(
      `${asksAgain ? '' : 'The code threw '}${noteOf(outcome)}\nBefore that, the view:\n${before}`,
      outcome,
    );
  }

  async returned(): Promise<Json> {
    return valueOf(itemAt(await this.lastExchange(), 0));
  }

  /** The double's calls, one line each: `asks "…"` or `displays "…"`. */
  async dialogue(): Promise<string[]> {
    const [returned, calls] = await this.lastExchange();
    if (returned && 'missing' in returned) valueOf(returned);
    return [calls ? valueOf(calls) : []].flat().map((call) => {
      const [method, ...args] = Array.isArray(call) ? call : ['', call];
      return `${method === 'display' ? 'displays' : 'asks'} ${args.map(show).join(', ')}`;
    });
  }

  /** Asks the reference's game about the board. */
  askTable(question: string, ...args: Json[]): Promise<Json> {
    this.moves = undefined;
    if (!this.isPlayedOut) this.session.prepare(['new', 'table', 'Table', [this.board]]);
    return this.session.perform(['call', 'table', question, args]);
  }

  /** As `askTable`, for questions that look ahead to the end of the game. */
  askComputer(question: string, mark: string): Promise<Json> {
    if (mark !== 'X' && mark !== 'O') throw invalid('The computer plays as X or as O.');
    if (this.board.length > 9) throw invalid('The computer plays on boards of up to 3 by 3.');
    return this.askTable(question, mark);
  }

  playTwoHumans(answers: string[]): Promise<Json> {
    this.session.prepare(scriptedIo(answers));
    const played = this.askTable('playTwoHumans', { ref: 'io' });
    this.isPlayedOut = true;
    return played;
  }

  private lastExchange(): Promise<Result[]> {
    if (this.exchange) return this.exchange;
    throw invalid('Nothing has been typed. Add a step like: When the player types "5"');
  }
}
