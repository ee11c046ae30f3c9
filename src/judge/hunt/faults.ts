import type { Play } from './games';
import type { Divergence } from './trace';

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
