import type { Play } from '../../judge/games/games';
import { lapseOf } from '../../judge/games/telling';
import { divergenceOf } from '../../judge/games/trace';
import type { Gameplay } from '../../katas/gameplay';
import { numeralOf } from '../../katas/own/values/numbers';
import type { Value } from '../../model/value';
import { distinctBy, spread } from '../../support/collections';
import type { Json } from '../../support/json';
import { signsIn, WRONG_SAMPLES, type Clues } from '../locate/clues';
import { sampleOf, type Sample } from '../locate/sample';
import type { Fault, Symptom } from './faults';

/** Where state is hidden, only the turns of the wrong ones' kind count, so more are needed. */
const RIGHT = { turnsInAll: 200, withHiddenState: 400, ofSlowGames: 80, turnsEach: 40 };

/** A game's opening and first moves: so many turns in all. */
function beginningOf({ game }: Play, turns: number, gameplay: Gameplay<never>): Sample {
  const { recording, ends, expected } = game;
  return sampleOf(
    recording,
    game
      .positions()
      .slice(0, turns)
      .map((position) => ({
        key: position,
        kind: position.events[0],
        isReading: gameplay.hidesState && position.events.length > 1,
      })),
    ends,
    ({ trace }) =>
      trace.length >= turns && !divergenceOf(expected, trace.slice(0, turns), gameplay),
  );
}

/** As far as they go right, and as many as can be recorded quickly. */
export function rightSamples(plays: readonly Play[], gameplay: Gameplay<never>): Sample[] {
  const turnsOf = ({ divergence, trace }: Play): number =>
    Math.min(divergence?.at ?? trace.length, RIGHT.turnsEach);
  const all = distinctBy(
    plays.filter((play) => turnsOf(play) > 0),
    (play) => play.game.positions()[turnsOf(play) - 1],
  );
  const turns = all.reduce((sum, play) => sum + turnsOf(play), 0);
  const usual = gameplay.hasSlowGames ? RIGHT.ofSlowGames : RIGHT.turnsInAll;
  const wanted = gameplay.hidesState ? RIGHT.withHiddenState : usual;
  return spread(all, Math.ceil((all.length * wanted) / turns)).map((play) =>
    beginningOf(play, turnsOf(play), gameplay),
  );
}

export function cluesTo(
  { symptoms }: Fault,
  shortest: Symptom,
  right: readonly Sample[],
  gameplay: Gameplay<never>,
): Clues {
  const alike = [shortest, ...symptoms].filter(({ stoppedBy }) => stoppedBy === shortest.stoppedBy);
  const distinct = distinctBy(alike, ({ position }) => position);
  const thrown = shortest.actual.thrown?.where ? shortest.actual.thrown : undefined;
  return {
    wrong: spread(distinct, WRONG_SAMPLES).map(({ play, at }) =>
      beginningOf(play, at + 1, gameplay),
    ),
    right,
    unit: gameplay.terms.move,
    thrown,
    isHalt: shortest.actual.halt !== undefined && thrown === undefined,
    wrongKind: answerOfWrongKind(shortest),
    hidesState: gameplay.hidesState,
    mayEdit: gameplay.traitsAt !== undefined,
    ...signsIn(lapseOf(shortest.play.game, shortest), gameplay),
  };
}

function kindOf(value?: Json): string {
  if (value === null || value === undefined) return `${value}`;
  if (numeralOf(value as Value)) return 'number';
  return Array.isArray(value) ? 'list' : typeof value;
}

function answerOfWrongKind({ play, at, observable = '', actual }: Symptom): Json | undefined {
  const [wanted, given] = [play.game.expected[at]?.[observable], actual.observed[observable]];
  return kindOf(wanted) === kindOf(given) ? undefined : given;
}
