import { itemAt } from '../support/collections';
import { invalid, VerdictError } from '../support/errors';
import type { Json } from '../support/json';
import { LIMITS } from '../support/limits';
import { formatNumber, shorten } from '../support/text';
import {
  callsIn,
  isLoss,
  type Host,
  type Instruction,
  type Request,
  type Result,
  type Thrown,
} from './protocol';

/** One scenario's conversation with a host. */
export class Session {
  readonly requests: Request[] = [];
  private calls = 0;

  constructor(private readonly host: Pick<Host, 'send'>) {}

  /** Performs the instructions, and gives what came of each. */
  async attempt(...script: Instruction[]): Promise<Result[]> {
    if ((this.calls += callsIn(script)) > LIMITS.callsInScenario) {
      throw invalid(
        `The scenario is over the limit of ${formatNumber(LIMITS.callsInScenario)} moves and checks. Split it.`,
      );
    }
    const request = { fresh: this.requests.length === 0, script };
    this.requests.push(request);
    const reply = itemAt(await this.host.send([request]), 0);
    if (isLoss(reply)) throw new VerdictError(reply.verdict, reply.message);
    return reply;
  }

  /** Performs instructions that must all succeed, and gives the last one's value. */
  async perform(...script: Instruction[]): Promise<Json> {
    return itemAt((await this.attempt(...script)).map(valueOf), -1);
  }
}

/** The value of an instruction that had to succeed. */
export function valueOf(result: Result): Json {
  if ('value' in result) return result.value;
  if ('missing' in result) throw new VerdictError('not-run', result.missing);
  throw new VerdictError('failed', `The code threw ${describeThrown(result.threw)}`);
}

export function assertSucceeded(result: Result): void {
  valueOf(result);
}

export function describeThrown({ types, message, where }: Thrown): string {
  const text = message === '' ? '' : `: ${shorten(message, 500)}`;
  return `${types[0] ?? 'an exception'}${text}${where ? ` (${where})` : ''}`;
}
