import { randomInt } from 'node:crypto';
import { isRecord, parseJson } from '../../support/json';
import type { Child, Ending } from './child';

/** Thousands of replies are held at once, so each must be in proportion to its request. */
const LONGEST_REPLY = { characters: 32_000, forEachAsked: 40 };
const FLOOD_SHOWN = 200;

export interface Message {
  /** The JSON of every field but the id, without the braces. */
  readonly fields: string;
  readonly seconds: number;
}

interface Flood {
  readonly kind: 'flood';
  readonly beginning: string;
}

export interface Exchange {
  /** One for each message, up to where the process ended. */
  readonly replies: Record<string, unknown>[];
  readonly ending?: Ending | Flood;
}

/** JSON lines to and from a child. A line that is not the awaited reply is just printed text. */
export class Channel {
  /** Unguessable, so that printing something like a reply cannot pass for one. */
  private awaitedId = randomInt(100_000_000, 1_000_000_000);
  private unfinishedLine = '';
  private flood: Flood | undefined;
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
    const replies: Exchange['replies'] = [];
    if (this.ending) return Promise.resolve({ replies, ending: this.ending });
    this.awaited = () => messages[replies.length];
    const watchdog = this.child.watch(() => this.awaited()?.seconds ?? 0);
    const lines = messages.map(({ fields }, at) => `{"id":${this.awaitedId + at},${fields}}\n`);
    return new Promise((resolve) => {
      const finish = (ending?: Exchange['ending']): void => {
        watchdog.stop();
        this.onReply = this.onEnd = undefined;
        resolve({ replies, ending });
      };
      this.onEnd = (ending) => finish(this.flood ?? ending);
      this.onReply = (reply) => {
        watchdog.progress();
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
    if (!this.isTooLong(this.unfinishedLine)) return;
    this.receiveLine(this.unfinishedLine);
    this.unfinishedLine = '';
  }

  private isTooLong({ length }: string): boolean {
    const asked = this.awaited()?.fields.length ?? 0;
    return length > LONGEST_REPLY.characters + LONGEST_REPLY.forEachAsked * asked;
  }

  private receiveLine(line: string): void {
    if (this.flood) return;
    const id = String(this.awaitedId);
    const isAddressed = this.onReply !== undefined && line.includes(id);
    if (isAddressed && this.isTooLong(line)) {
      const beginning = line.slice(line.indexOf(id) + id.length + 1).slice(0, FLOOD_SHOWN);
      this.flood = { kind: 'flood', beginning };
      return this.child.kill();
    }
    const reply = isAddressed && parseJson(line);
    if (!isRecord(reply) || reply.id !== this.awaitedId) return this.child.keepPrinted(`${line}\n`);
    this.awaitedId++;
    this.onReply?.(reply);
  }
}
