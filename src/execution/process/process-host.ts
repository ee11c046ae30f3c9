import type { Dialect } from '../../model/dialect';
import { itemAt } from '../../support/collections';
import type { Host, Isolation } from '../host';
import {
  isLoss,
  type Answers,
  type Conversation,
  type Loss,
  type Reply,
  type Request,
} from '../protocol';
import type { Confinement } from '../sandbox/confinement';
import { converseAtOnce } from './at-once';
import type { Exchange } from './channel';
import { CodeProcess, type Program, type Terms } from './code-process';
import { HangLimits } from './hang-limits';
import { NotFoundError } from './launch';
import { lossBy, messageFor, readReply } from './messages';
import { GIVEN_UP, Restarts } from './restarts';

/** After an interruption the rest is sent again, so only this much is sent at a time. */
const REQUESTS_AT_A_TIME = 1_000;

export interface HostTerms extends Terms {
  /** It judges everybody's scenarios, so one student's must not use up its time or its restarts. */
  readonly isReference?: boolean;
  readonly needsIsolation?: boolean;
}

/** Plays scenarios on other people's code, and gives a verdict to each that hangs or ends its process. */
export class ProcessHost implements Host {
  readonly isolation: Isolation | undefined;
  private readonly process: CodeProcess;
  private readonly hangLimits: HangLimits;
  private readonly restarts = new Restarts();
  /** Until there has been any trouble, scenarios go to our own hosts many at once. */
  private mayBatch = true;
  private isAlwaysAlone = false;
  /** The scenario in progress: its requests so far, what ended it, and whether it runs alone. */
  private answered: Request[] = [];
  private loss: Loss | undefined;
  private isAlone = false;

  constructor(
    private readonly program: Program,
    confinement: Confinement,
    private readonly terms: HostTerms,
  ) {
    this.process = new CodeProcess(program, confinement, terms);
    this.hangLimits = new HangLimits(terms.timeoutSeconds, terms.isReference);
    const send = (requests: readonly Request[]) => this.send(requests, true);
    const enforce = (): void => void (this.isAlwaysAlone = true);
    this.isolation = terms.needsIsolation ? { send, enforce } : undefined;
  }

  get machineFault(): string | undefined {
    return this.process.machineFault;
  }

  get remarks(): readonly string[] {
    return this.program.remarks;
  }

  get dialect(): Dialect | undefined {
    return this.program.dialect;
  }

  get isUnjudged(): boolean {
    return this.process.loadError instanceof NotFoundError;
  }

  async send(requests: readonly Request[], isAlone = this.isAlwaysAlone): Promise<Reply[]> {
    const replies: Reply[] = [];
    while (replies.length < requests.length) {
      const next = replies.length;
      if (itemAt(requests, next).fresh) this.loss = await this.beginScenario(isAlone);
      if (this.loss) replies.push(this.loss);
      else replies.push(...(await this.answer(requests.slice(next, next + REQUESTS_AT_A_TIME))));
    }
    return replies;
  }

  async converse(conversations: readonly Conversation[]): Promise<Answers[]> {
    if (this.isAlwaysAlone || !this.mayBatch || (await this.beginScenario(false))) return [];
    const { channel, offers } = this.process;
    if (!channel || !offers.takesBatches) return [];
    const { answers, exchange } = await converseAtOnce(
      conversations,
      channel,
      this.terms.timeoutSeconds,
      (text) => this.program.tidy(text),
    );
    this.hangLimits.noteAnswers(exchange.busyPlaces.answered, 0);
    this.restarts.noteScenarios(answers.length);
    this.process.scenarios += answers.length;
    if (answers.length < conversations.length) await this.restart();
    return answers;
  }

  async takePrinted(): Promise<string> {
    return this.program.tidy((await this.process.channel?.child.takePrinted()) ?? '');
  }

  async close(): Promise<void> {
    await this.process.stop();
    this.program.remove();
  }

  /** Makes sure of a live process, or says why there is none. */
  private async beginScenario(isAlone: boolean): Promise<Loss | undefined> {
    // Afterwards too, so that code cannot show what it kept of a hidden scenario.
    if (isAlone || this.isAlone) await this.process.renew();
    this.isAlone = isAlone;
    this.process.channel?.child.forgetPrinted();
    if (!isAlone && !this.terms.isReference && this.restarts.areHopeless) return GIVEN_UP;
    await this.process.startIfEnded();
    const { loadError } = this.process;
    return loadError && { verdict: 'not-run', message: loadError.message };
  }

  /** Answers the first of the requests, and as many more as it can. */
  private async answer(all: readonly Request[]): Promise<Reply[]> {
    const nextScenario = all.findIndex(({ fresh }, at) => fresh && at > 0);
    const requests = this.isAlone && nextScenario > 0 ? all.slice(0, nextScenario) : all;
    const exchange = await this.exchange(requests);
    const replies: Reply[] = [];
    for (const [at, request] of requests.entries()) {
      this.count(request);
      const raw = exchange.replies[at];
      if (!raw) return [...replies, (this.loss = await this.lossOf(exchange))];
      const reply = readReply(raw, request, (text) => this.program.tidy(text));
      if (this.process.scenarios > 1 && mayNeedNewProcess(reply))
        return [...replies, await this.redo()];
      replies.push(reply);
    }
    return replies;
  }

  private count(request: Request): void {
    if (request.fresh) {
      this.answered = [];
      this.restarts.noteScenarios(1);
      this.process.scenarios++;
    }
    this.answered.push(request);
  }

  /** Plays the scenario in progress again in a new process, and gives its last reply. */
  private async redo(): Promise<Reply> {
    await this.restart();
    return itemAt(await this.send([...this.answered]), -1);
  }

  private async exchange(requests: readonly Request[]): Promise<Exchange> {
    const { process, hangLimits } = this;
    const { timeoutSeconds } = this.terms;
    if (!process.channel) throw new Error('A scenario must begin with a fresh request');
    // The code has only just been loaded, and must not be loaded a second time.
    if (this.isAlone)
      return process.channel.exchange(
        requests.map(({ script }) => messageFor({ fresh: false, script }, timeoutSeconds)),
      );
    await process.setLimits(hangLimits.limits());
    const busySeconds = hangLimits.deadline(timeoutSeconds);
    const exchange = await process.channel.exchange(
      requests.map((one) => messageFor(one, timeoutSeconds, busySeconds)),
    );
    hangLimits.noteAnswers(exchange.busyPlaces.answered, exchange.slowestSeconds);
    return exchange;
  }

  private async lossOf({ interruption, busyPlaces }: Exchange): Promise<Loss> {
    const loss = lossBy(interruption ?? { kind: 'time' }, this.terms.timeoutSeconds);
    if (interruption?.kind !== 'stopped' || interruption.isFatal) {
      this.restarts.noteRestart();
      await this.restart();
    }
    if (interruption?.kind === 'stopped') {
      this.process.noteStoppedCall();
      return this.hangLimits.noteRepeat(interruption.place) ?? loss;
    }
    if (!this.isAlone) this.hangLimits.noteLoss(loss, busyPlaces.unanswered);
    return loss;
  }

  /** The next scenario gets a new process. */
  private restart(): Promise<void> {
    this.mayBatch = false;
    return this.process.stop();
  }
}

/** The code cannot be loaded again, or has run out of disk or of files, as it may by keeping a log. */
function mayNeedNewProcess(reply: Reply): boolean {
  return isLoss(reply)
    ? reply.verdict === 'not-run'
    : reply.some((result) => 'threw' in result && result.threw.isOutOfRoom === true);
}
