import type { Session } from '../../execution/session';
import type { Lapse, Observation } from '../../model/outcome';
import type { Inspected, SourceRule } from '../../model/source-rule';
import { asValue, type Value } from '../../model/value';
import { invalid, WrongAnswer } from '../../model/verdict';
import { quote, shorten } from '../../support/text';
import type { Driver } from '../kata';
import type { Checks } from './checks/checks';
import { asError, asObserved, judgeByChecks, type Checked } from './checks/judge-by-checks';
import { refuseUnlessData, textOfFile, writing, wrongFile } from './data-files';
import type { Definition } from './definition';
import { SOURCE } from './definition/check-call';
import type { OwnStep } from './definition/steps';
import type { Conform } from './examples';
import type { Move } from './move';
import { ACCEPTED, REFUSED, refusedWith } from './outcomes';
import { comparable, Performer, type StepOutcome } from './performer';
import { ProgramDriver } from './program/driver';
import { readingsFor, type Seen } from './program/seen';
import type { SolutionRuns } from './program/solution-runs';
import { checkOf, performCalls } from './program/steps';
import { mismatchOf } from './values/compare';
import { contrastValues } from './values/contrast';

/** What a driver knows of the kata besides its kata.yaml. */
export interface Knowledge {
  readonly conform: Conform;
  readonly solutionRuns: SolutionRuns;
  readonly checks: Checks | undefined;
  /** The solution's files, without their endings. */
  readonly sourceNames: readonly string[];
}

/** Judges the steps of a kata.yaml. In a game it judges nothing, since the hunt compares what is observed. */
export class OwnDriver implements Driver {
  readonly program: ProgramDriver;
  private readonly performer: Performer;
  /** Of the last step that acted, which is the "it" that is refused or accepted. */
  private acted: StepOutcome | undefined;
  private unchecked: StepOutcome | undefined;
  private hasFiles = false;
  private hasReadSource = false;

  constructor(
    private readonly definition: Definition,
    private readonly session: Session,
    private readonly isGame: boolean,
    private readonly knowledge: Knowledge,
    ahead?: OwnDriver,
  ) {
    this.program = new ProgramDriver(
      definition.programs,
      session,
      knowledge.solutionRuns,
      ahead?.program,
    );
    this.performer = new Performer(definition, session, isGame, knowledge);
  }

  get latest(): StepOutcome | undefined {
    return this.performer.latest;
  }

  get readsAhead(): boolean {
    return this.program.runs.length > 0;
  }

  get moves(): Move[] | undefined {
    return this.hasFiles || this.program.runs.length > 0 ? undefined : this.performer.made;
  }

  /** One of the kata's wordings about its program. `expected` is given for a `then`. */
  async runProgram(step: OwnStep, inputs: Value[], expected?: Value): Promise<void> {
    const { program, isGame } = this;
    const typed = performCalls(program, step, inputs);
    if (isGame || step.keyword !== 'Then') return typed;
    if (step.checks.length === 0)
      return void (await Promise.all([typed, program.check(checkOf(step, expected ?? null))]));
    this.hasReadSource ||= step.readsSource;
    const [, seen, source] = await Promise.all([
      typed,
      program.look(),
      step.readsSource ? this.session.perform(['source']) : null,
    ]);
    const { rejection, answer = null } = await this.checkRun(step, inputs, seen, asValue(source));
    if (rejection) throw asError(rejection);
    if (expected !== undefined) this.compare(step, expected, answer);
  }

  /** What the checks of a wording about the program make of what it has printed. */
  checkRun(
    step: OwnStep,
    inputs: readonly Value[],
    seen: Seen,
    source: Value = null,
  ): Promise<Checked> {
    return judgeByChecks(
      step,
      inputs,
      [[SOURCE, source], ...readingsFor(step, seen)],
      this.knowledge.checks,
    );
  }

  /** `title` says how the rule is broken, if it is. */
  async checkSource(rule: SourceRule, title: string): Promise<void> {
    this.hasReadSource = true;
    const { isUsed, at } = (await this.session.perform(['inspect', rule])) as unknown as Inspected;
    if (isUsed === rule.isRequired) return;
    // It never quotes the line, since the code may be the solution.
    const place = at ? ` (${at.file}:${at.line})` : '';
    const demand = rule.isRequired ? 'asks for' : 'does not allow';
    throw new WrongAnswer(`${title}${place}, and the assignment ${demand} that.`, {
      breach: { title, at },
    });
  }

  async giveFile(name: string, text: string): Promise<void> {
    const instruction = writing(this.dataFile(name), text);
    const ended = this.program.finish();
    this.program.noteFile(instruction);
    await Promise.all([ended, this.session.perform(instruction)]);
  }

