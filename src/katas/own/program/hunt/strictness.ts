import type { OwnStep } from '../../definition/steps';
import type { GrowingRun, ProgramDriver, ProgramTerms } from '../driver';
import { RunJudge } from '../judge-run';
import type { Group } from '../plan';
import { PlayedRun } from '../played-run';
import type { SolutionRuns } from '../solution-runs';

/** A stretch of one of the kata's own scenarios. */
interface Studied {
  readonly isFirst: boolean;
  readonly isWhole: boolean;
  /** The kata's wordings that were used in it. */
  readonly steps: readonly number[];
  readonly group: Group;
}

/** What the kata's own scenarios ask of a program. The hunt asks for no more. */
export class Strictness {
  readonly exitCodes: ReadonlySet<number>;
  readonly files: readonly string[];
  private readonly runs: GrowingRun[];
  private readonly stretches: Studied[];
  private hasEndChecked: boolean | undefined;

  constructor(
    own: readonly ProgramDriver[],
    private readonly steps: readonly OwnStep[],
    private readonly terms: ProgramTerms,
    private readonly solutionRuns: SolutionRuns,
  ) {
    this.runs = own.flatMap(({ runs }) => runs);
    this.stretches = this.runs.flatMap((run) =>
      run.groups.map((group, at) => this.study(run, group, at)),
    );
    const checks = this.stretches.flatMap(({ group }) => group.checks);
    this.exitCodes = new Set(checks.flatMap((check) => (check.kind === 'exits' ? check.code : [])));
    this.files = [
      ...new Set(own.flatMap(({ runs, checkedFiles }) => (runs.length > 0 ? checkedFiles : []))),
    ];
  }

  /** Whether what it prints before its first read counts, such as a greeting or a menu. */
  get comparesOpening(): boolean {
    return this.stretches.some(({ isFirst, isWhole }) => isFirst && isWhole);
  }

  get comparesAnyOutput(): boolean {
    return this.stretches.some(({ isWhole }) => isWhole);
  }

  /** Whether what it prints after this wording counts. For one that no scenario uses, the others must all count. */
  compares({ index, keyword }: OwnStep): boolean {
    const uses = this.stretches.filter(({ steps }) => steps.includes(index));
    if (uses.length > 0) return uses.some(({ isWhole }) => isWhole);
    if (keyword === 'Given') return this.comparesAnyOutput;
    const typed = this.stretches.filter(({ group }) => group.lines > 0);
    return typed.length > 0 && typed.every(({ isWhole }) => isWhole);
  }

  uses({ index }: OwnStep): boolean {
    return this.stretches.some(({ steps }) => steps.includes(index));
  }

  /** Whether the scenarios expect numbers or lists of this `then` wording, and not text. */
  expectsValues({ index }: OwnStep): boolean {
    return this.stretches.some(
      ({ steps, group }) =>
        steps.includes(index) &&
        group.checks.some((check) => check.kind === 'prints' && check.isValue),
    );
  }

  /** Whether any scenario looks at what is printed after the input has ended. The solution has played them all by now. */
  get comparesAfterEnd(): boolean {
    return (this.hasEndChecked ??= this.runs.some(({ run, groups, history }) => {
      const transcript = this.solutionRuns.alreadyOf(history);
      return (
        transcript && new RunJudge(groups, new PlayedRun(run, transcript), this.terms).needsEnd
      );
    }));
  }

  private study({ groups, turns }: GrowingRun, group: Group, at: number): Studied {
    const before = groups[at - 1]?.lines ?? -1;
    const steps = turns.flatMap(({ step, lines }) =>
      lines > before && lines <= group.lines ? step : [],
    );
    const byWording = steps.filter(
      (step) =>
        this.steps[step]?.programCalls.at(-1)?.name === 'output' &&
        this.steps[step].checks.length === 0,
    );
    const isWhole = group.checks.filter(({ kind }) => kind === 'prints').length > byWording.length;
    return { isFirst: at === 0, isWhole, steps, group };
  }
}
