import { expectedIn, objectionTo, objectionToText, type RunFault, type View } from './checks';
import { joined } from './matching/marked-text';
import type { Check, Group } from './plan';
import { stretchOf, WHOLE } from './played-run';

/**
 * For a program whose output cannot be cut at its reads: all the stretches are judged as one text.
 * With `mayGoOn`, what follows them is not judged.
 */
export function faultInJoined(
  groups: readonly Group[],
  view: View,
  mayGoOn: boolean,
): RunFault | undefined {
  const { played, solution } = view;
  const atLast = { group: groups.length - 1, check: 0, stretch: WHOLE };
  if (!played.hasExited && !mayGoOn) return atLast;
  const wholes = groups.map(({ checks }) => checks.find((check) => check.kind === 'prints'));
  const texts = wholes.map(
    (check, at) => check && expectedIn(check.text, stretchOf(groups, at), solution),
  );
  if (texts.some(Boolean)) {
    const isValue = wholes.some((check) => check?.isValue);
    const objection = objectionToText(
      joined(mayGoOn ? [...texts, undefined] : texts),
      view,
      isValue,
    );
    if (objection) return { ...atLast, objection };
  }
  const cannotBeTold = new Set<Check['kind']>([
    ...(groups.length > 1 ? (['prints', 'lacks'] as const) : []),
    ...(played.transcript.reading === 'byLine' ? [] : (['asks', 'asksMore'] as const)),
  ]);
  for (const [group, { checks }] of groups.entries())
    for (const [check, one] of checks.entries()) {
      const objection =
        one === wholes[group] || cannotBeTold.has(one.kind) ? undefined : objectionTo(one, view);
      if (objection) return { group, check, stretch: WHOLE, objection };
    }
  return undefined;
}