  async checkFile(name: string, expected: string): Promise<void> {
    this.program.checkedFiles.push(this.dataFile(name));
    if (!this.performer.hasRunCode && this.program.runs.length === 0)
      throw invalid('No step has run any code yet, so nothing can have been written.');
    const [, actual] = await Promise.all([this.program.finish(), this.textOfFile(name)]);
    const error = wrongFile(name, expected, actual);
    if (error) throw error;
  }

  textOfFile(name: string): Promise<string | null> {
    return textOfFile(this.session, name);
  }

  private dataFile(name: string): string {
    this.hasFiles = true;
    refuseUnlessData(name, this.knowledge.sourceNames);
    return name;
  }

  async act(step: OwnStep, inputs: Value[]): Promise<void> {
    const outcome = await this.perform(step, inputs).finally(() => this.refuseUnchecked());
    this.acted = outcome;
    if (outcome.refusals.length > 0 && !this.isGame) this.unchecked = outcome;
  }

  /** There is no `expected` where a check judges the answer. */
  async check(step: OwnStep, inputs: Value[], expected?: Value): Promise<void> {
    const wanted: Observation =
      expected === undefined ? {} : { answer: comparable(step, expected) };
    const { move, refusals, rejection, answer = null } = await this.perform(step, inputs, wanted);
    if (this.isGame) return;
    const lapse = (observed: Observation) => this.performer.lapseAt(move, wanted, { observed });
    if (refusals[0] !== undefined)
      throw new WrongAnswer(`It gave no answer: it was ${refusedWith(refusals[0])}.`, {
        lapse: lapse({ outcome: refusedWith(refusals[0]) }),
      });
    if (rejection) throw asError(rejection, lapse({ check: asObserved(rejection) }));
    if (expected !== undefined) this.compare(step, expected, answer, () => lapse({ answer }));
  }

  private compare(
    step: OwnStep,
    expected: Value,
    answer: Value,
    lapse?: () => Lapse | undefined,
  ): void {
    const wanted = comparable(step, expected);
    const mismatch = mismatchOf(wanted, answer, this.definition.tolerance);
    if (!mismatch) return;
    const note = this.unchecked
      ? `\n(Before that, ${this.performer.describe(this.unchecked)}.)`
      : '';
    throw new WrongAnswer(
      () => `Wrong answer\n${contrastValues(wanted, answer, mismatch)}${note}`,
      { lapse: this.unchecked ? this.performer.lapseOf(this.unchecked, ACCEPTED) : lapse?.() },
    );
  }

  /** `error` is undefined where any of the kata's errors will do. */
  checkOutcome(isRefused: boolean, error?: string): void {
    const wanted = error === undefined ? undefined : this.definition.refusals.require(error);
    if (!this.acted)
      throw invalid('No Given or When step has acted, so nothing can be refused or accepted.');
    this.unchecked = undefined;
    const { refusals } = this.acted;
    if (wanted ? wanted.some((one) => refusals.includes(one)) : refusals.length > 0 === isRefused)
      return;
    const should = !isRefused ? ACCEPTED : wanted ? refusedWith(wanted.join(' or ')) : REFUSED;
    throw new WrongAnswer(`${this.performer.describe(this.acted)}, and should be ${should}.`, {
      lapse: this.performer.lapseOf(this.acted, should),
    });
  }

  checkRefusalSays(error: string, text: string): void {
    if (text === '')
      throw invalid('The text is empty, so it checks nothing. Put some between the quotes.');
    this.checkOutcome(true, error);
    const { message = '' } = this.acted ?? {};
    if (!message.includes(text))
      throw new WrongAnswer(
        `The message of the ${error} should have ${quote(text)}, but ${message === '' ? 'there is none' : `it is ${JSON.stringify(shorten(message, 300))}`}.`,
      );
  }

  end(): void {
    const hasRunProgram = this.program.runs.some(({ groups }) => groups.length > 0);
    if (this.hasReadSource && !this.performer.hasRunCode && !hasRunProgram)
      throw invalid(
        'The scenario only reads the source, so an empty file could pass it. Add a step that runs the code and checks its answer.',
      );
    this.refuseUnchecked();
  }

  private perform(step: OwnStep, inputs: Value[], wanted?: Observation): Promise<StepOutcome> {
    this.hasReadSource ||= step.readsSource;
    return this.performer.perform(step, inputs, wanted);
  }

  private refuseUnchecked(): void {
    if (this.unchecked)
      throw new WrongAnswer(
        `${this.performer.describe(this.unchecked)}, and no step expects that.`,
        {
          lapse: this.performer.lapseOf(this.unchecked, ACCEPTED),
        },
      );
  }
}
