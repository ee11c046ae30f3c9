import { countKeys, groupBy } from '../../support/collections';
import { oneLine, shorten } from '../../support/text';
import type { StoredFinding } from './comparison';
import type { Standing } from './standings';

const OTHER_FAULTS = 'other faults, with no rule or name';

export interface CommonFault {
  readonly name: string;
  readonly makers: Standing[];
}

/** Each fault with those who have it, commonest first. Those who fail the same cases share one, under its commonest name. */
export function commonFaults(standings: readonly Standing[]): CommonFault[] {
  const made = standings.flatMap((maker) =>
    (maker.column?.findings ?? []).map((finding) => ({ maker, finding })),
  );
  const named = [
    ...groupBy(made, (one) => one.finding.mistake ?? one.finding.signature ?? one).values(),
  ].flatMap((alike) => {
    const described = alike.filter(({ finding }) => finding.isDescribed);
    const names = countKeys(described.length > 0 ? described : alike, ({ finding }) => [
      nameOf(finding),
    ]);
    const [name] = [...names].reduce((most, next) => (next[1] > most[1] ? next : most));
    return alike.map(({ maker }) => ({ name, maker }));
  });
  return [...groupBy(named, ({ name }) => name)]
    .map(([name, alike]) => ({ name, makers: [...new Set(alike.map(({ maker }) => maker))] }))
    .sort((a, b) => b.makers.length - a.makers.length);
}

/** A title that says nothing of the inputs would lump different faults together, so it gets its example. */
function nameOf({ mistake, rule, title, call, isDescribed }: StoredFinding): string {
  if (mistake !== null) return oneLine(mistake);
  if (call !== undefined && !isDescribed) return oneLine(`${title}, as in ${shorten(call, 60)}`);
  return (rule ?? isDescribed ?? call) ? oneLine(title) : OTHER_FAULTS;
}
