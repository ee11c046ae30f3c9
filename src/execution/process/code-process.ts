import type { Dialect } from '../../model/dialect';
import type { Confinement } from '../sandbox/confinement';
import { Channel } from './channel';
import { Child } from './child';
import { MachineError, type Launch, type LoadError } from './launch';
import { greetAndLoad, type Offers } from './start';

const RENEWAL_SECONDS = 2;

export interface Program {
  /** Finds, copies and compiles the code. */
  prepare(): Promise<Launch>;
  /** Works out whose fault it is that the code did not load, and what to tell them. */
  blame(error: unknown): Promise<LoadError>;
  /** Takes the names of temporary files out of a message. */
  tidy(text: string): string;
  /** Which files were judged, where there was a choice. */
  readonly remarks: readonly string[];
  readonly dialect?: Dialect;
  remove(): void;
}

export interface Terms {
  readonly protocol: number;
  readonly timeoutSeconds: number;
}

/** The process in which somebody's code is loaded. It is started when it is needed, and again after it ends. */
export class CodeProcess {
  channel: Channel | undefined;
  offers: Offers = {};
  /** Why the code cannot be run, once it has failed to load. */
  loadError: LoadError | undefined;
  /** How many have begun since the process was new. */
  scenarios = 0;
  private launch: Promise<Launch> | undefined;
  /** Those that the process has. After it has stopped a call it has none, and waits for some. */
  private limits: string | undefined;

  constructor(
    private readonly program: Program,
    private readonly confinement: Confinement,
    private readonly terms: Terms,
  ) {}

  get machineFault(): string | undefined {
    return this.loadError instanceof MachineError ? this.loadError.message : undefined;
  }

  async startIfEnded(): Promise<void> {
    if (this.loadError || this.channel?.child.hasEnded === false) return;
    this.scenarios = 0;
    this.limits = '{}';
    try {
      const launch = await (this.launch ??= this.program.prepare());
      const { compiled } = this.offers;
      const config = launch.config && { ...launch.config, compiled };
      this.channel = new Channel(new Child({ ...launch, config }, this.confinement));
      const offers = await greetAndLoad(
        this.channel,
        this.terms.protocol,
        this.terms.timeoutSeconds,
      );
      this.offers = { ...offers, compiled: compiled ?? offers.compiled };
    } catch (error) {
      await this.stop();
      this.loadError = await this.program.blame(error);
    }
  }

  /** Leaves no trace of any scenario: by a fork where the host offers that, and else by ending the process. */
  async renew(): Promise<void> {
    if (this.scenarios === 0) return;
    const mayFork = this.offers.takesRenewals && this.limits !== undefined;
    const exchange = mayFork
      ? await this.channel?.exchange([{ fields: '"renew":true', seconds: RENEWAL_SECONDS }])
      : undefined;
    if (exchange?.replies[0]?.isRenewed !== true) return this.stop();
    this.scenarios = 0;
    this.limits = '{}';
  }

  /** Tells the process after how many ticks to stop a call at each place. */
  async setLimits(ticksAt: Record<string, number>): Promise<void> {
    const limits = JSON.stringify(ticksAt);
    if (limits === this.limits) return;
    this.limits = limits;
    const seconds = this.terms.timeoutSeconds;
    await this.channel?.exchange([{ fields: `"limits":${limits}`, seconds }]);
  }

  noteStoppedCall(): void {
    this.limits = undefined;
  }

  /** The channel stays, so that what the process printed last can still be read. */
  async stop(): Promise<void> {
    this.channel?.child.kill();
    await this.channel?.child.ended;
  }
}
