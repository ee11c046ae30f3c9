import type { Run } from '../../model/run';
import { remember } from '../../support/collections';
import { parseJson, sameJson, type Json } from '../../support/json';
import type { Host, Isolation } from '../host';
import { LoadError, MachineError, NotFoundError } from '../process/launch';
import { lossBy, readResults } from '../process/messages';
import { GIVEN_UP, Restarts } from '../process/restarts';
import {
  isLoss,
  type Instruction,
  type Loss,
  type Reply,
  type Request,
  type Result,
} from '../protocol';
import type { Confinement } from '../sandbox/confinement';
import type { BuiltProgram, Programs } from './built-program';
import { Deadlines } from './deadlines';
import { Runner, RunnerLost, type RunOrder } from './runner';
import { notesOf, transcriptOf } from './transcript';

const TOOL_SECONDS = 10;
const READS_UNSEEN =
  'This program reads all its input at once, or kataref cannot see when it reads. So what it prints was judged as one text, and steps about asking have passed.';

interface Terms {
  readonly timeoutSeconds: number;
  readonly isReference?: boolean;
}

/** Plays scenarios on whole programs. Every run starts the program anew, in a folder that no other scenario has changed. */
export class ProgramHost implements Host {
  readonly scenariosAtATime = 20;
  readonly isolation: Isolation = {
    send: (requests) => this.send(requests, true),
    enforce: () => undefined,
  };
  private readonly built = new Map<string, Promise<BuiltProgram | LoadError>>();
  private readonly loadErrors = new Map<string, LoadError>();
  private readonly restarts = new Restarts();
  private readonly deadlines: Deadlines;
  private runner: Runner | undefined;
  private hasUnseenReads = false;
  /** The scenario in progress: what ended it, whether it is marked, and what an instrumented copy has counted. */
  private loss: Loss | undefined;
  private isAlone = false;
  private unwritten: [file: string, text: string][] = [];
  private cover: RunOrder['cover'];
  private counts: number[] = [];

  constructor(
    private readonly programs: Programs,
    private readonly confinement: Confinement,
    private readonly terms: Terms,
  ) {
    this.deadlines = new Deadlines(terms.timeoutSeconds);
  }

  get machineFault(): string | undefined {
    return [...this.loadErrors.values()].find((error) => error instanceof MachineError)?.message;
  }

  get remarks(): readonly string[] {
    return [...this.programs.remarks, ...(this.hasUnseenReads ? [READS_UNSEEN] : [])];
  }

  get isUnjudged(): boolean {
    const unfound = [...this.loadErrors.values()].filter((error) => error instanceof NotFoundError);
    return unfound.length >= this.programs.names.length;
  }

  async send(requests: readonly Request[], isAlone = false): Promise<Reply[]> {
    const replies: Reply[] = [];
    for (const { fresh, script } of requests) {
      if (fresh) await this.beginScenario(isAlone);
      replies.push(this.loss ?? (await this.answer(script)));
    }
    return replies;
  }

  async close(): Promise<void> {
    await this.stopRunner();
    this.programs.remove();
  }

  private async beginScenario(isAlone: boolean): Promise<void> {
    // After the marked scenarios too, so that a program cannot show what it kept of a hidden one.
    if (this.runner?.isDirty || this.isAlone !== isAlone) await this.stopRunner();
    Object.assign(this, { isAlone, unwritten: [], cover: undefined, counts: [] });
    this.restarts.noteScenarios(1);
    const isHopeless = !isAlone && !this.terms.isReference && this.restarts.areHopeless;
    this.loss = isHopeless ? GIVEN_UP : undefined;
  }

  /** An empty script asks only whether the programs can be built. */
  private async answer(script: readonly Instruction[]): Promise<Reply> {
    try {
      for (const name of script.length === 0 ? this.programs.names : []) await this.build(name);
      const results: Result[] = [];
      for (const instruction of script) results.push(await this.perform(instruction));
      return results;
    } catch (error) {
      if (error instanceof RunnerLost) {
        await this.stopRunner();
        this.restarts.noteRestart();
        return (this.loss = lossBy(error.interruption, this.terms.timeoutSeconds));
      }
      if (!(error instanceof LoadError)) throw error;
      this.loadErrors.set(error.message, error);
      return (this.loss = { verdict: 'not-run', message: error.message });
    }
  }

  private async perform(instruction: Instruction): Promise<Result> {
    switch (instruction[0]) {
      case 'run':
        return this.run(instruction[1]);
      case 'write':
        this.unwritten.push([instruction[1], instruction[2]]);
        return { value: null };
      case 'read': {
        const runner = await this.ready(this.runner?.launch);
        return { value: await runner.read(instruction[1]) };
      }
      case 'cover':
        this.cover = { fuel: instruction[1], change: instruction[2] };
        return { value: this.counts.splice(0) };
      default:
        return {
          missing: 'A command is judged as a whole program, so its functions cannot be called.',
        };
    }
  }

  private async run(run: Run): Promise<Result> {
    const program = await this.build(run.program);
    const runner = await this.ready(program.runner);
    const input = run.lines.map((line) => `${line}\n`).join('');
    const mayBeCutShort = !this.isAlone && !this.terms.isReference;
    const raw = await this.deadlines.keep(mayBeCutShort, (seconds) =>
      runner.run({ start: program.start, args: run.args, input, seconds, cover: this.cover }),
    );
    if (raw.isLate) this.restarts.noteRestart();
    this.counts = notesOf(raw, 'counts').flatMap((text) => text.match(/\d+/g)?.map(Number) ?? []);
    const failure = this.failureIn(notesOf(raw, 'failure')[0]);
    if (failure && 'missing' in failure) throw new LoadError(failure.missing);
    const runTool = async (start: object, args: readonly string[]): Promise<string> =>
      (await runner.run({ start, args, input: '', seconds: TOOL_SECONDS })).output.toString();
    const thrown =
      failure && 'threw' in failure ? failure.threw : await program.crashIn?.(raw, runTool);
    const transcript = transcriptOf(raw, run, {
      thrown,
      mayReadUnseen: program.mayReadUnseen === true,
    });
    this.hasUnseenReads ||= run.watchesReads === true && transcript.reading !== 'byLine';
    return { value: transcript as unknown as Json };
  }

  /** A hook notes an uncaught exception as any host would answer with it. */
  private failureIn(note: string | undefined): Result | undefined {
    if (note === undefined) return undefined;
    const reply = readResults([parseJson(note)], 1, (text) => this.programs.tidy(text));
    return isLoss(reply) ? undefined : reply[0];
  }

  private async build(name: string): Promise<BuiltProgram> {
    const built = await remember(this.built, name, () =>
      this.programs.build(name).catch((error: unknown) => this.programs.blame(error)),
    );
    if (built instanceof LoadError) throw built;
    return built;
  }

  /** A runner of this kind, in whose folder the scenario's files lie. */
  private async ready(wanted: BuiltProgram['runner'] | undefined): Promise<Runner> {
    const launch = wanted ?? (await this.build(this.programs.names[0] ?? '')).runner;
    const { launch: own, hasEnded } = this.runner ?? {};
    if (
      hasEnded ||
      !sameJson([own?.command, own?.args, own?.env], [launch.command, launch.args, launch.env])
    )
      await this.stopRunner();
    const runner = (this.runner ??= await Runner.start(launch, this.confinement));
    for (const [file, text] of this.unwritten.splice(0)) await runner.write(file, text);
    return runner;
  }

  private async stopRunner(): Promise<void> {
    await this.runner?.stop();
    this.runner = undefined;
  }
}
