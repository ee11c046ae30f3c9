import { termsOf, type Gameplay, type Phrase } from '../../katas/gameplay';
import type { Keyword, Step } from '../../scenarios/scenario';
import { itemAt } from '../../support/collections';
import type { Json, Observation } from '../../support/json';
import { plain, show } from '../../support/text';
import { differing, NOTE, type Game, type Trace } from './trace';

type AnyGameplay = Gameplay<never>;

export function stepOf(phrase: Phrase, keyword: Keyword): Step & Exclude<Phrase, string> {
  return typeof phrase === 'string' ? { keyword, text: phrase } : { keyword, ...phrase };
}

/** A scenario that plays the moves, checks each refusal where it happens, and then checks all that is observed. */
export function writeGame(
  gameplay: AnyGameplay,
  moves: readonly Json[],
  trace: Trace,
): { steps: Step[]; tags: string[] } {
  if (gameplay.asSteps) return { steps: gameplay.asSteps.write(moves, trace), tags: [] };
  const steps = gameplay.opening === undefined ? [] : [stepOf(gameplay.opening, 'Given')];
  let played = 0;
  trace.forEach((observation, at) => {
    const isLast = at === moves.length;
    if (!isLast && (at === 0 || !gameplay.isRefusal?.(observation))) return;
    if (at > played)
      steps.push(...gameplay.play(moves.slice(played, at)).map((phrase) => stepOf(phrase, 'When')));
    played = at;
    for (const [name, observable] of Object.entries(gameplay.observables).slice(
      0,
      isLast ? undefined : 1,
    )) {
      const value = observation[name];
      const phrase =
        value === undefined ? undefined : observable.check?.(value, moves.slice(0, at));
      if (phrase !== undefined) steps.push(stepOf(phrase, 'Then'));
    }
  });
  return {
    steps: steps.map(({ keyword, text, table }) => ({ keyword, text, table })),
    tags: [...new Set(steps.flatMap(({ tags = [] }) => tags))],
  };
}

export function describeMoveAt(gameplay: AnyGameplay, moves: readonly Json[], at: number): string {
  return at === 0
    ? 'the start'
    : `${termsOf(gameplay).move} ${at} (${gameplay.label(moves[at - 1] ?? null)})`;
}

/** With each value as people are shown it. */
export function shown({ observables }: AnyGameplay, observation: Observation): Observation {
  return Object.fromEntries(
    Object.entries(observation).map(([name, value]) => [
      name,
      observables[name]?.show?.(value) ?? value,
    ]),
  );
}

function describe(observation: Observation): string {
  return Object.entries(observation)
    .map(([name, value]) => `${name}: ${plain(value)}`)
    .join('; ');
}

/** The position before a wrong move, and what was expected after it beside what was seen. */
export function contrast(
  gameplay: AnyGameplay,
  before: Observation | undefined,
  expected: Observation,
  actual: Observation,
): string {
  const { picture, observables, asSteps } = gameplay;
  const drawn = picture?.observable ?? '';
  const drawing = picture?.draw({ expected: expected[drawn], actual: actual[drawn] });
  const written = differing(expected, actual, gameplay)
    .filter((name) => drawing === undefined || name !== drawn)
    .map((name) => {
      const [wanted = null, seen = null] = [expected[name], actual[name]];
      const own = observables[name]?.difference?.(wanted, seen)?.();
      return `${name}
${
  own ??
  `  expected: ${show(wanted)}
  actual:   ${show(seen)}`
}`;
    });
  if (actual[NOTE] !== undefined) written.push(`(${plain(actual[NOTE])})`);
  const isKnown = !asSteps && before && Object.keys(before).length > 0;
  const earlier =
    isKnown && (picture?.draw({ before: before[drawn] }) ?? `before: ${describe(before)}`);
  return [earlier, drawing, written.join('\n')].filter(Boolean).join('\n\n');
}

const MOVES_TOLD = 12;

/** The last moves of a game, a line each. */
export function tellGame(gameplay: AnyGameplay, { moves, expected }: Game): string {
  return expected
    .map((_, at) => `${describeMoveAt(gameplay, moves, at)}: ${describe(itemAt(expected, at))}`)
    .slice(moves.length > 0 ? 1 : 0)
    .slice(-MOVES_TOLD)
    .join('\n');
}
