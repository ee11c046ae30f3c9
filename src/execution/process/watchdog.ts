import { MEGABYTE } from '../../support/limits';
import { isLinux } from '../../support/platform';
import { residentBytesOf, sampleTree, type TreeSample } from './process-tree';

const TICK_SECONDS = 0.1;
/** The cap on each process misses shared memory, and many processes together. */
const MOST_RESIDENT_BYTES = 1024 * MEGABYTE;
/** Where waiting for a core cannot be told from running, time counts at this rate. */
const RATE_WITHOUT_PROC = 0.25;
/** Without /proc, a look at the memory starts programs, so it is taken only after so many ticks. */
const TICKS_TO_ASK_MEMORY = 10;
/** Time always counts a little, so that nothing waits for ever. */
const LOWEST_RATE = 0.01;

export interface Deadline {
  readonly seconds: number;
  /** A shorter one, which counts only the time that the code is known to be running. */
  readonly busySeconds?: number;
}

/**
 * A deadline in the process's own time: what it spends running or asleep counts, and what it
 * spends waiting for a core does not. So a busy machine cannot turn a pass into a timeout.
 */
export class Watchdog {
  /** The longest that progress has taken, by the clock. */
  slowestSeconds = 0;
  private progressedAt = performance.now();
  private spent = 0;
  private spentBusy = 0;
  private reported = 0;
  private hasProgressed = true;
  private previous: TreeSample | undefined;
  private ticksToAskMemory = TICKS_TO_ASK_MEMORY;
  private isStopped = false;
  private readonly timer = setInterval(() => this.tick(), TICK_SECONDS * 1000);

  constructor(
    private readonly pid: number,
    private readonly deadline: () => Deadline,
    private readonly onOverrun: (what: 'time' | 'memory') => void,
  ) {}

  /** Begins the deadline anew. */
  progress(): void {
    const now = performance.now();
    this.slowestSeconds = Math.max(this.slowestSeconds, (now - this.progressedAt) / 1000);
    this.progressedAt = now;
    this.hasProgressed = true;
    this.reported = 0;
  }

  /** Own time that the host has counted. Its ticks wake a sleeper, which /proc then shows as running. */
  report(seconds: number): void {
    this.reported += seconds;
  }

  stop(): void {
    clearInterval(this.timer);
    this.isStopped = true;
  }

  private tick(): void {
    if (this.hasProgressed) {
      [this.hasProgressed, this.spent, this.spentBusy, this.previous] = [false, 0, 0, undefined];
      return;
    }
    const sample = isLinux ? sampleTree(this.pid) : undefined;
    this.spent += TICK_SECONDS * (sample ? this.rateOf(sample) : RATE_WITHOUT_PROC);
    if (sample?.isRunnable) this.spentBusy += TICK_SECONDS * this.rateOf(sample);
    this.previous = sample;
    if (sample) this.checkMemory(sample.residentBytes);
    else if (--this.ticksToAskMemory === 0)
      void residentBytesOf(this.pid).then((bytes) => this.checkMemory(bytes));
    const { seconds, busySeconds = seconds } = this.deadline();
    if (Math.max(this.spent, this.reported) >= seconds || this.spentBusy >= busySeconds)
      this.onOverrun('time');
  }

  private checkMemory(bytes: number): void {
    this.ticksToAskMemory = TICKS_TO_ASK_MEMORY;
    if (bytes > MOST_RESIDENT_BYTES && !this.isStopped) this.onOverrun('memory');
  }

  private rateOf({ isRunnable, cpuSeconds }: TreeSample): number {
    if (!isRunnable) return 1;
    const used = cpuSeconds - (this.previous?.cpuSeconds ?? cpuSeconds);
    return Math.min(1, Math.max(LOWEST_RATE, used / TICK_SECONDS));
  }
}
