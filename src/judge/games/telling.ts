import type { Gameplay } from '../../katas/gameplay';
import { flatten, noteOf, type Lapse, type Observation, type Outcome } from '../../model/outcome';
import { itemAt } from '../../support/collections';
import { expectedAndActual } from '../../support/differences';
import type { Json } from '../../support/json';
import { plain } from '../../support/text';
import { differing, type Divergence, type Game } from './trace';

type AnyGameplay = Gameplay<never>;

export function describeMoveAt(gameplay: AnyGameplay, moves: readonly Json[], at: number): string {
  if (at === 0) return 'the start';
  const numbered = `${gameplay.terms.move} ${at} (${gameplay.label(moves[at - 1] ?? null)})`;
  return gameplay.situation?.(moves.slice(0, at)) ?? numbered;
}

export function subjectOf({ observables }: AnyGameplay, name: string): string {
  return observables[name]?.subject ?? `the ${name}`;
}

/** With each value as people are shown it. */
export function shown({ observables }: AnyGameplay, outcome: Outcome): Observation {
  const entries = Object.entries(outcome.observed).map(
    ([name, value]) => [name, observables[name]?.show?.(value) ?? value] as const,
  );
  return flatten({ ...outcome, observed: Object.fromEntries(entries) });
}

function describe(observation: Observation): string {
  return Object.entries(observation)
    .map(([name, value]) => `${name}: ${plain(value)}`)
    .join('; ');
}

/** Where a game stood, and what was expected after a wrong move beside what was seen. */
export function contrast(gameplay: AnyGameplay, game: Game, divergence: Divergence): string {
  const {
    at,
    actual: { observed: actual },
  } = divergence;
  const { picture, observables } = gameplay;
  const expected = itemAt(game.expected, at);
  const drawn = picture?.observable ?? '';
  const wrong = differing(expected, actual, gameplay);
  const whole = wrong.find((name) => observables[name]?.isToldWhole);
  const told = observables[whole ?? '']?.difference?.(
    expected[whole ?? ''] ?? null,
    actual[whole ?? ''] ?? null,
  );
  if (whole !== undefined && told) return told();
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
  const note = noteOf(divergence.actual);
  if (note !== undefined) written.push(`(${note})`);
  const move = describeMoveAt(gameplay, game.moves, at);
  const before = at > 0 && picture?.draw({ [`before ${move}`]: game.expected[at - 1]?.[drawn] });
  if (!before) written.unshift(`At ${move}:`);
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

export function lapseOf({ moves, expected }: Game, { at, actual }: Divergence): Lapse {
  return { moves: moves.slice(0, at), expected: expected[at] ?? {}, actual };
}
