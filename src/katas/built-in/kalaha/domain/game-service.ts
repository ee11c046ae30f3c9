import type { Player } from '../../mancala/domain/layout';
import type { Game, GameStore, User } from './game-store';
import { KalahaBoard, type BoardStatus } from './kalaha-board';
import { RefusedRequest } from './refused-request';

const USERS: readonly User[] = [
  { id: 1, name: 'Player1' },
  { id: 2, name: 'Player2' },
];

export type GameView = {
  id: number;
  player1: User;
  player2: User;
  holes: number[];
  gameBoardStatus: BoardStatus;
  winners: User[];
};

/** Knows users and games. The rules of play are the board's, and HTTP is the caller's. */
export class GameService {
  constructor(
    private readonly store: GameStore,
    private readonly newBoard = () => new KalahaBoard(),
  ) {}

  newGame(player1Id: number, player2Id: number): GameView {
    const player1 = findUser(player1Id);
    const player2 = findUser(player2Id);
    if (player1 === player2) throw new RefusedRequest('A user cannot play against themselves');
    return viewOf(this.store.add({ player1, player2, board: this.newBoard() }));
  }

  play(gameId: number, playerId: number, pitId: number): GameView {
    const game = this.findGame(gameId);
    game.board.play(seatOf(findUser(playerId), game), pitId);
    this.store.save(game);
    return viewOf(game);
  }

  show(gameId: number): GameView {
    return viewOf(this.findGame(gameId));
  }

  private findGame(id: number): Game {
    const game = this.store.find(id);
    if (!game) throw new RefusedRequest(`There is no game ${id}`);
    return game;
  }
}

function findUser(id: number): User {
  const user = USERS.find((candidate) => candidate.id === id);
  if (!user) throw new RefusedRequest(`There is no user ${id}`);
  return user;
}

function seatOf(user: User, game: Game): Player {
  return user.id === game.player1.id ? 1 : 2;
}

function viewOf({ id, player1, player2, board }: Game): GameView {
  return {
    id,
    player1,
    player2,
    holes: board.holes,
    gameBoardStatus: board.status,
    winners: board.winners.map((seat) => (seat === 1 ? player1 : player2)),
  };
}
