import { LIMITS } from '../../support/limits';
import type { ValueChange } from '../cover';
import { Channel } from '../process/channel';
import { Child } from '../process/child';
import { MachineError, type Launch } from '../process/launch';
import { describeEnding, type Interruption } from '../process/messages';
import { withPrinted } from '../process/start';
import type { Confinement } from '../sandbox/confinement';

const START_UP_SECONDS = 10;
/** A runner keeps a run's deadline itself. This one is for a runner that no longer answers. */
const backstopFor = (seconds: number): number => 2 * seconds + 2;
/** A reply holds the output, the error output and the notes, at two characters a byte. */
const ROOM_FOR_REPLY = LIMITS.programBytes / 4;

export const toHex = (text: string): string => Buffer.from(text).toString('hex');

const bytesOf = (hex: unknown): Buffer => Buffer.from(typeof hex === 'string' ? hex : '', 'hex');

/** What a runner saw of one run. */
export interface RawRun {
  readonly output: Buffer;
  readonly errors: Buffer;
  /** What our hook inside the program has noted, a line each. */
  readonly notes: string[];
  /** The exit code, or the negative number of the signal that ended it. */
  readonly status: number;
  readonly isLate: boolean;
}

export interface RunOrder {
  /** Which program, in the runner's own terms. */
  readonly start: object;
  readonly args: readonly string[];
  readonly input: string;
  readonly seconds: number;
  readonly cover?: { fuel: number; change: ValueChange | null };
}

/** The runner itself has ended, or has had to be ended. */
export class RunnerLost extends Error {
  constructor(readonly interruption: Interruption) {
    super(interruption.kind);
  }
}

/** A confined process that starts a program again and again. docs/adding-a-language.md has its protocol. */
export class Runner {
  /** A run has left something behind that the next could notice, such as a file. */
  isDirty = false;
  private readonly channel: Channel;
  private cleanStamp: unknown;

  private constructor(
    readonly launch: Launch,
    confinement: Confinement,
  ) {
    this.channel = new Channel(new Child(launch, confinement));
  }

  static async start(launch: Launch, confinement: Confinement): Promise<Runner> {
    const runner = new Runner(launch, confinement);
    const { channel } = runner;
    const { replies, interruption } = await channel.exchange([
      { fields: '"hello":true', seconds: START_UP_SECONDS },
    ]);
    runner.cleanStamp = replies[0]?.stamp;
    if (!interruption) return runner;
    // None of the program has run yet.
    const cause = `kataref's runner ${describeEnding(interruption, START_UP_SECONDS)}, so no program is judged.`;
    throw new MachineError(withPrinted(cause, await channel.child.takePrinted()));
  }

  get hasEnded(): boolean {
    return this.channel.child.hasEnded;
  }

  async run({ start, args, input, seconds, cover }: RunOrder): Promise<RawRun> {
    const reply = await this.ask(
      {
        ...start,
        args: toHex(args.map((arg) => `${arg}\0`).join('')),
        input: toHex(input),
        seconds,
        cover: toHex(cover ? [cover.fuel, ...(cover.change ?? [])].join(' ') : ''),
      },
      backstopFor(seconds),
    );
    this.isDirty ||= reply.stamp !== this.cleanStamp || reply.isSpent === true;
    const ending = reply.isEnding === true ? await this.channel.child.ended : undefined;
    return {
      output: bytesOf(reply.output),
      errors: bytesOf(reply.errors),
      notes: bytesOf(reply.notes).toString().split('\n'),
      status: ending?.kind === 'exit' ? (ending.code ?? 1) : Number(reply.status),
      isLate: reply.isLate === true,
    };
  }

  async write(file: string, text: string): Promise<void> {
    this.isDirty = true;
    await this.ask({ write: toHex(file), text: toHex(text) });
  }

  /** Null where there is no such file. */
  async read(file: string): Promise<string | null> {
    const { text } = await this.ask({ read: toHex(file) });
    return typeof text === 'string' ? bytesOf(text).toString() : null;
  }

  async stop(): Promise<void> {
    this.channel.child.kill();
    await this.channel.child.ended;
  }

  private async ask(request: object, seconds = START_UP_SECONDS) {
    const fields = JSON.stringify(request).slice(1, -1);
    const { replies, interruption } = await this.channel.exchange([
      { fields, seconds, asked: ROOM_FOR_REPLY },
    ]);
    if (interruption) throw new RunnerLost(interruption);
    return replies[0] ?? {};
  }
}
