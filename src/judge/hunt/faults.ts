import { range } from '../../support/collections';
import type { Json } from '../../support/json';
import type { Play } from './games';
import { HALT, type Divergence } from './trace';

/** A play that went wrong, with what was special about the wrong move. */
export interface Symptom extends Divergence {
  readonly play: Play;
  readonly traits: readonly string[];
}

/** Shortest first. */
export function symptomsOf(plays: readonly Play[]): Symptom[] {
  return plays
    .flatMap((play) => (play.divergence ? { ...play.divergence, play, traits: play.traits() } : []))
    .sort((a, b) => a.at - b.at);
}

/** Whether whatever causes the first symptom would cause the second too. */
export function covers(general: Symptom, special: Symptom): boolean {
  if (general.observable !== special.observable) return false;
  const sharesMainTrait = general.traits.at(-1) === special.traits.at(-1);
  return sharesMainTrait || general.traits.every((trait) => special.traits.includes(trait));
}

/** The shortest symptom of each fault that can be told apart from the others. */
export function distinctFaults(symptoms: readonly Symptom[]): Symptom[] {
  const faults: Symptom[] = [];
  let left = symptoms;
  while (left.length > 0) {
    const general = left.reduce((least, next) =>
      next.traits.length < least.traits.length ? next : least,
    );
    const shortest = left.find((symptom) => covers(general, symptom)) ?? general;
    faults.push({ ...shortest, traits: general.traits });
    left = left.filter((symptom) => !covers(general, symptom));
  }
  return faults;
}

const SHRINKING_ROUNDS = 10;
const LONGEST_CUT = 4;

/** Cuts moves out of a game for as long as it shows the same fault. */
export async function shrink(
  symptom: Symptom,
  play: (moveLists: Json[][]) => Promise<Play[]>,
): Promise<Symptom> {
  if (symptom.observable === HALT) return symptom;
  let shortest = symptom;
  for (let round = 0; round < SHRINKING_ROUNDS; round++) {
    const moves = shortest.play.game.moves.slice(0, shortest.at);
    const cuts = range(1, LONGEST_CUT).flatMap((length) =>
      range(0, Math.max(-1, moves.length - length - 1)).map((first) =>
        moves.toSpliced(first, length),
      ),
    );
    const shorter = symptomsOf(await play(cuts)).find(
      (other) => covers(symptom, other) && covers(other, symptom),
    );
    if (!shorter) break;
    shortest = shorter;
  }
  return shortest;
}
