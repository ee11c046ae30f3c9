import { mapValues } from '../../support/collections';
import type { Comparison, StoredFinding } from './comparison';

/** results.json keeps a replay's `answers` under the name that the first release gave them. */
const STORED_NAME = 'sights';

export function toStored(comparison: Comparison): object {
  return renamedInReplays(comparison, 'answers', STORED_NAME);
}

/** For the class report, which carries what `toStored` has made. A file is read by its schema instead. */
export function fromStored(stored: object): Comparison {
  return renamedInReplays(stored as Comparison, STORED_NAME, 'answers') as Comparison;
}

function renamedInReplays(comparison: Comparison, from: string, to: string): object {
  const renamed = (replay: object): object => {
    const { [from]: answers, ...rest } = replay as Record<string, unknown>;
    return { ...rest, [to]: answers };
  };
  const inFinding = (one: StoredFinding) => ({ ...one, replay: one.replay && renamed(one.replay) });
  const implementations = comparison.implementations.map((column) => ({
    ...column,
    replays: mapValues(column.replays, renamed),
    shortest: column.shortest.map(inFinding),
    findings: column.findings.map(inFinding),
  }));
  return { ...comparison, implementations };
}
