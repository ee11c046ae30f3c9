import type { HttpAnswer } from '../../hosts/http';
import type { Instruction } from '../../hosts/protocol';
import { valueOf, type Session } from '../../hosts/session';
import { invalid, VerdictError } from '../../support/errors';
import { isRecord, parseJson, sameJson, type Json } from '../../support/json';
import { quote, show } from '../../support/text';
import type { Driver } from '../kata';
import { contrastBins } from '../mancala/drawing';
import type { KalahaMove } from './client';

export const NEW_CLIENT: Instruction = ['new', 'client', 'KalahaClient', []];

export function newGame(player1: number, player2: number): Instruction {
  return ['call', 'client', 'newGame', [player1, player2]];
}

export function play(move: KalahaMove): Instruction {
  return ['call', 'client', 'play', [move]];
}

/** Other people's servers may refuse with any 4xx. */
export function isRefusal({ status }: HttpAnswer): boolean {
  return status >= 400 && status < 500;
}

export class KalahaDriver implements Driver {
  moves: KalahaMove[] | undefined;
  private lastAnswer: HttpAnswer | undefined;

  constructor(private readonly session: Session) {}

  async start(player1: number, player2: number, mayBeRefused: boolean): Promise<void> {
    this.moves = [];
    await this.send([newGame(player1, player2)], mayBeRefused);
  }

  async play(moves: KalahaMove[], mayBeRefused: boolean): Promise<void> {
    if (!this.lastAnswer) await this.start(1, 2, false);
    this.moves?.push(...moves);
    await this.send(moves.map(play), mayBeRefused);
  }

  async request(
    method: string,
    path: string,
    body: string | undefined,
    mayBeRefused: boolean,
  ): Promise<void> {
    if (!/^\/api\/game(\/[\w-]+)*$/.test(path)) {
      throw invalid(
        `${quote(path)} is not a path of the Kalaha API. Write one like /api/game/new.`,
      );
    }
    this.moves = undefined;
    const args = body === undefined ? [method, path] : [method, path, body];
    await this.send([['call', 'client', 'request', args]], mayBeRefused);
  }

  get answer(): HttpAnswer {
    if (this.lastAnswer) return this.lastAnswer;
    throw invalid('No request has been sent. Begin with: Given a new Kalaha game');
  }

  /** The game in the last answer, which must have accepted its request. */
  get game(): Record<string, Json> {
    const { status, body } = this.answer;
    if (status === 200 && isRecord(body)) return body;
    throw new VerdictError(
      'failed',
      `The answer should be 200 and a game, but it is ${describeAnswer(this.answer)}.`,
    );
  }

  /** The fields that a scenario wrote as JSON, and the game's own. It may have others besides. */
  fieldsNamedIn(json: string): { expected: Json; actual: Json } {
    const written = parseJson(json);
    if (!isRecord(written) || Object.keys(written).length === 0) {
      throw invalid('The text below the step must be a JSON object with at least one field.');
    }
    const pick = (fields: Record<string, Json>): Json => {
      const sorted: Record<string, Json> = { ...fields, winners: winnersOf(fields) };
      return Object.fromEntries(Object.keys(written).map((key) => [key, sorted[key] ?? null]));
    };
    return { expected: pick(written), actual: pick(this.game) };
  }

  /** How the holes differ from the expected ones, if they do. */
  differenceFrom(expected: number[]): string | undefined {
    const holes = this.game.holes ?? null;
    return sameJson(holes, expected) ? undefined : contrastBins(expected, holes, 'In the answer');
  }

  /** Only the last request may be refused, and only where `mayBeRefused`. */
  private async send(requests: Instruction[], mayBeRefused: boolean): Promise<void> {
    const setUp = this.lastAnswer ? [] : [NEW_CLIENT];
    const results = await this.session.attempt(...setUp, ...requests);
    const answers = results.map(valueOf).slice(setUp.length) as HttpAnswer[];
    for (const [at, answer] of answers.entries()) {
      this.lastAnswer = answer;
      const isAllowedRefusal = mayBeRefused && at === answers.length - 1 && isRefusal(answer);
      if (answer.status !== 200 && !isAllowedRefusal) {
        const which = answers.length > 1 ? `Request ${at + 1}` : 'The request';
        throw new VerdictError('failed', `${which} was answered ${describeAnswer(answer)}.`);
      }
    }
  }
}

export function describeAnswer({ status, body }: HttpAnswer): string {
  const redirect = status >= 300 && status < 400 ? ' (a redirect, which is never followed)' : '';
  return `${status}${redirect} ${show(body)}`;
}

/** The winners as `{id, name}`, in the order of their ids, since no order is asked for. */
export function winnersOf({ winners = null }: Record<string, Json>): Json {
  if (!Array.isArray(winners) || !winners.every(isRecord)) return winners;
  return (winners as Record<string, Json>[])
    .map(({ id = null, name = null }) => ({ id, name }))
    .sort((a, b) => Number(a.id) - Number(b.id));
}
