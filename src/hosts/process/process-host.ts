import { itemAt } from '../../support/collections';
import {
  isLoss,
  type Answers,
  type Conversation,
  type Host,
  type Loss,
  type Reply,
  type Request,
} from '../protocol';
import { converseAtOnce } from './at-once';
import { Channel, type Exchange } from './channel';
import { Child } from './child';
import { MachineError, type Launch, type LoadError } from './launch';
import { describeEnding, messageOf, readReply, WORN_OUT, type Interruption } from './messages';
import { Patience } from './patience';
import type { Confinement } from './confinement';
import { greetAndLoad } from './start';

/** After an interruption the rest is sent again, so only this much is sent at a time. */
const REQUESTS_AT_A_TIME = 1_000;
/** Code is given up once this many scenarios, and this share of all so far, have cost a restart. */
const HOPELESS = { restarts: 200, share: 0.95 };

export interface Program {
  /** Finds, copies and compiles the code. */
  prepare(): Promise<Launch>;
  /** Works out whose fault it is that the code did not load, and what to tell them. */
  blame(error: unknown): Promise<LoadError>;
  /** Takes the names of temporary files out of a message. */
  tidy(text: string): string;
  remove(): void;
}

export interface Terms {
  readonly protocol: number;
  readonly timeoutSeconds: number;
  /** It judges everybody's scenarios, so one student's must not use up its time or its restarts. */
  readonly isReference?: boolean;
}

/** Other people's code, in a process that is replaced whenever it ends or cannot be interrupted. */
export class ProcessHost implements Host {
  machineFault: string | undefined;
  private readonly patience: Patience;
  private launch: Promise<Launch> | undefined;
  private channel: Channel | undefined;
  /** Until there has been any trouble, scenarios go to our own hosts many at once. */
  private takesBatches: boolean | undefined;
  private whyNotRun: string | undefined;
  private readonly tally = { scenarios: 0, restarts: 0, inThisProcess: 0 };
  /** The scenario in progress: its requests so far, and what ended it. */
  private answered: Request[] = [];
  private loss: Loss | undefined;
  /** Those that the process has. After a stop it has none, and waits for some. */
  private sentLimits: string | undefined;

  constructor(
    private readonly program: Program,
    private readonly confinement: Confinement,
    private readonly terms: Terms,
  ) {
    this.patience = new Patience(terms.timeoutSeconds, terms.isReference);
  }

  async send(requests: readonly Request[]): Promise<Reply[]> {
    const replies: Reply[] = [];
    while (replies.length < requests.length) {
      const next = replies.length;
      if (itemAt(requests, next).fresh) this.loss = await this.beginScenario();
      if (this.loss) replies.push(this.loss);
      else replies.push(...(await this.answer(requests.slice(next, next + REQUESTS_AT_A_TIME))));
    }
    return replies;
  }

  async converse(conversations: readonly Conversation[]): Promise<Answers[]> {
    const loss = await this.beginScenario();
    const { channel } = this;
    if (loss || !channel || !this.takesBatches) return [];
    const tidy = (text: string): string => this.program.tidy(text);
    const { answers, exchange } = await converseAtOnce(
      conversations,
      channel,
      this.terms.timeoutSeconds,
      tidy,
    );
    this.patience.noteAnswers(exchange.samples.answered, 0);
    this.tally.scenarios += answers.length;
    this.tally.inThisProcess += answers.length;
    if (answers.length < conversations.length) await this.stop();
    return answers;
  }

  async takePrinted(): Promise<string> {
    return this.program.tidy((await this.channel?.child.takePrinted()) ?? '');
  }

  async close(): Promise<void> {
    await this.stop();
    this.program.remove();
  }

  /** Makes sure of a live process, or says why there is none. */
  private async beginScenario(): Promise<Loss | undefined> {
    this.channel?.child.forgetPrinted();
    const { restarts, scenarios } = this.tally;
    const isHopeless = restarts >= HOPELESS.restarts && restarts >= HOPELESS.share * scenarios;
    if (isHopeless && !this.terms.isReference)
      this.whyNotRun ??= 'The code hangs or crashes on nearly every scenario. Fix that first.';
    if (this.whyNotRun === undefined && (this.channel?.child.hasEnded ?? true)) await this.start();
    return this.whyNotRun === undefined
      ? undefined
      : { verdict: 'not-run', message: this.whyNotRun };
  }

