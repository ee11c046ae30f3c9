import type { Value } from '../../../model/value';
import { tidiedFile } from '../data-files';
import { PROGRAM } from '../definition/program-call';
import type { OwnStep } from '../definition/steps';
import type { Group } from './plan';
import { stretchOf, WHOLE, type PlayedRun } from './played-run';

/** What one of the author's checks can be given of a run. The exit code is null while the program runs. */
export type Seen = Record<'output' | 'exit_code', Value>;

/** What the program has printed for one group of checks, without its prompts. */
export function seenAt(
  groups: readonly Group[],
  group: number,
  played: PlayedRun,
  solution?: PlayedRun,
): Seen {
  const { ending, reading } = played.transcript;
  const atRead = stretchOf(groups, group);
  // It may answer only once the input has ended. If it has answered before, the rest is a farewell.
  const hasAnswered = played.hasAnsweredAtEndOf(atRead);
  const isToEnd = group === groups.length - 1 && (!hasAnswered || Boolean(solution?.tail.trim()));
  const stretch = reading !== 'byLine' ? WHOLE : isToEnd ? { ...atRead, last: Infinity } : atRead;
  return {
    output: tidiedFile(played.answersIn(stretch)).replace(/^\n+/, ''),
    exit_code: ending.kind === 'exit' && group === groups.length - 1 ? ending.code : null,
  };
}

/** By each name under which the checks of a wording may be given it. */
export function readingsFor({ programCalls }: OwnStep, seen: Seen): [string, Value][] {
  return Object.entries(seen).flatMap(([reading, value]) =>
    [
      `${PROGRAM}.${reading}`,
      ...programCalls.flatMap(({ name, binds }) => (name === reading ? (binds ?? []) : [])),
    ].map((name): [string, Value] => [name, value]),
  );
}
