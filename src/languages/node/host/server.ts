import assert from 'node:assert';
import { setImmediate } from 'node:timers/promises';
import { LATEST_PROTOCOL, namesOf, type Script } from '../../../execution/protocol';
import { readDataFile, writeDataFile } from '../../../execution/workbench/data-files';
import { PLAIN_VALUES } from '../../../execution/workbench/values';
import { Workbench } from '../../../execution/workbench/workbench';
import { itemAt } from '../../../support/collections';
import { Printing, watchForInput } from './console';
import { findConstant } from './constants';
import { Coverage } from './coverage';
import { declaredValues } from './declared-values';
import { Finder } from './finder';
import type { Lines } from './lines';
import { OwnFiles } from './own-files';
import { Submission, type NodeConfig } from './submission';
import { Watch } from './watch';

interface Request {
  readonly id: number;
  readonly fresh?: boolean;
  readonly do?: Script;
  /** Each lists its instructions by their numbers. */
  readonly scenarios?: number[][];
  readonly instructions?: Script;
  readonly limits?: Record<string, number>;
}

const READS_AT_IMPORT =
  'The code reads input while it is being imported. Move the game to a file of its own, or under: if (require.main === module)';

/** The protocol: one JSON line in, one JSON line out. */
export class Server {
  private readonly printing = new Printing();
  private readonly coverage = new Coverage();
  private readonly submission: Submission;
  private readonly watch: Watch;
  private workbench: Workbench | undefined;
  private files: OwnFiles | undefined;
  private id = 0;
  private isLoading = false;
  /** How often a call has been stopped. The loop that awaited it gives way to a new one. */
  private stops = 0;
  private awaitsLimits = false;

  constructor(
    private readonly config: NodeConfig,
    private readonly lines: Lines,
    tickerFile: string,
  ) {
    this.submission = new Submission(config);
    this.watch = new Watch(tickerFile, config.folder, {
      onBusy: (stuckAt, ticks) => this.say({ stuckAt, ticks }),
      onStop: (stoppedAt) => {
        this.say({ stoppedAt });
        this.stops++;
        this.awaitsLimits = true;
        void this.serve();
      },
    });
    // In JavaScript this only prints, and a solution's assertions must count.
    if (config.isModel) console.assert = (holds, why?: string) => assert(holds, why ?? '');
    watchForInput(() => {
      if (!this.isLoading) return;
      this.say({ error: READS_AT_IMPORT });
      process.exit(1);
    });
  }

  async serve(): Promise<void> {
    const { stops } = this;
    for (let line = this.lines.read(); line !== undefined; line = this.lines.read()) {
      const request = JSON.parse(line) as Request;
      if (this.awaitsLimits && !request.limits) continue;
      this.awaitsLimits = false;
      this.id = request.id;
      const reply = await (request.scenarios
        ? this.answerAll(request.scenarios, request.instructions)
        : this.answer(request));
      if (this.stops !== stops) return;
      this.watch.endCalls();
      this.say(reply);
      // Reading blocks, so whatever the code has left to do gets its turn first.
      if (!this.lines.isWaiting) await setImmediate();
    }
    process.exit();
  }

  private async answer({ fresh, do: script, limits = {} }: Request): Promise<object> {
    if (!script) {
      this.watch.limits = limits;
      return { protocol: LATEST_PROTOCOL, takesBatches: true };
    }
    const isFirst = !this.workbench && this.config.protocol > 1 && !this.config.compiled;
    try {
      if (fresh) await this.refresh();
    } catch (error) {
      return { error: this.submission.errors.explainLoadError(error) };
    }
    const results = await this.workbench?.perform(script);
    return { results, compiled: isFirst ? this.submission.compiled : undefined };
  }

  /** Any trouble ends the process. */
  private async answerAll(scenarios: number[][], instructions: Script = []): Promise<string> {
    const results: string[] = [];
    for (const numbers of scenarios) {
      const script = numbers.map((number) => itemAt(instructions, number));
      await this.refresh();
      results.push(JSON.stringify(await this.workbench?.perform(script)));
      this.watch.endCalls();
    }
    return `"scenarios":[${results.join('\t,')}]`;
  }

  private async refresh(): Promise<void> {
    const { submission, watch } = this;
    // A scenario that runs alone comes straight after the first load, and is never cut short.
    if (this.workbench) watch.startTicking();
    this.files?.restore();
    this.isLoading = true;
    try {
      await submission.load();
      // A stream begins to read only on the next turn of the loop.
      if (!this.files) await setImmediate();
    } finally {
      this.isLoading = false;
    }
    this.files ??= new OwnFiles(this.config.folder);
    const finder = new Finder(submission.functions(), this.config);
    this.workbench = new Workbench({
      values: this.config.protocol > 1 ? declaredValues(this.config) : PLAIN_VALUES,
      findClass: (name) => finder.findClass(name),
      findCallable: (name) => finder.findCallable(name),
      findConstant: (name, className) =>
        findConstant(submission.values(), name, className, this.config),
      namesOf: (name) => namesOf(name, this.config),
      printing: this.printing,
      files: { write: writeDataFile, read: (name) => readDataFile(name)?.toString() ?? null },
      resultOf: (error) => submission.errors.resultOf(error),
      isPrivate: (className, member) =>
        this.config.privateMembers.includes(`${className}.${member}`),
      mustBePublic: (member) => this.config.publicMembers.includes(member),
      onCall: () => watch.beginCall(),
      cover: (fuel, change) => this.coverage.cover(fuel, change),
    });
  }

  private say(fields: object | string): void {
    this.printing.flush();
    const text = typeof fields === 'string' ? fields : JSON.stringify(fields).slice(1, -1);
    this.lines.write(`{"id":${this.id},${text}}`);
  }
}
