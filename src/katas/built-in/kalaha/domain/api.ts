import type { GameService, GameView } from './game-service';
import { RefusedRequest } from './refused-request';

export type Answer = { status: 200; body: GameView } | { status: 400; body: { error: string } };

/** Turns request bodies into calls of the service, and refusals into 400s. */
export class KalahaApi {
  constructor(private readonly service: GameService) {}

  newGame(body: string): Answer {
    return answer(() => {
      const field = fieldsOf(body);
      return this.service.newGame(field('player1'), field('player2'));
    });
  }

  play(body: string): Answer {
    return answer(() => {
      const field = fieldsOf(body);
      return this.service.play(field('gameId'), field('playerId'), field('pitId'));
    });
  }

  show(id: string): Answer {
    return answer(() => this.service.show(/^\d+$/.test(id) ? Number(id) : NaN));
  }
}

function answer(handle: () => GameView): Answer {
  try {
    return { status: 200, body: handle() };
  } catch (error) {
    if (error instanceof RefusedRequest) return { status: 400, body: { error: error.message } };
    throw error;
  }
}

function fieldsOf(body: string): (name: string) => number {
  let fields: Record<string, unknown> | null;
  try {
    fields = JSON.parse(body) as typeof fields;
  } catch {
    throw new RefusedRequest('The body is not JSON');
  }
  return (name) => {
    const value = fields?.[name];
    if (typeof value === 'number' && Number.isInteger(value)) return value;
    throw new RefusedRequest(`${name} must be a whole number`);
  };
}
