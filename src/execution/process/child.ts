import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { setImmediate, setTimeout } from 'node:timers/promises';
import crossSpawn from 'cross-spawn';
import { onExit } from 'signal-exit';
import { HAS_PROCESS_GROUPS, killTree } from '../../support/platform';
import type { Confinement } from '../sandbox/confinement';
import type { Launch } from './launch';
import { Watchdog, type Deadline } from './watchdog';

const KEPT_CHARACTERS = 2_000;
/** How long to wait for the last output, if a stray process holds the pipes open. */
const DRAIN_MILLISECONDS = 500;

export type Ending =
  | { kind: 'unstartable'; why: string }
  | { kind: 'time' | 'memory' }
  | { kind: 'exit'; how: string; code?: number };

/** What is already in a pipe is read on the loop's next turns. */
async function readWaitingOutput(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** One started program with all its descendants. None outlives kataref. */
export class Child {
  readonly ended: Promise<Ending>;
  /** The two directions of the protocol. */
  readonly input: Writable;
  readonly output: Readable;
  hasEnded = false;
  private readonly process: ChildProcess;
  private overrun: Ending | undefined;
  private printed = '';

  constructor(launch: Launch, confinement: Confinement) {
    const { command, args, options } = confinement.invoke(launch);
    const stdio = launch.hasOwnChannel
      ? (['ignore', 'pipe', 'pipe', 'pipe'] as const)
      : (['pipe', 'pipe', 'pipe'] as const);
    const isBatchFile = !options.shell && /\.(bat|cmd)$/i.test(command);
    this.process = (isBatchFile ? crossSpawn : spawn)(command, args, {
      ...options,
      stdio: [...stdio],
      detached: HAS_PROCESS_GROUPS,
    });
    const [stdin, stdout, stderr, channel] = this.process.stdio;
    this.input = (channel ?? stdin) as Writable;
    this.output = ((channel ?? stdout) as Readable).setEncoding('utf8');
    // A broken pipe says nothing that the exit does not say better.
    this.input.on('error', () => undefined);
    if (launch.config) this.input.write(`${JSON.stringify(launch.config)}\n`);
    for (const stream of channel ? [stdout, stderr] : [stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => this.keepPrinted(text));
    }
    this.ended = this.awaitEnd(onExit(() => killTree(this.process, { canWait: false })));
  }

  /** Kills the program if it overruns, until the watchdog is stopped. */
  watch(deadline: () => Deadline): Watchdog {
    return new Watchdog(this.process.pid ?? 0, deadline, (kind) => {
      this.overrun ??= { kind };
      this.kill();
    });
  }

  /** For one that waits for more work. It is killed when kataref ends. */
  letKatarefEnd(): void {
    this.process.unref();
    for (const stream of this.process.stdio) (stream as Socket | null)?.unref();
  }

  kill(): void {
    if (!this.hasEnded) killTree(this.process);
  }

  onPrinted(listener: (text: string) => void): void {
    for (const stream of [this.process.stdout, this.process.stderr]) stream?.on('data', listener);
  }

  keepPrinted(text: string): void {
    const all = this.printed + text;
    this.printed = all.length > KEPT_CHARACTERS ? `…${all.slice(-KEPT_CHARACTERS)}` : all;
  }

  /** The end of what it has printed since this was last asked. */
  async takePrinted(): Promise<string> {
    await readWaitingOutput();
    return this.forgetPrinted();
  }

  forgetPrinted(): string {
    const { printed } = this;
    this.printed = '';
    return printed.trimEnd();
  }

  private async awaitEnd(forgetOnExit: () => void): Promise<Ending> {
    const closed = new Promise((resolve) => this.process.once('close', resolve));
    const exit = await new Promise<Ending>((resolve) => {
      this.process.once('error', ({ message }) => resolve({ kind: 'unstartable', why: message }));
      this.process.once('exit', (code, signal) =>
        resolve({
          kind: 'exit',
          how: signal ? `signal ${signal}` : `exit code ${code}`,
          code: code ?? undefined,
        }),
      );
    });
    this.kill();
    this.hasEnded = true;
    forgetOnExit();
    await Promise.race([closed, setTimeout(DRAIN_MILLISECONDS, undefined, { ref: false })]);
    // If kataref was busy for that long, the timer fires before the last replies have been read.
    await readWaitingOutput();
    for (const stream of this.process.stdio) stream?.destroy();
    return this.overrun ?? exit;
  }
}
