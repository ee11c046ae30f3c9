import type { HttpAnswer, Transport } from '../../../execution/http';
import { isRecord, parseJson, type Json } from '../../../support/json';
import { ownerOf, type Player } from '../mancala/domain/layout';

/** A pit played by whoever is on turn, or by the player who is named. */
export type KalahaMove = number | { player: Player; pit: number };

export const NEW_GAME = ['POST', '/api/game/new'] as const;
export const PLAY = ['PATCH', '/api/game/play'] as const;

/**
 * One scenario's view of a server. Servers number games as they please, so a scenario's
 * "game 1" is the first that it made, and this client translates the ids both ways.
 */
export class KalahaClient {
  private readonly serverIds: Json[] = [];
  private game: Record<string, Json> = {};

  constructor(private readonly send: Transport) {}

  newGame(player1: number, player2: number): Promise<HttpAnswer> {
    return this.request(...NEW_GAME, JSON.stringify({ player1, player2 }));
  }

  /** Plays in the game that was answered last. */
  play(move: KalahaMove): Promise<HttpAnswer> {
    const { player, pit } =
      typeof move === 'number' ? { player: this.onTurn(move), pit: move } : move;
    const user = this.game[`player${player}`];
    const playerId = isRecord(user) ? user.id : player;
    return this.request(...PLAY, JSON.stringify({ gameId: this.game.id, playerId, pitId: pit }));
  }

  async request(method: string, path: string, body?: string): Promise<HttpAnswer> {
    const served = path.replace(/(?<=\/)\d+$/, (id) => encodeURIComponent(this.idText(Number(id))));
    const answer = await this.send(method, served, body && this.withServerId(body));
    const game = answer.body;
    if (answer.status !== 200 || !isRecord(game) || game.id === undefined) return answer;
    if (path === NEW_GAME[1]) this.serverIds.push(game.id);
    this.game = { ...game, id: this.serverIds.lastIndexOf(game.id) + 1 };
    return { status: answer.status, body: this.game };
  }

  private onTurn(pit: number): Player {
    if (this.game.gameBoardStatus === 'PLAYER_1_TURN') return 1;
    return this.game.gameBoardStatus === 'PLAYER_2_TURN' ? 2 : ownerOf(pit);
  }

  private withServerId(body: string): string {
    const fields = parseJson(body);
    if (!isRecord(fields) || typeof fields.gameId !== 'number') return body;
    return JSON.stringify({ ...fields, gameId: this.serverId(fields.gameId) });
  }

  private idText(id: number): string {
    const served = this.serverId(id);
    return typeof served === 'string' ? served : JSON.stringify(served);
  }

  /** A game that this scenario never made must not turn out to be another scenario's. */
  private serverId(id: number): Json {
    const UNUSED_IDS = 2_000_000_000;
    return (
      this.serverIds[id - 1] ?? (Number.isInteger(id) && id > 0 ? UNUSED_IDS + (id % 1e6) : id)
    );
  }
}
