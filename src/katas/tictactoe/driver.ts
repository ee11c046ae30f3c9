import type { Instruction } from '../../hosts/protocol';
import { assertSucceeded, describeThrown, valueOf, type Session } from '../../hosts/session';
import { itemAt, repeat } from '../../support/collections';
import { invalid, VerdictError } from '../../support/errors';
import type { Json } from '../../support/json';
import { indent, show } from '../../support/text';
import type { Driver } from '../kata';
import { FREE } from './domain/board';
import { MoveValidator } from './domain/move-validator';

/** One request for a move: the board, and what is typed until an answer is valid. */
export type Attempt = { board: string[]; answers: string[] };

const WIDEST_BOARD = 10;

export const NEW_VALIDATOR: Instruction = ['new', 'validator', 'MoveValidator', []];
export const READ_DIALOGUE: Instruction = ['calls', 'io'];

export function validate(answer: string, board: string[]): Instruction {
  return ['call', 'validator', 'isValid', [answer, board.length, board]];
}

function scriptedIo(answers: string[]): Instruction {
  return ['double', 'io', { getUserInput: answers, display: null }];
}

export function askForMove({ board, answers }: Attempt) {
  return {
    io: scriptedIo(answers),
    view: ['new', 'view', 'View', [{ ref: 'io' }, { ref: 'validator' }]],
    returned: ['call', 'view', 'getPlayerMove', [board.length, board]],
  } satisfies Record<string, Instruction>;
}

/** The double's calls, one line each: `asks "…"` or `displays "…"`. */
export function dialogueOf(calls: Json): string[] {
  return (Array.isArray(calls) ? calls : [calls]).map((call) => {
    const [method, ...args] = Array.isArray(call) ? call : ['', call];
    return `${method === 'display' ? 'displays' : 'asks'} ${args.map(show).join(', ')}`;
  });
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
  private exchange: { move: Json; dialogue: string[] } | undefined;

  constructor(private readonly session: Session) {}

  emptyBoard(width: number, height: number): void {
    if (width !== height || width < 1 || width > WIDEST_BOARD) {
      throw invalid(`A board is square, and at most ${WIDEST_BOARD} spaces wide.`);
    }
    this.board = repeat(FREE, width * height);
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
    this.moves = asGame(this.board, [answer]);
    return this.session.perform(NEW_VALIDATOR, validate(answer, this.board));
  }

  async type(answers: string[]): Promise<void> {
    const attempt = { board: this.board, answers };
    this.moves = asGame(this.board, answers);
    const results = await this.session.attempt(
      this.validator,
      ...Object.values(askForMove(attempt)),
      READ_DIALOGUE,
    );
    results.slice(0, -2).forEach(assertSucceeded);
    const returned = itemAt(results, -2);
    const dialogue = dialogueOf(valueOf(itemAt(results, -1)));
    if ('threw' in returned) {
      const before = indent(dialogue.slice(0, 20).join('\n') || 'nothing');
      throw new VerdictError(
        'failed',
        `The code threw ${describeThrown(returned.threw)}\nBefore that, the view:\n${before}`,
      );
    }
    this.exchange = { move: valueOf(returned), dialogue };
  }

  get lastExchange(): { move: Json; dialogue: string[] } {
    if (this.exchange) return this.exchange;
    throw invalid('Nothing has been typed. Add a step like: When the player types "5"');
  }

  /** Asks the reference's game about the board. */
  async askTable(question: string, ...args: Json[]): Promise<Json> {
    this.moves = undefined;
    return this.session.perform(
      ['new', 'table', 'Table', [this.board]],
      ['call', 'table', question, args],
    );
  }

  /** As `askTable`, for questions that look ahead to the end of the game. */
  async askComputer(question: string, mark: string): Promise<Json> {
    if (mark !== 'X' && mark !== 'O') throw invalid('The computer plays as X or as O.');
    if (this.board.length > 9) throw invalid('The computer plays on boards of up to 3 by 3.');
    return this.askTable(question, mark);
  }

  async playTwoHumans(answers: string[]): Promise<void> {
    await this.session.perform(scriptedIo(answers));
    this.board = (await this.askTable('playTwoHumans', { ref: 'io' })) as string[];
  }
}
