import { itemAt } from '../../support/collections';
import { indent, show } from '../../support/text';
import {
  isLoss,
  PROTOCOL_VERSION,
  type Host,
  type Loss,
  type Reply,
  type Request,
} from '../protocol';
import { RestartBudget } from '../restart-budget';
import { withSandboxHint } from '../session';
import { Channel, type Exchange } from './channel';
import { Child } from './child';
import { LoadError, MachineError, type Launch } from './launch';
import { describeEnding, messageOf, readReply } from './messages';
import type { Confinement } from './sandbox';

const START_UP_SECONDS = 10;
const LOAD_SECONDS = 4;
const LOAD: Request = { fresh: true, script: [] };

export interface Program {
  /** Finds, copies and compiles the code, once. Throws a LoadError where it cannot. */
  prepare(): Promise<Launch>;
  /** Takes the names of temporary folders out of a message. */
  tidy(text: string): string;
  remove(): void;
}

/** Other people's code, in a process that is replaced whenever it hangs or ends. */
export class ProcessHost implements Host {
  machineFault: string | undefined;
  private readonly budget = new RestartBudget();
  private launch: Promise<Launch> | undefined;
  private channel: Channel | undefined;
  private whyUnloadable: string | undefined;
  /** What ended the scenario in progress. Its remaining requests share that fate. */
  private loss: Loss | undefined;

  constructor(
    private readonly program: Program,
    private readonly confinement: Confinement,
    private readonly timeoutSeconds: number,
  ) {}

  async send(requests: readonly Request[]): Promise<Reply[]> {
    const replies: Reply[] = [];
    while (replies.length < requests.length) {
      if (itemAt(requests, replies.length).fresh) this.loss = await this.beginScenario();
      if (this.loss) replies.push(this.loss);
      else await this.answer(requests.slice(replies.length), replies);
    }
    return replies;
  }

  async takePrinted(): Promise<string> {
    return this.program.tidy((await this.channel?.child.takePrinted()) ?? '');
  }

  renewRestarts(): void {
    this.budget.renew();
  }

  async close(): Promise<void> {
    await this.stop();
    this.program.remove();
  }

  /** Makes sure of a live process, or says why there is none. */
  private async beginScenario(): Promise<Loss | undefined> {
    this.channel?.child.forgetPrinted();
    const message = this.whyUnloadable ?? this.budget.whySpent();
    if (message !== undefined) return { verdict: 'not-run', message };
    try {
      if (!this.channel || this.channel.child.hasEnded) await this.start();
      return undefined;
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      await this.stop();
      this.whyUnloadable = this.program.tidy(withSandboxHint(error.message));
      if (error instanceof MachineError) this.machineFault = this.whyUnloadable;
      return this.beginScenario();
    }
  }

  private async answer(requests: readonly Request[], replies: Reply[]): Promise<void> {
    if (!this.channel) throw new Error('A scenario must begin with a fresh request');
    const messages = requests.map((request) => messageOf(request, this.timeoutSeconds));
    const { replies: answered, ending } = await this.channel.exchange(messages);
    answered.forEach((reply, at) => replies.push(readReply(reply, itemAt(requests, at))));
    if (!ending) return;

    const verdict = ending.kind === 'time' ? 'timed-out' : 'crashed';
    const advice = verdict === 'timed-out' ? ' Look for a loop that never ends.' : '';
    this.budget.spend(verdict);
    this.loss = {
      verdict: ending.kind === 'flood' ? 'failed' : verdict,
      message: `The code ${describeEnding(ending, this.timeoutSeconds)}.${advice}`,
    };
    replies.push(this.loss);
  }

  private async start(): Promise<void> {
    const launch = await (this.launch ??= this.program.prepare());
    const channel = (this.channel = new Channel(new Child(launch, this.confinement)));
    const seconds = Math.max(START_UP_SECONDS, this.timeoutSeconds);
    const hello = await channel.exchange([{ fields: `"hello":${PROTOCOL_VERSION}`, seconds }]);
    const { protocol } = await this.onlyReply(
      hello,
      seconds,
      'It must answer the first line of the protocol, and flush its output.',
    );
    if (protocol !== PROTOCOL_VERSION) {
      throw new LoadError(
        `The program speaks protocol ${show(protocol)}, and kataref speaks ${PROTOCOL_VERSION}.`,
      );
    }

    const load = messageOf(LOAD, Math.max(LOAD_SECONDS, this.timeoutSeconds));
    const advice =
      'Loading must only define things: move any game or script into a main that runs only when the file is started.';
    const loaded = readReply(
      await this.onlyReply(await channel.exchange([load]), load.seconds, advice),
      LOAD,
    );
    if (isLoss(loaded)) throw new LoadError(loaded.message);
  }

  private async onlyReply({ replies, ending }: Exchange, seconds: number, advice: string) {
    if (!ending) return itemAt(replies, 0);
    if (ending.kind === 'unstartable') {
      throw new MachineError(
        `The language's runtime ${describeEnding(ending, seconds)}. Install it where every user can run it.`,
      );
    }
    const cause = `The code ${describeEnding(ending, seconds)} while it was being loaded. ${advice}`;
    throw new LoadError(withPrinted(cause, await this.takePrinted()));
  }

  private async stop(): Promise<void> {
    const child = this.channel?.child;
    this.channel = undefined;
    child?.kill();
    await child?.ended;
  }
}

const PRINTED_LINES = 20;

export function withPrinted(message: string, printed: string | undefined): string {
  if (!printed) return message;
  const tail = printed.split('\n').slice(-PRINTED_LINES).join('\n');
  return `${message}\n\nThe end of what it printed:\n${indent(tail)}`;
}
