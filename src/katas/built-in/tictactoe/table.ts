import { Board, otherMark, type Mark } from './domain/board';
import { playGame, resultOf } from './domain/game';
import type { IO } from './domain/io';
import { MoveValidator } from './domain/move-validator';
import { ComputerPlayer, HumanPlayer } from './domain/players';
import { View } from './domain/view';

/** The reference's game around the assignment, behind plain values for the steps. */
export class Table {
  private board: Board;
  private readonly computer = new ComputerPlayer();

  constructor(spaces: string[]) {
    this.board = new Board(spaces);
  }

  result(): string {
    return resultOf(this.board);
  }

  picture(): string {
    return this.board.toString();
  }

  computerChoice(mark: Mark): number {
    return this.computer.chooseSpace(this.board, mark);
  }

  /** The results of every game that an opponent can play against the computer. */
  possibleResults(computerMark: Mark, board = this.board, onTurn: Mark = 'X'): string[] {
    if (board.isOver()) return [resultOf(board)];
    const spaces =
      onTurn === computerMark ? [this.computer.chooseSpace(board, onTurn)] : board.freeSpaces();
    const results = spaces.flatMap((space) =>
      this.possibleResults(computerMark, board.place(onTurn, space), otherMark(onTurn)),
    );
    return [...new Set(results)];
  }

  playTwoHumans(io: IO): void {
    const human = new HumanPlayer(new View(io, new MoveValidator()));
    this.board = playGame(io, { X: human, O: human });
  }
}
