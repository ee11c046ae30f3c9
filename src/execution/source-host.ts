import type { Dialect } from '../model/dialect';
import type { Host, Isolation } from './host';
import {
  isLoss,
  type Answers,
  type Conversation,
  type Instruction,
  type Reply,
  type Request,
  type Result,
  type Script,
} from './protocol';

export type SourceInstruction = Extract<Instruction, { 0: 'inspect' | 'source' }>;

export interface Source {
  /** A rule could not be checked, so only a person can give the mark. */
  readonly needsPerson: boolean;
  answer(instruction: SourceInstruction): Promise<Result>;
}

const isAboutSource = (one: Instruction): one is SourceInstruction =>
  one[0] === 'inspect' || one[0] === 'source';

/** Answers what is asked about the code's text, and passes all else on. So the code has no say in those answers. */
export class SourceHost implements Host {
  readonly isolation: Isolation | undefined;
  readonly scenariosAtATime: number | undefined;
  readonly takePrinted: Host['takePrinted'];
  /** A scenario has begun, and the other host has not heard of it yet. */
  private owesFresh = false;
  private hasCodeRun = false;

  constructor(
    private readonly host: Host,
    private readonly source: Source,
  ) {
    const { isolation } = host;
    this.isolation = isolation && {
      ...isolation,
      send: (requests) => this.sendTo(isolation, requests),
    };
    this.scenariosAtATime = host.scenariosAtATime;
    this.takePrinted = host.takePrinted?.bind(host);
  }

  get machineFault(): string | undefined {
    return this.host.machineFault;
  }

  get remarks(): readonly string[] | undefined {
    return this.host.remarks;
  }

  get dialect(): Dialect | undefined {
    return this.host.dialect;
  }

  get isUnjudged(): boolean | undefined {
    // Code that does not even compile needs no second opinion.
    return this.host.isUnjudged === true || (this.source.needsPerson && this.hasCodeRun);
  }

  send(requests: readonly Request[]): Promise<Reply[]> {
    return this.sendTo(this.host, requests);
  }

  async converse(conversations: readonly Conversation[]): Promise<Answers[]> {
    const first = conversations.findIndex(({ scripts }) =>
      scripts.some((script) => script.some(isAboutSource)),
    );
    if (first === 0) return [];
    return (
      (await this.host.converse?.(first < 0 ? conversations : conversations.slice(0, first))) ?? []
    );
  }

  close(): Promise<void> {
    return this.host.close();
  }

  private async sendTo(host: Pick<Host, 'send'>, requests: readonly Request[]): Promise<Reply[]> {
    const passedOn = requests.map((request) => this.withoutSource(request));
    const theirs = (await host.send(passedOn.filter((request) => request !== undefined))).values();
    const replies: Reply[] = [];
    for (const [at, { script }] of requests.entries()) {
      const reply = passedOn[at] ? (theirs.next().value as Reply) : [];
      this.hasCodeRun ||= !isLoss(reply) && reply.some((result) => !('missing' in result));
      replies.push(
        isLoss(reply) || reply.length === script.length
          ? reply
          : await this.completed(script, reply),
      );
    }
    return replies;
  }

  private withoutSource({ fresh, script }: Request): Request | undefined {
    const rest = script.filter((instruction) => !isAboutSource(instruction));
    const isFresh = fresh || this.owesFresh;
    const isAllOurs = rest.length === 0 && script.length > 0;
    this.owesFresh = isFresh && isAllOurs;
    return isAllOurs ? undefined : { fresh: isFresh, script: rest };
  }

  private completed(script: Script, results: Result[]): Promise<Result[]> {
    const theirs = results.values();
    return Promise.all(
      script.map(async (one) =>
        isAboutSource(one) ? this.source.answer(one) : (theirs.next().value as Result),
      ),
    );
  }
}
