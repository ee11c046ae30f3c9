import { Worker } from 'node:worker_threads';
import { once } from '../../../support/collections';
import { TICK } from './ticker';

const FRAMES_SEARCHED = 50;
const NOWHERE = 'a promise that nothing will keep';
const ASLEEP = 'at Atomics.wait ';
const PENDING_WORK = /Timeout|Immediate|Req|Process/;

interface Listener {
  onBusy(place: string, ticks: number): void;
  /** The call will never return. Whoever awaited it is gone too. */
  onStop(place: string): void;
}

/** Tells kataref where a call lingers, and stops it where kataref has said to. */
export class Watch {
  /** For each place, the ticks after which a call that is there is stopped. */
  limits: Record<string, number> = {};
  private readonly call = new Int32Array(new SharedArrayBuffer(4));
  private calls = 0;
  private ticks = 0;
  /** Only these count towards a limit, so that a call which sleeps is never cut short. */
  private busyTicks = 0;
  /** Or else a promise that nothing will keep would end the process. */
  private readonly keepAlive = setInterval(() => undefined, 2 ** 30);
  private isTerminating = false;

  /** `tickerFile` runs `tick` when it is started as a worker. */
  constructor(
    private readonly tickerFile: string,
    private readonly folder: string,
    private readonly listener: Listener,
  ) {
    Object.defineProperty(globalThis, TICK, { value: () => this.tick() });
  }

  /** A thread takes as long to start as all the rest of the host. */
  readonly startTicking = once(() => {
    const options = { workerData: this.call, resourceLimits: { codeRangeSizeMb: 16 } };
    // Without a ticker, kataref's own deadline still holds.
    new Worker(this.tickerFile, options).on('error', () => undefined);
    clearInterval(this.keepAlive);
  });

  beginCall(): void {
    this.endCalls();
    this.ticks = this.busyTicks = 0;
    this.call[0] = this.calls = (this.calls % 2 ** 30) + 1;
  }

  endCalls(): void {
    // The termination is on its way, and must not fall on whatever comes next.
    while (this.isTerminating);
    this.call[0] = 0;
  }

  private tick(): boolean {
    const frames = this.call[0] === 0 ? [] : stackNow();
    const place = this.placeIn(frames);
    if (place === '') return false;
    this.ticks++;
    if (!frames.some((frame) => frame.includes(ASLEEP))) this.busyTicks++;
    if (this.busyTicks < (this.limits[place] ?? Infinity)) {
      this.listener.onBusy(place, this.ticks);
      return false;
    }
    this.call[0] = 0;
    this.isTerminating = place !== NOWHERE;
    setImmediate(() => {
      this.isTerminating = false;
      this.listener.onStop(place);
    });
    return this.isTerminating;
  }

  /** The submission's own lines that are running, innermost first. */
  private placeIn(frames: readonly string[]): string {
    const isIdle = frames.at(-1)?.trim() === 'at <anonymous>:1:1';
    if (isIdle)
      return process.getActiveResourcesInfo().some((kind) => PENDING_WORK.test(kind))
        ? ''
        : NOWHERE;
    const lines = frames.flatMap(
      (frame) => frame.split(this.folder)[1]?.replace(/:\d+\)?$/, '') ?? [],
    );
    return [...new Set(lines)].join(' < ');
  }
}

function stackNow(): string[] {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = FRAMES_SEARCHED;
  const frames = new Error().stack?.split('\n') ?? [];
  Error.stackTraceLimit = stackTraceLimit;
  return frames;
}
