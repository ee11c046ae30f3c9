import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Like Math.random, except that a seed repeats the numbers. */
export function seededRandom(seed: number): () => number {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

export type PickOne = <T>(items: readonly T[]) => T;

export function pickWith(random: () => number): PickOne {
  return <T>(items: readonly T[]) => items[Math.floor(random() * items.length)] as T;
}
