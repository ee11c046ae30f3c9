import { Board, otherMark, type Mark } from './board';
import type { IO } from './io';
import type { Player } from './players';

/** Plays one game, X first, and shows the board after each move. */
export function playGame(io: IO, players: Record<Mark, Player>): Board {
  let board = new Board();
  io.display(`${board.toString()}\n`);
  for (let mark: Mark = 'X'; !board.isOver(); mark = otherMark(mark)) {
    const space = players[mark].chooseSpace(board, mark);
    board = board.place(mark, space);
    io.display(`${mark} takes ${space}\n${board.toString()}\n`);
  }
  io.display(resultOf(board));
  return board;
}

export function resultOf(board: Board): string {
  if (board.isDraw()) return 'A draw';
  const winner = board.winner();
  return winner ? `${winner} wins` : 'Still open';
}
