import { groupBy } from '../../support/collections';
import {
  isMuchOfClass,
  markersOf,
  verdictAt,
  type Comparison,
  type StoredFinding,
} from './comparison';

/** A finding that many share who pass every marked scenario. The assignment may never have asked for it. */
export interface Question {
  readonly finding: StoredFinding;
  readonly sharing: number;
  readonly of: number;
}

export function questionsOf({ participants, scenarios, implementations }: Comparison): Question[] {
  const markers = markersOf({ participants });
  const marked = scenarios.flatMap((one) =>
    one.valid && markers.has(one.author) ? (one.case ?? []) : [],
  );
  const passing = implementations.filter((column) =>
    marked.every((index) => verdictAt(column, index) === 'passed'),
  );
  const found = passing.flatMap(({ name, findings }) =>
    findings.flatMap((finding) => (finding.wording === undefined ? [] : { name, finding })),
  );
  return [
    ...groupBy(found, ({ finding }) => finding.signature ?? finding.wording).values(),
  ].flatMap((alike) => {
    const sharing = new Set(alike.map(({ name }) => name)).size;
    const commonest = [...groupBy(alike, ({ finding }) => finding.scenario).values()].reduce(
      (most, next) => (next.length > most.length ? next : most),
    );
    return isMuchOfClass(sharing, passing.length)
      ? { finding: commonest[0].finding, sharing, of: passing.length }
      : [];
  });
}

export function describeQuestion({ finding, sharing, of }: Question): string {
  return `Is this inside the assignment? ${sharing} of the ${of} who pass all your scenarios differ from the solution in the same way, at "${finding.wording}", as in:\n${finding.scenario}\nIf it is, add that scenario. If not, rule it out with an assert in the solution.`;
}
