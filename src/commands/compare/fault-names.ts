import { countKeys, groupBy } from '../../support/collections';
import { oneLine, shorten } from '../../support/text';
import type { Column, StoredFinding } from './comparison';

export const OTHER_FAULTS = 'other faults, with no rule or name';
export const ONLY_HIDDEN = 'fails only hidden scenarios';

/** What the class's reports call each finding. Those that fail the same cases share one name, which is true of them all. */
export function faultNamesOf(columns: readonly Column[]): Map<StoredFinding, string> {
  const groups = groupBy(
    columns.flatMap(({ findings }) => findings),
    (finding) => finding.mistake ?? finding.signature ?? finding,
  );
  return new Map(
    [...groups.values()].flatMap((alike) => {
      const described = alike.filter(({ isDescribed }) => isDescribed);
      const isUnanimous = alike.every(({ title }) => title === alike[0].title);
      const names = countKeys(described.length > 0 ? described : alike, (one) => [
        nameOf(isUnanimous ? one : { ...one, title: one.generalTitle ?? one.title }),
      ]);
      const [name] = [...names].reduce((most, next) => (next[1] > most[1] ? next : most));
      return alike.map((finding) => [finding, name] as const);
    }),
  );
}

/** A title that says nothing of the inputs would lump different faults together, so it gets its example. */
function nameOf(finding: StoredFinding): string {
  const { mistake, rule, title, call, isDescribed, signature, replay, cases } = finding;
  if (mistake !== null) return oneLine(mistake);
  if (call !== undefined && !isDescribed) return oneLine(`${title}, as in ${shorten(call, 60)}`);
  if (signature !== undefined && !isDescribed) return oneLine(finding.generalTitle ?? title);
  // In a built-in kata, such a title tells of one move of one game, which no two students share.
  const isOfOneMove = !(rule ?? isDescribed) && (replay !== undefined || cases === undefined);
  return isOfOneMove ? OTHER_FAULTS : oneLine(title);
}
