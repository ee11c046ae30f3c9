import { randomInt } from 'node:crypto';
import { isRecord, parseJson } from '../../support/json';
import { MEGABYTE } from '../../support/limits';
import type { Child, Ending } from './child';

const LONGEST_REPLY = MEGABYTE;

export interface Message {
  /** The JSON of every field but the id, without the braces. */
  readonly fields: string;
  readonly seconds: number;
}

export interface Exchange {
  /** One for each message, up to where the process ended. */
  readonly replies: Record<string, unknown>[];
  readonly ending?: Ending | { kind: 'flood' };
}

/** JSON lines to and from a child. A line that is not the awaited reply is just printed text. */
export class Channel {
  /** Unguessable, so that printing something like a reply cannot pass for one. */
  private awaitedId = randomInt(100_000_000, 1_000_000_000);
  private unfinishedLine = '';
  private hasFlooded = false;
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
    const watchdog = this.child.watch(() => messages[replies.length]?.seconds ?? 0);
    const lines = messages.map(({ fields }, at) => `{"id":${this.awaitedId + at},${fields}}\n`);
    return new Promise((resolve) => {
      const finish = (ending?: Exchange['ending']): void => {
        watchdog.stop();
        this.onReply = this.onEnd = undefined;
        resolve({ replies, ending });
      };
      this.onEnd = (ending) => finish(this.hasFlooded ? { kind: 'flood' } : ending);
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
    if (this.unfinishedLine.length <= LONGEST_REPLY) return;

    this.hasFlooded ||= this.unfinishedLine.includes(String(this.awaitedId));
    if (this.hasFlooded) this.child.kill();
    else this.child.keepPrinted(this.unfinishedLine);
    this.unfinishedLine = '';
  }

  private receiveLine(line: string): void {
    const reply = this.onReply && line.includes(String(this.awaitedId)) && parseJson(line);
    if (!isRecord(reply) || reply.id !== this.awaitedId) return this.child.keepPrinted(`${line}\n`);
    this.awaitedId++;
    this.onReply?.(reply);
  }
}
