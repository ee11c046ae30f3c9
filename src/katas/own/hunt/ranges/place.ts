import { partsOf, type Value } from '../../../../model/value';
import { once } from '../../../../support/collections';
import type { Path } from '../../definition/kata-file';
import { AS_MAP } from './compound';
import type { Range } from './range';

/** Where in a range one part of it stands. */
export interface Place {
  readonly path: Path;
  /** How many values of this part one whole value may hold. */
  readonly copies: number;
  /** What the kata's scenarios have in this place. */
  readonly examples: () => Value[];
  /** Inside an object: the range that its own name stands for. */
  readonly smaller?: { readonly name: string; use(copies: number): Range };
}

/** The place of the items of a collection or, with `at`, of one part of a row. */
export function inside(place: Place, keys: Path, copies: number, at?: number): Place {
  const partsIn = (example: Value): Value[] => {
    const parts = AS_MAP.unpack(example) ?? partsOf(example);
    return at === undefined ? parts : parts.slice(at, at + 1);
  };
  return {
    ...place,
    path: [...place.path, ...keys],
    copies: place.copies * Math.max(1, copies),
    examples: once(() => place.examples().flatMap(partsIn)),
  };
}
