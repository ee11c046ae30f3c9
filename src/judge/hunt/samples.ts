import type { Value } from '../../hosts/value';
import { termsOf, type Gameplay } from '../../katas/gameplay';
import { numeralOf } from '../../katas/own/values/numbers';
import { distinctBy, spread } from '../../support/collections';
import type { Json } from '../../support/json';
import { WRONG_SAMPLES, type Clues } from '../locate/clues';
import { sampleOf, type Sample } from '../locate/sample';
import type { Fault, Symptom } from './faults';
import type { Play } from './games';
import { divergenceOf, HALT } from './trace';

/** Where state is hidden, only the turns of the wrong ones' kind count, so more are needed. */
const RIGHT = { turnsInAll: 200, withHiddenState: 400, turnsEach: 40 };

const hidesState = ({ asSteps }: Gameplay<never>): boolean => asSteps !== undefined;

/** A game's opening and first moves: so many turns in all. */
function beginningOf({ game }: Play, turns: number, gameplay: Gameplay<never>): Sample {
  const { recording, ends, expected } = game;
  return sampleOf(
    recording,
    game
      .moments()
      .slice(0, turns)
      .map((moment) => ({ key: moment, kind: moment.events[0] })),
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
    (play) => play.game.moments()[turnsOf(play) - 1],
  );
  const turns = all.reduce((sum, play) => sum + turnsOf(play), 0);
  const wanted = hidesState(gameplay) ? RIGHT.withHiddenState : RIGHT.turnsInAll;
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
  const alike = [shortest, ...symptoms].filter(({ manner }) => manner === shortest.manner);
  const distinct = distinctBy(alike, ({ moment }) => moment);
  const isHalt = shortest.observable === HALT;
  return {
    wrong: spread(distinct, WRONG_SAMPLES).map(({ play, at }) =>
      beginningOf(play, at + 1, gameplay),
    ),
    right,
    unit: termsOf(gameplay).move,
    thrownAt: isHalt || shortest.manner === '' ? undefined : shortest.manner,
    isHalt,
    misfit: misfitOf(shortest),
    hidesState: hidesState(gameplay),
  };
}

function kindOf(value?: Json): string {
  if (value === null || value === undefined) return `${value}`;
  if (numeralOf(value as Value)) return 'number';
  return Array.isArray(value) ? 'list' : typeof value;
}

function misfitOf({ play, at, observable, actual }: Symptom): Json | undefined {
  const [wanted, given] = [play.game.expected[at]?.[observable], actual[observable]];
  return kindOf(wanted) === kindOf(given) ? undefined : given;
}
