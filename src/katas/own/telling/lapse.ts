import { namesOf } from '../../../execution/protocol';
import { NOT_WRITTEN } from '../../../languages/skeleton/surface';
import type { Dialect } from '../../../model/dialect';
import type { Lapse } from '../../../model/outcome';
import { describeThrown } from '../../../model/thrown';
import { is, type Value } from '../../../model/value';
import type { Verdict } from '../../../model/verdict';
import { itemAt } from '../../../support/collections';
import { unseenBetween } from '../../../support/differences';
import type { Json } from '../../../support/json';
import { indent, shorten } from '../../../support/text';
import type { Signs, Telling } from '../../gameplay';
import { describeRejection, rejectionIn } from '../checks/judge-by-checks';
import type { Definition } from '../definition';
import { runsCode } from '../definition/call';
import { isClassName } from '../definition/step-reader';
import type { OwnStep } from '../definition/steps';
import type { Move } from '../move';
import { ACCEPTED, errorIn, NOTHING_RETURNED } from '../outcomes';
import { mismatchOf, type Mismatch } from '../values/compare';
import { areSeenAtAGlance, contrastValues } from '../values/contrast';
import { writeIn } from '../values/write';
import { calledBy, listStatements, writeCalls } from './calls';
import { eventAfter } from './events';

/** Tells what has gone wrong in a kata of calls, in the code's own language. */
export class LapseTelling implements Telling {
  readonly call: string;
  readonly sentence: string;
  readonly story: string;
  readonly signs: Signs;
  private readonly moves: readonly Move[];
  private readonly last: OwnStep;
  /** The calls of the last step that may be the one to go wrong. */
  private readonly suspects: number;

  constructor(
    private readonly lapse: Lapse,
    private readonly dialect: Dialect,
    private readonly definition: Definition,
  ) {
    this.moves = lapse.moves as Move[];
    this.last = this.stepOf(itemAt(this.moves, -1));
    const calls = this.moves.flatMap((move) =>
      writeCalls(this.stepOf(move), move.slice(1), dialect),
    );
    const isStopped = lapse.actual.thrown !== undefined || lapse.actual.halt !== undefined;
    // A step with several calls does not tell which of them has thrown or hung.
    const own = writeCalls(this.last, itemAt(this.moves, -1).slice(1), dialect);
    const stopping = own.filter(({ runsCode: runs }) => runs);
    const wrong = isStopped && stopping.length > 0 ? stopping : calls.slice(-1);
    const untold =
      isStopped && stopping.length > 0
        ? own.length - own.findIndex(({ runsCode: runs }) => runs)
        : 1;
    const before = calls.slice(0, -untold);
    const expressions = wrong.map(({ expression }) => expression).join(' or ');
    this.suspects = Math.max(1, wrong.length);
    this.call = expressions || 'The code';
    this.sentence = this.describe(wrong[0]?.isCalled ?? true, untold > 1);
    this.signs = signsOf(lapse, this.last);
    const listed = indent(listStatements(before.map(({ statement }) => statement)));
    this.story =
      before.length === 0 ? this.sentence : `After these steps:\n${listed}\n${this.sentence}`;
  }

  title({ event, culprit = '', hasSeveralForms = false }: Parameters<Telling['title']>[0]): string {
    const names = this.moves.flatMap((move) =>
      this.stepOf(move).calls.flatMap((call) => (runsCode(call) ? this.spell(call.name) : [])),
    );
    const own = names.slice(-this.suspects).join(' or ') || 'The code';
    const { thrown, halt, summary } = this.lapse.actual;
    if (summary !== undefined) return summary;
    // What a later step trips over may have been left by an earlier one.
    if (names.includes(culprit) && culprit !== own)
      return thrown || halt ? `${culprit} goes wrong` : `${culprit} leaves ${own} wrong`;
    if (!hasSeveralForms && thrown)
      return `${own} ${this.dialect.raise}s ${thrown.types[0] ?? 'an exception'}`;
    if (!hasSeveralForms && halt) return `${own} ${STOPS[halt] ?? 'gives no answer'}`;
    const earlier = this.moves.slice(0, -1).map((move) => this.stepOf(move));
    const action = earlier.at(-1);
    // A question that is needed in the shortest example may itself have changed the state.
    const spoiler =
      action && earlier.every(({ keyword }) => keyword !== 'Then') ? calledBy(action) : undefined;
    const isSpoilt =
      spoiler !== undefined &&
      !isClassName(spoiler) &&
      culprit !== own &&
      event === eventAfter(this.last, action);
    return isSpoilt ? `${this.spell(spoiler)} leaves ${own} wrong` : `${own} goes wrong`;
  }

