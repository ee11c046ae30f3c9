import type { Instruction, Script } from '../../../execution/protocol';
import type { Session } from '../../../execution/session';
import type { Transcript } from '../../../model/run';
import type { Value } from '../../../model/value';
import { invalid } from '../../../model/verdict';
import { itemAt } from '../../../support/collections';
import { LIMITS, MEGABYTE } from '../../../support/limits';
import { formatNumber, quote, sameName, splitLines, suggest } from '../../../support/text';
import type { Leniency } from './matching/tokens';
import type { Check, Group, PlannedRun, Turn } from './plan';
import { PlayedRun } from './played-run';
import { seenAt, type Seen } from './seen';
import type { SolutionRuns } from './solution-runs';
import { refuseUnsafe } from './typing';
import { verdictOn } from './verdict';

/** Through these, a solution that opens a typed name could read itself. */
const SYSTEM_FILE = /\/(proc\/+(self|thread-self|\d+)|dev\/+fd)\//;

/** What a kata.yaml says of its programs. */
export interface ProgramTerms extends Leniency {
  readonly names: readonly string[];
}

/** A run, while steps are still adding to it. */
export interface GrowingRun extends PlannedRun {
  readonly run: { program: string; args: string[]; lines: string[]; watchesReads?: boolean };
  readonly groups: Group[];
  readonly turns: Turn[];
  /** The files and the runs of its scenario, up to itself. Empty until it is started. */
  history: Script;
  characters: number;
}

/**
 * Performs the steps about whole programs. A run is started by its first check, and is given all that the
 * scenario will type, which `ahead` knows from when the scenario was recorded.
 */
export class ProgramDriver {
  readonly runs: GrowingRun[] = [];
  readonly checkedFiles: string[] = [];
  private readonly history: Instruction[] = [];
  private verdict: Promise<ReturnType<typeof verdictOn>> | undefined;
  private latest: { played: PlayedRun; solution?: PlayedRun } | undefined;
  private isOver = true;

  constructor(
    private readonly terms: ProgramTerms,
    private readonly session: Session,
    private readonly solutionRuns: SolutionRuns,
    private readonly ahead?: ProgramDriver,
  ) {}

  get hasSeveral(): boolean {
    return this.terms.names.length > 1;
  }

  /** `name` may be left out where the kata has only one program. */
  async start(name: string | undefined, args: string[]): Promise<void> {
    const program = this.programCalled(name);
    refuseUnsafe(args);
    const earlier = this.finish();
    this.begin(program, args);
    await earlier;
  }

  type(text: string): void {
    const current = this.current();
    if (SYSTEM_FILE.test(text))
      throw invalid(
        `${quote(text)} names a file of the system, and a scenario reaches only the program's own data.`,
      );
    for (const line of splitLines(text)) current.run.lines.push(line);
    current.characters += text.length + 1;
    if (current.run.lines.length > LIMITS.typedLines || current.characters > LIMITS.programBytes)
      throw invalid(
        `What is typed is over the limit of ${formatNumber(LIMITS.typedLines)} lines or ${LIMITS.programBytes / MEGABYTE} MB.`,
      );
  }

  /** Notes that one of the kata's own wordings has been performed. */
  noteTurn(step: number, inputs: readonly Value[]): void {
    const { turns, run } = this.current();
    turns.push({ step, inputs, lines: run.lines.length });
  }

  async check(check: Check): Promise<void> {
    const { groups, run } = this.current();
    if (groups.at(-1)?.lines !== run.lines.length)
      groups.push({ lines: run.lines.length, checks: [] });
    const [group, at] = [groups.length - 1, itemAt(groups, -1).checks.push(check) - 1];
    if (group > 0 || check.kind === 'asks' || check.kind === 'asksMore') run.watchesReads = true;
    const fault = await (this.verdict ??= this.judge());
    if (fault?.group === group && fault.check === at) throw fault.error;
  }

  /** For one of the author's checks. Like any Then step, it fails where the program has crashed by now. */
  async look(): Promise<Seen> {
    const current = this.current();
    const checked = this.check({ kind: 'anything' });
    const group = current.groups.length - 1;
    await checked;
    const { played, solution } = this.latest ?? {};
    return seenAt(this.plannedAs(current).groups, group, played as PlayedRun, solution);
  }

  /** Ends the run, so that files can be given or read. A crash in it fails the scenario, though no step has looked. */
  async finish(): Promise<void> {
    const last = this.runs.at(-1);
    const isUnchecked = !this.isOver && last?.groups.at(-1)?.lines !== last?.run.lines.length;
    const pending = isUnchecked ? this.check({ kind: 'anything' }) : undefined;
    this.isOver = true;
    await pending;
  }

  noteFile(instruction: Instruction): void {
    this.history.push(instruction);
  }

  /** Starts the run, and gives what came of it, on this program and on the solution. */
  async play(): Promise<{ played: PlayedRun; solution?: PlayedRun }> {
    const current = itemAt(this.runs, -1);
    const { run } = this.plannedAs(current);
    this.history.push(['run', run]);
    const history = (current.history = [...this.history]);
    const transcript = (await this.session.perform(['run', run])) as unknown as Transcript;
    if (transcript.isOfSolution) this.solutionRuns.keep(history, transcript);
    const known = transcript.isOfSolution ? transcript : await this.solutionRuns.of(history);
    return { played: new PlayedRun(run, transcript), solution: known && new PlayedRun(run, known) };
  }

  private async judge(): Promise<ReturnType<typeof verdictOn>> {
    const { groups } = this.plannedAs(itemAt(this.runs, -1));
    const { played, solution } = (this.latest = await this.play());
    return verdictOn(played, groups, solution, this.terms);
  }

  private plannedAs(run: GrowingRun): PlannedRun {
    return this.ahead?.runs[this.runs.indexOf(run)] ?? run;
  }

  private begin(program: string, args: string[]): void {
    this.runs.push({
      run: { program, args, lines: [] },
      groups: [],
      turns: [],
      history: [],
      characters: 0,
    });
    [this.isOver, this.verdict] = [false, undefined];
  }

  private current(): GrowingRun {
    if (this.runs.length === 0) this.begin(this.programCalled(undefined), []);
    if (this.isOver)
      throw invalid(
        'A step about a file has ended the run. Put that step before the run or after it, or run the program again.',
      );
    return itemAt(this.runs, -1);
  }

  private programCalled(name: string | undefined): string {
    const { names } = this.terms;
    const [only = '', other] = names;
    if (name === undefined && other !== undefined)
      throw invalid(
        `This kata has several programs, so say which one runs, as in: When I run ${only}`,
      );
    const found = names.find((one) => sameName(one, name ?? only));
    if (found === undefined)
      throw invalid(`There is no program ${quote(name ?? '')}. ${suggest(name ?? '', names)}`);
    return found;
  }
}
