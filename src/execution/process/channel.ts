import { randomInt } from 'node:crypto';
import { isRecord, parseJson } from '../../support/json';
import { TICK_SECONDS } from '../protocol';
import type { Child, Ending } from './child';
import { isTooLong, type Interruption, type Message } from './messages';

const FLOOD_SHOWN = 200;
const MOST_SAMPLES = 100_000;

/** Where one of our hosts found a call that had not returned after so many ticks. */
export interface BusyPlace {
  readonly place: string;
  readonly ticks: number;
}

export class Exchange {
  /** One for each message, up to the interruption. */
  readonly replies: Record<string, unknown>[] = [];
  interruption: Interruption | undefined;
  /** Of the messages that were answered, and of the one that was not. */
  readonly busyPlaces = { answered: [] as BusyPlace[], unanswered: [] as BusyPlace[] };
  /** The longest wait for a reply, by the clock. */
  slowestSeconds = 0;
}

/** JSON lines to and from a child. A line that is not the awaited reply is just printed text. */
export class Channel {
  /** Unguessable, so that printing something like a reply cannot pass for one. */
  private awaitedId = randomInt(100_000_000, 1_000_000_000);
  private unfinishedLine = '';
  private flood: Interruption | undefined;
  private awaited: () => Message | undefined = () => undefined;
  private onReply: ((reply: Record<string, unknown>) => void) | undefined;
  private onEnd: ((ending: Ending) => void) | undefined;
  private ending: Ending | undefined;

  constructor(readonly child: Child) {
    child.output.on('data', (text: string) => this.receive(text));
    void child.ended.then((ending) => {
      this.ending = ending;
      this.onEnd?.(ending);
    });
  }

  /** Sends all the messages at once. Each has its own deadline, from the reply before it. */
  exchange(messages: readonly Message[]): Promise<Exchange> {
    const exchange = new Exchange();
    const { replies, busyPlaces } = exchange;
    exchange.interruption = this.ending;
    if (this.ending) return Promise.resolve(exchange);
    this.awaited = () => messages[replies.length];
    const watchdog = this.child.watch(() => this.awaited() ?? { seconds: 0 });
    const lines = messages.map(({ fields }, at) => `{"id":${this.awaitedId + at},${fields}}\n`);
    return new Promise((resolve) => {
      const finish = (interruption?: Interruption): void => {
        watchdog.stop();
        this.onReply = this.onEnd = undefined;
        resolve(Object.assign(exchange, { interruption, slowestSeconds: watchdog.slowestSeconds }));
      };
      this.onEnd = (ending) => finish(this.flood ?? ending);
      this.onReply = (reply) => {
        const { stuckAt: place, ticks, stoppedAt, isFatal } = reply;
        if (typeof stoppedAt === 'string')
          return finish({ kind: 'stopped', place: stoppedAt, isFatal: isFatal === true });
        if (typeof place === 'string' && typeof ticks === 'number') {
          watchdog.report(TICK_SECONDS);
          if (busyPlaces.unanswered.length < MOST_SAMPLES)
            busyPlaces.unanswered.push({ place, ticks });
          return;
        }
        this.awaitedId++;
        watchdog.progress();
        while (busyPlaces.unanswered.length > 0)
          busyPlaces.answered.push(busyPlaces.unanswered.pop() as BusyPlace);
        if (replies.push(reply) === messages.length) finish();
      };
      this.child.input.write(lines.join(''));
    });
  }

  private receive(text: string): void {
    const lines = text.split('\n');
    lines[0] = this.unfinishedLine + lines[0];
    this.unfinishedLine = lines.pop() ?? '';
    for (const line of lines) if (line !== '') this.receiveLine(line);
    if (!this.isFlood(this.unfinishedLine)) return;
    this.receiveLine(this.unfinishedLine);
    this.unfinishedLine = '';
  }

  private isFlood(line: string): boolean {
    const message = this.awaited();
    return isTooLong(line, message?.asked ?? message?.fields.length);
  }

  private receiveLine(line: string): void {
    if (this.flood) return;
    const id = String(this.awaitedId);
    const isAddressed = this.onReply !== undefined && line.includes(id);
    if (isAddressed && this.isFlood(line)) {
      const beginning = line.slice(line.indexOf(id) + id.length + 1).slice(0, FLOOD_SHOWN);
      this.flood = { kind: 'flood', beginning };
      return this.child.kill();
    }
    const many = `{"id":${id},"scenarios":[`;
    const isMany = line.startsWith(many) && this.awaited()?.fields.startsWith('"scenarios"');
    // The answers to many scenarios are left as text.
    const reply =
      isAddressed &&
      (isMany ? { id: this.awaitedId, scenarios: line.slice(many.length, -2) } : parseJson(line));
    if (!isRecord(reply) || reply.id !== this.awaitedId) return this.child.keepPrinted(`${line}\n`);
    this.onReply?.(reply);
  }
}
