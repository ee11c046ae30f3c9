import { Worker } from 'node:worker_threads';
import { TICK } from './ticker';

const FRAMES_SEARCHED = 50;
const NOWHERE = 'a promise that nothing will keep';
const PENDING_WORK = /Timeout|Immediate|Req|Process/;

interface Listener {
  onSample(place: string, ticks: number): void;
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
  private isTerminating = false;

  /** `tickerFile` runs `tick` when it is started as a worker. */
  constructor(
    tickerFile: string,
    private readonly folder: string,
    private readonly listener: Listener,
  ) {
    Object.defineProperty(globalThis, TICK, { value: () => this.tick() });
    // Without a ticker, kataref's own deadline still holds.
    new Worker(tickerFile, { workerData: this.call, resourceLimits: { codeRangeSizeMb: 16 } }).on(
      'error',
      () => undefined,
    );
  }

  beginCall(): void {
    this.endCalls();
    this.ticks = 0;
    this.call[0] = this.calls = (this.calls % 2 ** 30) + 1;
  }

  endCalls(): void {
    // The termination is on its way, and must not fall on whatever comes next.
    while (this.isTerminating);
    this.call[0] = 0;
  }

  private tick(): boolean {
    const place = this.call[0] === 0 ? '' : this.place();
    if (place === '') return false;
    if (++this.ticks < (this.limits[place] ?? Infinity)) {
      this.listener.onSample(place, this.ticks);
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
  private place(): string {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = FRAMES_SEARCHED;
    const frames = new Error().stack?.split('\n') ?? [];
    Error.stackTraceLimit = stackTraceLimit;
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
