import { itemAt, range } from '../../support/collections';
import { InputError } from '../../support/errors';
import type { Comparison } from './comparison';

/** Joins the shards of one comparison, given by where each came from. A whole run is its own only shard. */
export function merge(shards: readonly (readonly [string, Comparison])[]): Comparison {
  const [firstPlace, whole] = itemAt(shards, 0);
  const count = whole.shard?.count ?? 1;
  const places = new Map<number, string>();
  for (const [place, { fingerprint, shard }] of shards) {
    if (fingerprint !== whole.fingerprint || (shard?.count ?? 1) !== count) {
      throw new InputError(
        `${place} and ${firstPlace} come from different inputs or options. Run every shard with the same.`,
      );
    }
    const index = shard?.index ?? 1;
    if (places.has(index))
      throw new InputError(
        `Shard ${index}/${count} is repeated: in ${places.get(index)} and in ${place}.`,
      );
    places.set(index, place);
  }
  const missing = range(1, count).filter((index) => !places.has(index));
  if (missing.length > 0)
    throw new InputError(
      `Missing: shard ${missing.map((index) => `${index}/${count}`).join(', ')}.`,
    );

  const parts = shards.map(([, comparison]) => comparison);
  const columns = new Map(
    parts.flatMap((part) => part.implementations).map((column) => [column.name, column]),
  );
  return {
    ...whole,
    shard: null,
    cases: whole.cases.map(
      (one, index) =>
        parts.map((part) => part.cases[index]).find((same) => same?.houseRules) ?? one,
    ),
    expected: whole.expected && {
      ...whole.expected,
      games: Object.fromEntries(
        parts.flatMap(({ expected }) => Object.entries(expected?.games ?? {})),
      ),
    },
    implementations: whole.participants.flatMap(({ name }) => columns.get(name) ?? []),
  };
}
