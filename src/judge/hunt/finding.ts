import { termsOf, type Gameplay } from '../../katas/gameplay';
import { isHidden } from '../../scenarios/hidden';
import type { Scenario } from '../../scenarios/scenario';
import { writeScenario, type WrittenScenario } from '../../scenarios/write-gherkin';
import { AN_EXCEPTION } from '../../support/errors';
import type { Json } from '../../support/json';
import { capitalise, count, formatNumber, plain, quote } from '../../support/text';
import { NOWHERE, type Pointer } from '../locate/pointer';
import type { Symptom, Tally } from './faults';
import { contrast, describeMoveAt, shown, subjectOf, writeGame } from './telling';
import { HALT, NOTE, type Trace } from './trace';

/** What is known of why code goes wrong. */
export interface Diagnosis extends Pointer {
  /** What goes wrong, in a line. */
  readonly title: string;
  /** Completes "the code is ...": which moves are wrong, with the counts. */
  readonly rule: string | null;
  readonly mistake: string | null;
  readonly hint: string | null;
}

/** A game as people are shown it, on the reference and on some code. */
export interface ShownGame {
  /** What each move is called. */
  readonly labels: string[];
  readonly trace: Trace;
  /** The first wrong move, and what was seen from there on. The stored format calls observations `sights`. */
  readonly at: number;
  readonly sights: Trace;
}

export interface Finding extends Diagnosis {
  readonly moves: Json[];
  /** A line or a scenario, ready to paste. */
  readonly scenario: string;
  /** The position before the wrong move, and expected beside actual after it. */
  readonly difference: string;
  /** In a kata of one's own, and unless a mistake is named: that of the step that goes wrong. */
  readonly wording?: string;
  readonly gherkin: WrittenScenario;
  readonly replay: ShownGame;
}

export function findingOf(
  gameplay: Gameplay<never>,
  symptom: Symptom,
  { event, mistake }: { event?: string; mistake?: { name: string; hint: string } } = {},
): Finding {
  const { at, observable, play } = symptom;
  const moves = play.game.moves.slice(0, at);
  const trace = play.game.expected.slice(0, at + 1);
  const title = titleOf(gameplay, symptom, event);
  const name = mistake ? `catches code that ${mistake.name}` : title;
  const gherkin = { name, steps: writeGame(gameplay, moves, trace).steps };
  const last = moves.at(-1);
  return {
    moves: gameplay.asSteps ? gherkin.steps.map(({ text }) => text) : moves,
    wording: mistake || last === undefined ? undefined : gameplay.asSteps?.wordingOf(last),
    scenario: gameplay.line?.(moves, trace, name, observable) ?? writeScenario(gherkin),
    mistake: mistake?.name ?? null,
    hint: mistake?.hint ?? null,
    title,
    rule: null,
    ...NOWHERE,
    difference: contrast(gameplay, play.game, symptom),
    gherkin,
    replay: {
      labels: moves.map((move) => gameplay.label(move)),
      trace: trace.map((seen) => shown(gameplay, seen)),
      at,
      sights: [shown(gameplay, symptom.actual)],
    },
  };
}

export function titleOf(gameplay: Gameplay<never>, symptom: Symptom, event?: string): string {
  const { at, observable, actual, manner, play } = symptom;
  const occasion = event ? `on ${event}` : `at ${describeMoveAt(gameplay, play.game.moves, at)}`;
  // One that is thrown by the call itself, as for a missing parameter, has no place in the code.
  const hasThrown =
    observable === HALT
      ? plain(actual[NOTE]).includes('The code threw')
      : manner !== '' || actual[observable] === AN_EXCEPTION;
  if (hasThrown) return `The code throws an exception ${occasion}`;
  if (observable === HALT) return describeHalt(plain(actual[HALT]), occasion);
  return capitalise(
    event
      ? `${event} go wrong`
      : `${occasion}, the code is wrong about ${subjectOf(gameplay, observable)}`,
  );
}

export function describeHalt(verdict: string, occasion: string): string {
  const what = { 'timed-out': 'hangs', crashed: 'crashes' }[verdict] ?? 'gives no answer';
  return `The code ${what} ${occasion} (${verdict})`;
}

export function ruleOf(event: string, tally: Tally, gameplay: Gameplay<never>): string {
  const { wrong, all, elsewhere } = tally.countsOf(event);
  const other = `other ${termsOf(gameplay).move}`;
  const rest = elsewhere === 0 ? `no ${other}` : count(elsewhere, other);
  return `wrong on ${formatNumber(wrong)} of ${formatNumber(all)} ${event}, and on ${rest}`;
}

const RULES_NAMED = 3;

/** Adds the Rules of these failed scenarios, where the kata has several and they are few. */
export function atOddsWith(
  counts: string,
  failed: readonly Scenario[],
  all: readonly Scenario[],
): string {
  const rulesOf = (some: readonly Scenario[]): string[] => [
    ...new Set(some.flatMap((one) => (isHidden(one) ? [] : (one.rule ?? [])))),
  ];
  const [known, broken] = [rulesOf(all), rulesOf(failed)];
  const named = broken.filter((rule) => known.includes(rule)).map(quote);
  return named.length === 0 || named.length > RULES_NAMED || known.length < 2
    ? counts
    : `${counts}. It fails scenarios of the ${named.length > 1 ? 'Rules' : 'Rule'} ${named.join(' and ')}`;
}