  private describe(isCalled: boolean, isAnswerElsewhere: boolean): string {
    const { expected, actual } = this.lapse;
    const { call, dialect } = this;
    const { outcome = ACCEPTED, answer, check } = actual.observed ?? {};
    const isPrinted = this.last.calls.at(-1)?.kind === 'printed';
    const [verb, does] = isPrinted
      ? ['print', 'prints']
      : isCalled
        ? ['return', 'returns']
        : ['be', 'is'];
    const write = (value: Json): string => shorten(writeIn(dialect, value as Value), 200);
    const error = errorIn(expected.outcome);
    const isChecked = this.last.checks.length > 0;
    const should =
      error !== undefined
        ? `should ${dialect.raise} ${error}, but `
        : expected.answer === undefined || isChecked || isAnswerElsewhere
          ? ''
          : `should ${verb} ${write(expected.answer)}, but `;
    if (actual.halt && !actual.thrown)
      return `${call} ${should}${STOPS[actual.halt] ?? 'gives no answer'}.\n${actual.note ?? ''}`.trimEnd();
    if (actual.thrown)
      return `${call} ${should}${dialect.raise}s ${describeThrown(actual.thrown)}${should === '' ? this.remarkOnRefusals() : ''}`;
    if (actual.note !== undefined) return `${actual.note}. Look for a missing return.`;
    const refusal = errorIn(outcome);
    if (refusal !== undefined && refusal !== error)
      return `${call} ${should}${dialect.raise}s ${refusal}${should === '' ? ', and it should not' : ''}.`;
    if (error !== undefined && refusal === undefined) return `${call} ${should}does not.`;
    const rejection = rejectionIn(check);
    if (rejection) return `${call} gives a wrong answer. ${describeRejection(rejection, dialect)}`;
    const [wanted, given] = [(expected.answer ?? null) as Value, (answer ?? null) as Value];
    const mismatch = mismatchOf(wanted, given, this.definition.tolerance);
    const hasLines = [wanted, given].some((one) => typeof one === 'string' && one.includes('\n'));
    if (mismatch && (isChecked || hasLines || !areSeenAtAGlance(wanted, given)))
      return `${call} ${does} the wrong ${isPrinted ? 'text' : 'value'}.\n${contrastValues(wanted, given, mismatch, dialect)}`;
    return [`${call} ${should}${does} ${write(given)}.`, ...remarksOn(mismatch)].join(' ');
  }

  /** A scenario stops at the exception, before the step that says which one it expects. */
  private remarkOnRefusals(): string {
    const { refusals, signature } = this.definition;
    const names = refusals.names.flatMap((name) => namesOf(name, signature));
    const { types = [], message } = this.lapse.actual.thrown ?? {};
    const isGeneral =
      /^(Runtime)?(Exception|Error)$/.test(types[0] ?? '') && message !== NOT_WRITTEN;
    return names.length > 0 && isGeneral && this.last.keyword !== 'Then'
      ? `\nIf this is meant to refuse the call, ${this.dialect.raise} the error that the assignment asks for: ${names.join(' or ')}.`
      : '';
  }

  private spell(name: string): string {
    return this.dialect.spell(name).name;
  }

  private stepOf([index]: Move): OwnStep {
    return itemAt(this.definition.steps, index);
  }
}

function signsOf({ expected, actual }: Lapse, last: OwnStep): Signs {
  const { answer, check, outcome } = actual.observed ?? {};
  const isCheckedOnNothing = rejectionIn(check)?.given.some(([, value]) => value === null) === true;
  return {
    lacksValue: answer === null || outcome === NOTHING_RETURNED || isCheckedOnNothing,
    isValueKept: outcome === NOTHING_RETURNED || !last.calls.some(runsCode),
    isReturned: last.checks.length === 0 && last.calls.length === 1 && last.calls.every(runsCode),
    isYesOrNo: typeof expected.answer === 'boolean',
  };
}

const STOPS: Partial<Record<Verdict, string>> = {
  'timed-out': 'does not finish',
  crashed: 'crashes',
};

/** What the two short values do not show by themselves. */
function remarksOn(mismatch: Mismatch | undefined): string[] {
  const { expected = null, actual = null, remark } = mismatch ?? {};
  if (typeof expected === 'string' && typeof actual === 'string')
    return [unseenBetween(expected, actual) ?? []].flat();
  return remark !== undefined && (is('object', actual) || is('set', actual)) ? [remark] : [];
}
