import type { Play } from '../../judge/games/games';
import type { Gameplay } from '../../katas/gameplay';
import { itemAt, range } from '../../support/collections';
import type { Json } from '../../support/json';
import { isOf, symptomsOf, type Fault, type Symptom } from './faults';

const GAMES_AT_A_TIME = 24;
/** Each game that hangs takes a while. */
const MOST_GAMES = { usually: 1_500, forHang: GAMES_AT_A_TIME };
const SHORT_CUT = 4;

const sizeOf = ({ play, at }: Symptom): number =>
  JSON.stringify(play.game.moves.slice(0, at)).length;

/** Cuts moves out of a game, and makes the rest simpler, for as long as it shows the same fault. */
export async function shrink(
  fault: Fault,
  gameplay: Gameplay<never>,
  play: (moveLists: Json[][]) => Promise<Play[]>,
  isWanted: (symptom: Symptom) => boolean = () => true,
): Promise<Symptom> {
  const [symptom] = fault.symptoms;
  const mostGames = symptom.actual.halt ? MOST_GAMES.forHang : MOST_GAMES.usually;
  const tried = new Set<string>();
  const simplerThan = ({ play: { game }, at }: Symptom): Json[][] => {
    const moves = game.moves.slice(0, at);
    tried.add(JSON.stringify(moves));
    const [boldest, ...others] = gameplay.simpler(moves);
    return [...(boldest ? [boldest] : []), ...cutsOf(moves), ...others].filter(
      (one) => gameplay.isFair?.(one) ?? true,
    );
  };
  let [simplest, played] = [symptom, 0];
  let candidates = simplerThan(symptom);
  // After a success it goes on from the same place in the new list, and comes round to the start last.
  let [next, left] = [0, candidates.length];
  while (left > 0 && played <= mostGames) {
    const from = next;
    const some: Json[][] = [];
    for (; left > 0 && some.length < GAMES_AT_A_TIME; left--) {
      const moves = itemAt(candidates, next++ % candidates.length);
      const key = JSON.stringify(moves);
      if (!tried.has(key)) some.push(moves);
      tried.add(key);
    }
    played += some.length;
    const plays = await play(some);
    const alike = symptomsOf(plays).filter(
      (other) => isOf(fault, other) && other.observable === symptom.observable && isWanted(other),
    );
    const [simpler] = alike.sort((a, b) => a.at - b.at || sizeOf(a) - sizeOf(b));
    if (!simpler) continue;
    // The others may come up again, as simpler forms of this one.
    for (const other of alike.slice(1))
      tried.delete(JSON.stringify(some[plays.indexOf(other.play)]));
    const place = from % candidates.length;
    simplest = simpler;
    candidates = simplerThan(simpler);
    [next, left] = [place, candidates.length];
  }
  return simplest;
}

/** Without a half, a quarter and so on, and then without every short run. The last move stays. */
function cutsOf(moves: readonly Json[]): Json[][] {
  const before = moves.length - 1;
  const cuts: Json[][] = [];
  for (
    let length = before;
    length > 0;
    length = length > 2 * SHORT_CUT ? length >> 1 : length - 1
  ) {
    const firsts = range(0, before - length).filter(
      (first) => length <= SHORT_CUT || first % length === 0,
    );
    cuts.push(...firsts.map((first) => moves.toSpliced(first, length)));
  }
  return cuts;
}
