import { termsOf, type Gameplay, type Phrase } from '../../katas/gameplay';
import type { Keyword, Step } from '../../scenarios/scenario';
import { itemAt } from '../../support/collections';
import type { Json, Observation } from '../../support/json';
import { expectedAndActual } from '../../support/differences';
import { plain } from '../../support/text';
import { differing, NOTE, type Divergence, type Game, type Trace } from './trace';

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
  if (at === 0) return 'the start';
  const numbered = `${termsOf(gameplay).move} ${at} (${gameplay.label(moves[at - 1] ?? null)})`;
  return gameplay.situation?.(moves.slice(0, at)) ?? numbered;
}

export function subjectOf({ observables }: AnyGameplay, name: string): string {
  return observables[name]?.subject ?? `the ${name}`;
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

/** Where a game stood, and what was expected after a wrong move beside what was seen. */
export function contrast(gameplay: AnyGameplay, game: Game, { at, actual }: Divergence): string {
  const { picture, observables } = gameplay;
  const expected = itemAt(game.expected, at);
  const drawn = picture?.observable ?? '';
  const wrong = differing(expected, actual, gameplay);
  const drawing = wrong.includes(drawn)
    ? picture?.draw({ expected: expected[drawn], actual: actual[drawn] })
    : undefined;
  const written = wrong
    .filter((name) => drawing === undefined || name !== drawn)
    .map((name) => {
      const [wanted = null, seen = null] = [expected[name], actual[name]];
      const own = observables[name]?.difference?.(wanted, seen)?.();
      return `Wrong: ${subjectOf(gameplay, name)}\n${own ?? expectedAndActual(wanted, seen)}`;
    });
  if (actual[NOTE] !== undefined) written.push(`(${plain(actual[NOTE])})`);
  const move = describeMoveAt(gameplay, game.moves, at);
  const before = at > 0 && picture?.draw({ [`before ${move}`]: game.expected[at - 1]?.[drawn] });
  if (!before && !gameplay.asSteps) written.unshift(`At ${move}:`);
  return [before, drawing, written.join('\n')].filter(Boolean).join('\n\n');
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
