import type { Instruction } from '../../execution/protocol';
import { valueOf, type Session } from '../../execution/session';
import {
  AN_EXCEPTION,
  noteOf,
  type Lapse,
  type Observation,
  type Outcome,
} from '../../model/outcome';
import { asValue, type Value } from '../../model/value';
import { invalid, WrongAnswer } from '../../model/verdict';
import { itemAt } from '../../support/collections';
import { quote } from '../../support/text';
import type { Checks } from './checks/checks';
import { judgeByChecks, namesToRead, type Rejection } from './checks/judge-by-checks';
import type { Definition } from './definition';
import { namesIn, runsCode } from './definition/call';
import { SOURCE } from './definition/check-call';
import { hasExpected, type OwnStep } from './definition/steps';
import type { Conform } from './examples';
import { Instructions } from './instruction';
import { writeStep, type Move } from './move';
import { ACCEPTED, NOTHING_RETURNED, refusedWith } from './outcomes';

/** What came of a step. */
export interface StepOutcome {
  readonly move: Move;
  /** The kata's errors that it was refused with, the nearest first. */
  readonly refusals: string[];
  /** That of the exception, where it was refused. */
  readonly message?: string;
  readonly answer?: Value;
  readonly rejection?: Rejection;
}

/** Makes the calls of one scenario's steps, and tells what came of each. It compares no answers. */
export class Performer {
  readonly made: Move[] = [];
  latest: StepOutcome | undefined;
  hasRunCode = false;
  private readonly bound = new Set<string>();
  private readonly instructions: Instructions;

  constructor(
    private readonly definition: Definition,
    private readonly session: Session,
    private readonly isGame: boolean,
    private readonly knowledge: { readonly conform: Conform; readonly checks: Checks | undefined },
  ) {
    this.instructions = new Instructions(definition.steps);
  }

  async perform(step: OwnStep, inputs: Value[], wanted: Observation = {}): Promise<StepOutcome> {
    this.refuseTooEarly(step);
    const move: Move = [step.index, ...inputs];
    this.made.push(move);
    this.latest = undefined;
    const checked = namesToRead(step);
    const [result = { value: null }, ...readings] = await this.session.attempt(
      this.instructions.forStep(step, inputs),
      ...checked.map((ref): Instruction =>
        step.readsSource && ref === SOURCE ? ['source'] : ['value', { ref }],
      ),
    );
    if ('isNothing' in result) throw this.nothingReturned(result.isNothing, step);
    if (!('threw' in result)) {
      const value = asValue(valueOf(result));
      const read = checked.map((name, at): [string, Value] => [
        name,
        asValue(valueOf(itemAt(readings, at))),
      ]);
      const { rejection, answer = value } =
        step.checks.length > 0
          ? await judgeByChecks(step, inputs, read, this.knowledge.checks)
          : {};
      const isCompared = hasExpected(step) && !rejection;
      return (this.latest = {
        move,
        refusals: [],
        rejection,
        answer: isCompared ? this.answerTo(step, answer) : undefined,
      });
    }
    const refusals = this.definition.refusals.among(result.threw);
    if (refusals.length > 0)
      return (this.latest = { move, refusals, message: result.threw.message });
    const outcome = { observed: { outcome: AN_EXCEPTION }, thrown: result.threw };
    throw new WrongAnswer(`The code threw ${noteOf(outcome)}`, {
      ...outcome,
      lapse: this.lapseAt(move, wanted, outcome),
    });
  }

  /** The step has asked for a member of what some call before it was to give. */
  private nothingReturned(name: string, step: OwnStep): WrongAnswer {
    const earlier = this.made
      .slice(0, -1)
      .flatMap(([index]) => itemAt(this.definition.steps, index).calls);
    const use = step.calls.findIndex((call) => namesIn(call).includes(name));
    const maker = [...earlier, ...step.calls.slice(0, Math.max(0, use))].findLast(
      ({ binds }) => binds === name,
    );
    const what = maker && 'name' in maker ? maker.name : 'A call';
    const note = `${what} returned nothing, but a later step needs what it returns`;
    const actual = {
      observed: { outcome: NOTHING_RETURNED },
      note,
      summary: `${what} returned nothing`,
    };
    return new WrongAnswer(`${note}. Look for a missing return.`, {
      ...actual,
      lapse: this.lapseAt(itemAt(this.made, -1), {}, actual),
    });
  }

  /** In a game, the hunt knows all this by itself. */
  lapseAt(move: Move, expected: Observation, actual: Partial<Outcome>): Lapse | undefined {
    return this.isGame
      ? undefined
      : { moves: this.made.slice(0, this.made.indexOf(move) + 1), expected, actual };
  }

  lapseOf({ move, refusals: [error] }: StepOutcome, outcome: string): Lapse | undefined {
    return this.lapseAt(
      move,
      { outcome },
      { observed: { outcome: error === undefined ? ACCEPTED : refusedWith(error) } },
    );
  }

  private answerTo(step: OwnStep, value: Value): Value {
    return comparable(step, this.isGame ? this.knowledge.conform(step, value) : value);
  }

  private refuseTooEarly({ needs, binds, calls }: OwnStep): void {
    const unbound = needs.find((name) => !this.bound.has(name));
    const maker = this.definition.steps.find((step) => step.binds.includes(unbound ?? ''));
    if (maker)
      throw invalid(
        `There is no ${unbound} yet. Put this before it: ${maker.keyword} ${maker.wording.withBlanks}`,
      );
    this.hasRunCode ||= calls.some(runsCode);
    if (!this.hasRunCode && calls.some(({ kind }) => kind === 'printed'))
      throw invalid('No step has run any code yet, so nothing can have been printed.');
    for (const name of binds) this.bound.add(name);
  }

  describe({ move: [index, ...inputs], refusals: [error] }: StepOutcome): string {
    const step = this.definition.steps[index];
    return `${quote(step ? writeStep(step, inputs).text : '')} was ${error === undefined ? ACCEPTED : refusedWith(error)}`;
  }
}

/** A doc string cannot show the line break at its end, and systems write line breaks differently. */
export function comparable({ calls, wording }: OwnStep, value: Value): Value {
  const isAboutLines = wording.takesAttachment || calls.at(-1)?.kind === 'printed';
  if (!isAboutLines || typeof value !== 'string') return value;
  const lines = value.split(/\r?\n/);
  return lines.slice(0, lines.findLastIndex((line) => line !== '') + 1).join('\n');
}
