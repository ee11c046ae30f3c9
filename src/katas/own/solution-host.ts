import { isolationWith, type Host, type Isolation } from '../../execution/host';
import {
  isLoss,
  type Answers,
  type Conversation,
  type Loss,
  type Reply,
  type Request,
  type Result,
  type Script,
} from '../../execution/protocol';
import { RUNTIMES } from '../../languages';
import { metEndOfInput, type Run, type Transcript } from '../../model/run';
import type { Thrown } from '../../model/thrown';
import { asValue, is, mapParts, type Value } from '../../model/value';
import type { Json } from '../../support/json';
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
  readonly scenariosAtATime: number | undefined;

  constructor(
    private readonly host: Host,
    private readonly refusals: Refusals,
    private readonly folder: string,
  ) {
    this.isolation = isolationWith(host, (replies, requests) => this.reviewAll(replies, requests));
    this.scenariosAtATime = host.scenariosAtATime;
  }

  send(requests: readonly Request[]): Promise<Reply[]> {
    return this.host.send(requests).then((replies) => this.reviewAll(replies, requests));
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

  private reviewAll(replies: Reply[], requests: readonly Request[]): Reply[] {
    return replies.map((reply, at) => this.review(reply, requests[at]?.script));
  }

  private review(reply: Reply, script: Script = []): Reply {
    if (!isLoss(reply)) {
      const reviewed = reply.map((result, at) => {
        const instruction = script[at];
        if (instruction?.[0] === 'inspect') return this.lossIn(result) ?? result;
        if (instruction?.[0] !== 'run') return this.lossIn(result) ?? spellingEnums(result);
        return 'value' in result
          ? reviewRun(result.value as unknown as Transcript, instruction[1])
          : result;
      });
      return reviewed.find((one) => 'verdict' in one) ?? (reviewed as Result[]);
    }
    if (reply.verdict === 'not-run') return this.doesNotRun(reply.message);
    const what =
      { 'timed-out': 'hangs', crashed: 'crashes' }[reply.verdict as string] ??
      'gives an answer that is over the limit';
    return invalid(`This is outside the assignment: the solution ${what} on it.`);
  }

  private doesNotRun(message: string): Loss {
    this.machineFault ??=
      this.host.machineFault ?? `${this.folder}: The solution does not run. ${message}`;
    return { verdict: 'not-run', message };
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

/** A menu that is never quit may crash at the end of its input, and all that it did before still counts. */
function reviewRun(transcript: Transcript, run: Run): Result | Loss {
  const { ending } = transcript;
  const isAsserted = ending.kind === 'crash' && ending.thrown.types[0] === 'AssertionError';
  if (ending.kind !== 'exit' && (isAsserted || !metEndOfInput(transcript, run))) {
    const stop = `the solution ${ending.kind === 'flood' ? 'prints too much' : 'hangs'} on it.`;
    return invalid(
      `This is outside the assignment: ${ending.kind === 'crash' ? reasonOf(ending.thrown) : stop}`,
    );
  }
  const thrown = ending.kind === 'crash' && { types: ending.thrown.types.slice(0, 1), message: '' };
  const told = {
    ...transcript,
    ending: thrown ? { ...ending, thrown } : ending,
    isOfSolution: true,
  };
  return { value: told as unknown as Json };
}

function reasonOf(thrown: Thrown): string {
  const {
    types: [type = 'an exception'],
    message,
  } = thrown;
  const isTold = message !== '' && !RUNTIMES.some((runtime) => runtime.quotesCode(thrown));
  const told = shorten(message, 500);
  if (type === 'AssertionError') return isTold ? told : 'an assert in the solution fails.';
  if (thrown.inWords !== undefined) return 'the solution crashes on it.';
  return `the solution throws ${type}${isTold ? `: ${told}` : '.'}`;
}

/** Right code may give text for an enum, so a scenario is valid only in the solution's own spelling. */
function spellingEnums(result: Result): Result {
  const spelt = (value: Value): Value => (is('enum', value) ? value.enum : mapParts(value, spelt));
  return 'value' in result ? { value: spelt(asValue(result.value)) } : result;
}
