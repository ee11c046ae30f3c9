import { contrast, describeMoveAt, lapseOf, shown, subjectOf } from '../../judge/games/telling';
import type { Gameplay } from '../../katas/gameplay';
import type { Finding } from '../../model/cause';
import { PLAIN_DIALECT, type Dialect } from '../../model/dialect';
import type { Outcome } from '../../model/outcome';
import { NOWHERE } from '../../model/pointer';
import { writeScenario } from '../../scenarios/write-gherkin';
import { capitalise, count, formatNumber } from '../../support/text';
import type { Symptom, Tally } from './faults';

/** What is known of a fault besides its example. */
export interface Known {
  readonly event?: string;
  readonly mistake?: { name: string; hint: string };
  /** Such as "when xs is empty". */
  readonly when?: string;
  /** Such as "total ends without a return". */
  readonly slip?: string;
  /** The function in which it seems to lie. */
  readonly culprit?: string;
  /** It shows both as an exception and as a wrong answer, say. */
  readonly hasSeveralForms?: boolean;
  readonly dialect?: Dialect;
}

export function findingOf(gameplay: Gameplay<never>, symptom: Symptom, known: Known = {}): Finding {
  const { at, observable, play } = symptom;
  const { mistake, dialect = PLAIN_DIALECT } = known;
  const moves = play.game.moves.slice(0, at);
  const trace = play.game.expected.slice(0, at + 1);
  const telling = gameplay.tell?.(lapseOf(play.game, symptom), dialect);
  const title = titleOf(gameplay, symptom, known);
  const name = mistake ? `catches code that ${mistake.name}` : title;
  const gherkin = { name, steps: gameplay.write(moves, trace).steps };
  const last = moves.at(-1);
  return {
    moves: gameplay.listMoves(moves, gherkin.steps),
    wording: mistake || last === undefined ? undefined : gameplay.wordingOf?.(last),
    scenario: gameplay.line?.(moves, trace, name, observable) ?? writeScenario(gherkin),
    mistake: mistake?.name ?? null,
    hint: mistake?.hint ?? null,
    title,
    rule: null,
    ...NOWHERE,
    difference: telling?.story ?? contrast(gameplay, play.game, symptom),
    call: telling?.call,
    isForgiven: symptom.actual.thrown?.isForgiven,
    needsCheck: moves.some((move) => gameplay.needsCheck?.(move)) || undefined,
    isDescribed: (known.when ?? known.slip) !== undefined || undefined,
    gherkin,
    replay: {
      labels: moves.map((move) => gameplay.label(move)),
      trace: trace.map((seen) => shown(gameplay, { observed: seen })),
      at,
      answers: [shown(gameplay, symptom.actual)],
    },
  };
}

/** With `isOfManyMoves`, it names no one move, since the fault is shown by several scenarios. */
export function titleOf(
  gameplay: Gameplay<never>,
  symptom: Symptom,
  known: Known & { isOfManyMoves?: boolean } = {},
): string {
  const { at, observable, actual, play } = symptom;
  const { event, when, slip, isOfManyMoves = false, dialect = PLAIN_DIALECT } = known;
  const told = slip ?? gameplay.tell?.(lapseOf(play.game, symptom), dialect)?.title(known);
  // A slip that shows every time needs no more words.
  if (told !== undefined)
    return when === undefined || (slip && !when.startsWith('when'))
      ? told
      : `${told}${slip ? ',' : ''} ${when}`;
  if (when !== undefined)
    return (actual.thrown || observable === undefined) && !known.hasSeveralForms
      ? describeStop(actual, when)
      : `The code goes wrong ${when}`;
  const move = isOfManyMoves ? '' : `at ${describeMoveAt(gameplay, play.game.moves, at)}`;
  const occasion = event ? `on ${event}` : move;
  if (actual.thrown || observable === undefined) return describeStop(actual, occasion);
  const wrong = `the code is wrong about ${subjectOf(gameplay, observable)}`;
  return capitalise(event ? `${event} go wrong` : move ? `${move}, ${wrong}` : wrong);
}

/** For an exception, or a verdict such as a hang. */
export function describeStop(
  { thrown, summary, halt = 'failed' }: Partial<Outcome>,
  occasion: string,
): string {
  const what = { 'timed-out': 'hangs', crashed: 'crashes' }[halt as string] ?? 'gives no answer';
  const parts = thrown
    ? [summary ?? thrown.inWords ?? 'throws an exception', occasion]
    : [what, occasion, `(${halt})`];
  return ['The code', ...parts].filter(Boolean).join(' ');
}

/** Completes "the code is ...". It counts these symptoms alone, and no other fault's. */
export function ruleOf(
  event: string,
  symptoms: readonly Symptom[],
  tally: Tally,
  gameplay: Gameplay<never>,
  dialect = PLAIN_DIALECT,
): string {
  const { wrong, all, elsewhere, isAllThatIsWrong } = tally.countsOf(event, symptoms);
  const other = `other ${gameplay.terms.move}`;
  const rest = elsewhere > 0 ? count(elsewhere, other) : isAllThatIsWrong && `no ${other}`;
  const share = `${formatNumber(wrong)} of ${formatNumber(all)} ${gameplay.spell?.(event, dialect) ?? event}`;
  return `wrong ${isAllThatIsWrong ? '' : 'in this way '}on ${share}${rest ? `, and on ${rest}` : ''}`;
}
