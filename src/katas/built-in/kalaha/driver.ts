import type { HttpAnswer } from '../../../execution/http';
import type { Instruction } from '../../../execution/protocol';
import { valueOf, type Session } from '../../../execution/session';
import type { Observation } from '../../../model/outcome';
import { invalid, WrongAnswer } from '../../../model/verdict';
import { itemAt } from '../../../support/collections';
import { isRecord, parseJson, sameJson, type Json } from '../../../support/json';
import { quote, show } from '../../../support/text';
import type { Driver } from '../../kata';
import { contrastBins } from '../mancala/drawing';
import type { KalahaMove } from './client';

const call = (method: string, ...args: Json[]): Instruction => ['call', 'client', method, args];

export class KalahaDriver implements Driver {
  moves: KalahaMove[] | undefined;
  private answers: Promise<HttpAnswer[]> | undefined;

  constructor(private readonly session: Session) {}

  start(player1: number, player2: number, mayBeRefused: boolean): Promise<void> {
    this.moves = [];
    return this.send([call('newGame', player1, player2)], mayBeRefused);
  }

  async play(moves: KalahaMove[], mayBeRefused: boolean): Promise<void> {
    const started = this.answers ? undefined : this.start(1, 2, false);
    this.moves?.push(...moves);
    await Promise.all([
      started,
      this.send(
        moves.map((move) => call('play', move)),
        mayBeRefused,
      ),
    ]);
  }

  request(
    method: string,
    path: string,
    body: string | undefined,
    mayBeRefused: boolean,
  ): Promise<void> {
    if (!/^\/api\/game(\/[\w-]+)*$/.test(path))
      throw invalid(
        `${quote(path)} is not a path of the Kalaha API. Write one like /api/game/new.`,
      );
    this.moves = undefined;
    return this.send(
      [call('request', method, path, ...(body === undefined ? [] : [body]))],
      mayBeRefused,
    );
  }

  async answer(): Promise<HttpAnswer> {
    if (this.answers) return itemAt(await this.answers, -1);
    throw invalid('No request has been sent. Begin with: Given a new Kalaha game');
  }

  /** The game in the last answer, which must have accepted its request. */
  async game(): Promise<Record<string, Json>> {
    const answer = await this.answer();
    if (answer.status === 200 && isRecord(answer.body)) return answer.body;
    throw new WrongAnswer(
      `The answer should be 200 and a game, but it is ${describeAnswer(answer)}.`,
    );
  }

  /** The fields that a scenario wrote as JSON, and the game's own. It may have others besides. */
  async fieldsNamedIn(json: string): Promise<{ expected: Json; actual: Json }> {
    const written = parseJson(json);
    if (!isRecord(written) || Object.keys(written).length === 0)
      throw invalid('The text below the step must be a JSON object with at least one field.');
    const pick = (fields: Record<string, Json>): Json => {
      const sorted: Record<string, Json> = { ...fields, winners: winnersOf(fields) };
      return Object.fromEntries(Object.keys(written).map((key) => [key, sorted[key] ?? null]));
    };
    return { expected: pick(written), actual: pick(await this.game()) };
  }

  /** How the holes differ from the expected ones, if they do. */
  async differenceFrom(expected: number[]): Promise<string | undefined> {
    const { holes = null } = await this.game();
    return sameJson(holes, expected) ? undefined : contrastBins(expected, holes, 'In the answer');
  }

  /** Only the last request may be refused, and only where `mayBeRefused`. */
  private async send(requests: Instruction[], mayBeRefused: boolean): Promise<void> {
    if (!this.answers) this.session.prepare(['new', 'client', 'KalahaClient', []]);
    this.answers = this.session
      .attempt(...requests)
      .then((results) => results.map(valueOf) as HttpAnswer[]);
    const answers = await this.answers;
    for (const [at, answer] of answers.entries()) {
      const outcome = outcomeOf(answer);
      if (
        answer.status === 200 ||
        (mayBeRefused && at === answers.length - 1 && outcome.request === 'refused')
      )
        continue;
      const which = answers.length > 1 ? `Request ${at + 1}` : 'The request';
      throw new WrongAnswer(`${which} was answered ${describeAnswer(answer)}.`, {
        observed: outcome,
        note: outcome.request === 'an error' ? describeAnswer(answer) : undefined,
      });
    }
  }
}

/** Other people's servers may refuse with any 4xx. */
export function outcomeOf(answer: HttpAnswer): Observation {
  const { status, body } = answer;
  if (status >= 400 && status < 500) return { request: 'refused' };
  return status === 200 && isRecord(body) ? { request: 'accepted' } : { request: 'an error' };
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
