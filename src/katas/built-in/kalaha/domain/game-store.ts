import type { KalahaBoard } from './kalaha-board';

export type User = { readonly id: number; readonly name: string };

export interface Game {
  readonly id: number;
  readonly player1: User;
  readonly player2: User;
  readonly board: KalahaBoard;
}

export interface GameStore {
  /** Stores a new game under the next id. */
  add(game: Omit<Game, 'id'>): Game;
  save(game: Game): void;
  find(id: number): Game | undefined;
}

/** Keeps a limited number of games. When it is full, the one left alone longest makes room. */
export class MemoryGameStore implements GameStore {
  private readonly games = new Map<number, Game>();
  private lastId = 0;

  constructor(private readonly capacity = 10_000) {}

  add(details: Omit<Game, 'id'>): Game {
    const game = { id: ++this.lastId, ...details };
    this.save(game);
    return game;
  }

  save(game: Game): void {
    // A Map keeps insertion order, so its first key is always the stalest game.
    this.games.delete(game.id);
    this.games.set(game.id, game);
    const [stalest] = this.games.keys();
    if (this.games.size > this.capacity && stalest !== undefined) this.games.delete(stalest);
  }

  find(id: number): Game | undefined {
    return this.games.get(id);
  }
}
