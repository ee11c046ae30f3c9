import type { Agent } from 'undici';
import { VerdictError } from '../model/verdict';
import { messageOf } from '../support/errors';
import { parseJson, type Json } from '../support/json';
import { MEGABYTE } from '../support/limits';
import { count, shorten } from '../support/text';

const MAX_ANSWER_BYTES = MEGABYTE;
/** Each scenario begins with a request that a live server answers, so this many mean that it is stuck. */
const MOST_TIMEOUTS_IN_A_ROW = 6;

export type HttpAnswer = { status: number; body: Json };

/** Sends one request. The answer's body is its JSON, or else its text. */
export type Transport = (
  method: string,
  path: string,
  body?: string,
) => HttpAnswer | Promise<HttpAnswer>;

/** Talks to one server and no other: a redirect is an answer like any other, never followed. */
export class HttpClient {
  private timeoutsInARow = 0;
  private agent: Agent | undefined;
  private hasAnswered = false;
  private whyDown: string | undefined;

  constructor(
    private readonly url: string,
    private readonly timeoutSeconds: number,
  ) {}

  readonly send: Transport = async (method, path, body) => {
    if (this.whyDown !== undefined) throw new VerdictError('not-run', this.whyDown);
    const { Agent } = await import('undici');
    this.agent ??= new Agent({ maxResponseSize: MAX_ANSWER_BYTES });
    const { origin, pathname } = new URL(this.url);
    try {
      const answer = await this.agent.request({
        origin,
        path: pathname.replace(/\/$/, '') + path,
        method,
        body,
        headers: { 'content-type': 'application/json', accept: 'application/json' },
        signal: AbortSignal.timeout(this.timeoutSeconds * 1000),
      });
      this.hasAnswered = true;
      const text = await answer.body.text();
      this.timeoutsInARow = 0;
      return { status: answer.statusCode, body: parseJson(text) ?? shorten(text, 2_000) };
    } catch (error) {
      throw this.explain(error, `${method} ${path}`);
    }
  };

  async close(): Promise<void> {
    await this.agent?.destroy();
  }

  private explain(error: unknown, request: string): VerdictError {
    const { name, code } = error as { name?: string; code?: string };
    if (code === 'UND_ERR_RES_EXCEEDED_MAX_SIZE') {
      return new VerdictError('failed', `The answer to ${request} is over the limit of 1 MB.`);
    }
    if (name === 'TimeoutError') {
      if (++this.timeoutsInARow === MOST_TIMEOUTS_IN_A_ROW)
        this.whyDown = `The server at ${this.url} has stopped answering altogether. Look for a loop that never ends, and start it again.`;
      const deadline = count(this.timeoutSeconds, 'second');
      return new VerdictError('timed-out', `The server did not answer ${request} in ${deadline}.`);
    }
    const cause = code ?? messageOf(error);
    if (code === 'ECONNREFUSED' || !this.hasAnswered) {
      this.whyDown = `No server answers at ${this.url} (${cause}). Start it, and check the address and the port.`;
      return new VerdictError('not-run', this.whyDown);
    }
    return new VerdictError('crashed', `The server broke off its answer to ${request} (${cause}).`);
  }
}
