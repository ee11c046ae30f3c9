import { isolationWith, type Host, type Isolation } from '../../execution/host';
import {
  isLoss,
  type Answers,
  type Conversation,
  type Loss,
  type Reply,
  type Request,
  type Result,
} from '../../execution/protocol';
import { RUNTIMES } from '../../languages';
import type { Thrown } from '../../model/thrown';
import { isRecord, type Json } from '../../support/json';
import { shorten } from '../../support/text';
import type { Refusals } from './refusals';

const invalid = (message: string): Loss => ({ verdict: 'invalid', message });

/**
 * The model solution as the reference. Whatever it does but answer or refuse as the kata says makes
 * the scenario invalid. Students read those messages, so none quotes its text or its printing.
 */
export class SolutionHost implements Host {
  machineFault: string | undefined;
  readonly isolation: Isolation | undefined;

  constructor(
    private readonly host: Host,
    private readonly refusals: Refusals,
    private readonly folder: string,
  ) {
    this.isolation = isolationWith(host, (replies) => replies.map((reply) => this.review(reply)));
  }

  async send(requests: readonly Request[]): Promise<Reply[]> {
    return (await this.host.send(requests)).map((reply) => this.review(reply));
  }

  async converse(conversations: readonly Conversation[]): Promise<Answers[]> {
    const all = (await this.host.converse?.(conversations)) ?? [];
    return all.map((answers) =>
      ('text' in answers ? answers.read() : answers).map((reply) => this.review(reply)),
    );
  }

  close(): Promise<void> {
    return this.host.close();
  }

  private review(reply: Reply): Reply {
    if (!isLoss(reply))
      return reply.map((result) => this.lossIn(result)).find(Boolean) ?? reply.map(spellingEnums);
    if (reply.verdict === 'not-run') {
      this.machineFault ??=
        this.host.machineFault ?? `${this.folder}: The solution does not run. ${reply.message}`;
      return reply;
    }
    const what =
      { 'timed-out': 'hangs', crashed: 'crashes' }[reply.verdict as string] ??
      'gives an answer that is over the limit';
    return invalid(`This is outside the assignment: the solution ${what} on it.`);
  }

  private lossIn(result: Result): Loss | undefined {
    if ('missing' in result)
      return invalid(`The solution cannot take this step. ${result.missing}`);
    if ('isNothing' in result)
      return invalid(`This is outside the assignment: the solution's ${result.isNothing} is null.`);
    if (!('threw' in result) || this.refusals.among(result.threw).length > 0) return undefined;
    return invalid(`This is outside the assignment: ${reasonOf(result.threw)}`);
  }
}

function reasonOf(thrown: Thrown): string {
  const {
    types: [type = 'an exception'],
    message,
  } = thrown;
  const isTold = message !== '' && !RUNTIMES.some((runtime) => runtime.quotesCode(thrown));
  const told = shorten(message, 500);
  if (type === 'AssertionError') return isTold ? told : 'an assert in the solution fails.';
  return `the solution throws ${type}${isTold ? `: ${told}` : '.'}`;
}

/** Right code may give text for an enum, so a scenario is valid only in the solution's own spelling. */
function spellingEnums(result: Result): Result {
  const spelt = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(spelt);
    if (!isRecord(value)) return value;
    if (typeof value.enum === 'string' && Object.keys(value).length === 1) return value.enum;
    const inForm = (content: Json): Json =>
      isRecord(content)
        ? Object.fromEntries(Object.entries(content).map(([key, one]) => [key, spelt(one)]))
        : spelt(content);
    return Object.fromEntries(
      Object.entries(value).map(([form, content]) => [form, inForm(content)]),
    );
  };
  return 'value' in result ? { value: spelt(result.value) } : result;
}
