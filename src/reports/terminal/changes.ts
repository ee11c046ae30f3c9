import type { CheckResult } from '../../commands/check';
import type { ScenarioResult } from '../../judge/result';
import { groupBy } from '../../support/collections';
import { indent } from '../../support/text';
import { titleOf } from '../summary';

const LISTED = 10;

interface Status {
  readonly label: string;
  readonly state: string;
}

/** What one run found, by keys that outlast an edit. */
export type Snapshot = ReadonlyMap<string, Status>;

/** A scenario is known by its name, since adding a line above it changes its number. */
export function snapshotOf({
  scenarios,
  mistakes = [],
}: { scenarios: readonly ScenarioResult[] } & Partial<Pick<CheckResult, 'mistakes'>>): Snapshot {
  const namesakes = groupBy(scenarios, ({ file, name }) => `${file}\n${name}`);
  return new Map<string, Status>([
    ...[...namesakes].flatMap(([key, results]) =>
      results.map(
        (result, at) =>
          [`${key}\n${at}`, { label: titleOf(result), state: result.verdict }] as const,
      ),
    ),
    ...mistakes.map(
      ({ id, name, caught }) => [id, { label: name, state: caught ? 'caught' : 'missed' }] as const,
    ),
  ]);
}

export function describeChanges(earlier: Snapshot, now: Snapshot): string {
  const changed = [...now].flatMap(([key, { label, state }]) => {
    const was = earlier.get(key)?.state ?? 'new';
    return was === state ? [] : [`${was} → ${state}: ${label}`];
  });
  const gone = [...earlier].flatMap(([key, { label }]) => (now.has(key) ? [] : [`gone: ${label}`]));
  const lines = [...changed, ...gone];
  if (lines.length === 0) return '\nNothing has changed since the last run.';
  const rest = lines.length > LISTED ? [`… and ${lines.length - LISTED} more`] : [];
  return `\nSince the last run:\n${indent([...lines.slice(0, LISTED), ...rest].join('\n'))}`;
}
