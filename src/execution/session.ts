import { describeThrown } from '../model/thrown';
import { invalid, VerdictError, WrongAnswer } from '../model/verdict';
import { itemAt } from '../support/collections';
import type { Json } from '../support/json';
import { LIMITS } from '../support/limits';
import { formatNumber } from '../support/text';
import {
  callsIn,
  isLoss,
  type Instruction,
  type Reply,
  type Result,
  type Script,
} from './protocol';

/**
 * One scenario's conversation with a host. A step must ask all that it asks before it awaits
 * anything, so that its requests can be recorded with no host at all.
 */
export class Session {
  private prepared: Instruction[] = [];
  private last: Promise<unknown> | undefined;

  constructor(
    private readonly send: (script: Script) => Promise<Reply>,
    private callsLeft = LIMITS.callsInScenario,
  ) {}

  /** These go in front of the next instructions, and must succeed. */
  prepare(...script: Instruction[]): void {
    this.prepared.push(...script);
  }

  /** Performs the instructions, and gives what came of each. */
  async attempt(...script: Instruction[]): Promise<Result[]> {
    const prepared = this.prepared.splice(0);
    const whole = prepared.length > 0 ? [...prepared, ...script] : script;
    if ((this.callsLeft -= callsIn(whole)) < 0) {
      throw invalid(
        `The scenario is over the limit of ${formatNumber(LIMITS.callsInScenario)} moves and checks. Split it.`,
      );
    }
    const reply = await (this.last = this.send(whole));
    if (isLoss(reply)) throw new VerdictError(reply.verdict, reply.message);
    prepared.forEach((_, at) => valueOf(itemAt(reply, at)));
    return prepared.length > 0 ? reply.slice(prepared.length) : reply;
  }

  /** A step that fails may leave requests unanswered, and the host is not free until they are. */
  async settle(): Promise<void> {
    await Promise.allSettled([this.last]);
  }

  /** Performs instructions that must all succeed, and gives the last one's value. */
  async perform(...script: Instruction[]): Promise<Json> {
    return (await this.attempt(...script)).map(valueOf).at(-1) ?? null;
  }
}

/** The value of an instruction that had to succeed. */
export function valueOf(result: Result): Json {
  if ('value' in result) return result.value;
  if ('missing' in result)
    throw new VerdictError('not-run', [result.missing, result.advice].filter(Boolean).join(' '));
  if ('isNothing' in result) throw new WrongAnswer(`The ${result.isNothing} is null.`);
  throw new WrongAnswer(`The code threw ${describeThrown(result.threw)}`, { thrown: result.threw });
}