  /** Answers the first of the requests, and as many more as it can. */
  private async answer(requests: readonly Request[]): Promise<Reply[]> {
    const exchange = await this.exchange(requests);
    const replies: Reply[] = [];
    for (const [at, request] of requests.entries()) {
      this.count(request);
      const raw = exchange.replies[at];
      if (!raw) return [...replies, (this.loss = await this.lossOf(exchange))];
      const reply = readReply(raw, request, (text) => this.program.tidy(text));
      if (this.tally.inThisProcess > 1 && isWornOut(reply)) return [...replies, await this.redo()];
      replies.push(reply);
    }
    return replies;
  }

  private count(request: Request): void {
    if (request.fresh) {
      this.answered = [];
      this.tally.scenarios++;
      this.tally.inThisProcess++;
    }
    this.answered.push(request);
  }

  /** Plays the scenario in progress again in a new process, and gives its last reply. */
  private async redo(): Promise<Reply> {
    await this.stop();
    return itemAt(await this.send([...this.answered]), -1);
  }

  private async exchange(requests: readonly Request[]): Promise<Exchange> {
    const { channel, patience } = this;
    const { timeoutSeconds } = this.terms;
    if (!channel) throw new Error('A scenario must begin with a fresh request');
    const limits = JSON.stringify(patience.limits());
    if (limits !== this.sentLimits) {
      this.sentLimits = limits;
      await channel.exchange([{ fields: `"limits":${limits}`, seconds: timeoutSeconds }]);
    }
    const seconds = patience.deadline(timeoutSeconds);
    const exchange = await channel.exchange(requests.map((one) => messageOf(one, seconds)));
    patience.noteAnswers(exchange.samples.answered, exchange.slowestSeconds);
    return exchange;
  }

  private async lossOf({ interruption, samples }: Exchange): Promise<Loss> {
    const loss = lossBy(interruption ?? { kind: 'time' }, this.terms.timeoutSeconds);
    if (interruption?.kind !== 'stopped' || interruption.isFatal) {
      this.tally.restarts++;
      this.channel?.child.kill();
      await this.channel?.child.ended;
    }
    if (interruption?.kind !== 'stopped') {
      this.patience.noteLoss(loss, samples.unanswered);
      return loss;
    }
    this.sentLimits = undefined;
    return this.patience.noteRepeat(interruption.place) ?? loss;
  }

  private async start(): Promise<void> {
    this.tally.inThisProcess = 0;
    this.sentLimits = '{}';
    try {
      const launch = await (this.launch ??= this.program.prepare());
      this.channel = new Channel(new Child(launch, this.confinement));
      const takesBatches = await greetAndLoad(
        this.channel,
        this.terms.protocol,
        this.terms.timeoutSeconds,
      );
      this.takesBatches = takesBatches && this.takesBatches === undefined;
    } catch (error) {
      await this.stop();
      const blamed = await this.program.blame(error);
      this.whyNotRun = blamed.message;
      if (blamed instanceof MachineError) this.machineFault = blamed.message;
    }
  }

  private async stop(): Promise<void> {
    const child = this.channel?.child;
    this.channel = undefined;
    child?.kill();
    await child?.ended;
  }
}

function isWornOut(reply: Reply): boolean {
  return isLoss(reply)
    ? WORN_OUT.test(reply.message)
    : reply.some((result) => 'threw' in result && WORN_OUT.test(result.threw.message));
}

function lossBy(interruption: Interruption, timeoutSeconds: number): Loss {
  if (interruption.kind === 'time' || interruption.kind === 'stopped') {
    const message = `The code hangs (a step has ${timeoutSeconds} s). Look for a loop that never ends.`;
    return { verdict: 'timed-out', message };
  }
  return {
    verdict: interruption.kind === 'flood' ? 'failed' : 'crashed',
    message: `The code ${describeEnding(interruption, timeoutSeconds)}.`,
  };
}
