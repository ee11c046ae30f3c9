import type { Step } from '../../../model/scenario';
import { groupBy } from '../../../support/collections';
import { indent, plain, quote } from '../../../support/text';
import type { Tried } from '../../gameplay';
import { describeRejection, type Rejection } from '../checks/judge-by-checks';
import type { Definition } from '../definition';
import type { OwnStep } from '../definition/steps';
import type { Move } from '../move';
import { ACCEPTED } from '../outcomes';

/** Below these shares, a clean hunt would mean next to nothing. */
const LEAST_SHARE = { inside: 0.1, accepted: 0.05 };

/** So many steps that are all outside the assignment are no accident. */
const ENOUGH_USES = 10;

/**
 * Refuses ranges that the solution turns down nearly every time. With state, most steps may be out of turn, and
 * then it is enough that each wording is `ever` inside the assignment.
 */
export function reviewRanges(
  { file, steps }: Definition,
  tried: readonly Tried<Move>[],
  inside: 'often' | 'ever',
): void {
  const byStep = groupBy(tried, ({ move: [index] }) => steps[index]);
  const shareOf = (all: readonly Tried<Move>[], holds: (one: Tried<Move>) => boolean): number =>
    all.filter(holds).length / all.length;
  const ranged = [...byStep].flatMap(([step, uses]) => (step?.inputs.length ? { step, uses } : []));
  const isAccepted = ({ observation }: Tried<Move>): boolean => observation?.outcome === ACCEPTED;
  const areAllRefused =
    shareOf(
      ranged.flatMap(({ uses }) => uses.filter(({ observation }) => observation)),
      isAccepted,
    ) < LEAST_SHARE.accepted;
  for (const { step, uses } of ranged) {
    const share = shareOf(uses, ({ observation }) => observation !== undefined);
    const isEnough = inside === 'often' ? share >= LEAST_SHARE.inside : share > 0;
    if (uses.length < ENOUGH_USES || (!areAllRefused && isEnough)) continue;
    const refused = uses.filter((one) => !isAccepted(one));
    const reason =
      refused.find(({ whyNot }) => whyNot)?.whyNot ??
      `It is ${plain(refused[0]?.observation?.outcome)}.`;
    file.refuse(
      ['hunt', step.inputs[0] ?? ''],
      `The solution turns down ${refused.length} of ${uses.length} steps that the hunt makes for ${quote(step.wording.text)}. ${reason}\nFit the range of ${step.inputs.join(' and ')} to the assignment, as with "sorted: true" or "distinct: true".`,
    );
  }
  if (
    !tried.some(({ move: [index], observation }) => observation && steps[index]?.keyword === 'Then')
  )
    file.refuse(
      ['hunt'],
      `The solution answers no "then" step that the hunt makes. ${tried.find(({ whyNot }) => whyNot)?.whyNot ?? ''}`,
    );
}

/** A check that the solution fails would accuse right code. */
export function refuseRejected(
  { file }: Definition,
  { path }: OwnStep,
  { text }: Step,
  rejection?: Rejection,
): void {
  if (!rejection) return;

  file.refuse(
    path,
    `The solution does not pass the check in ${quote(text)}, which the hunt has made.\n${indent([describeRejection(rejection), rejection.brokenCheck].filter(Boolean).join('\n'))}\nMend the check or the solution. If these values are outside the assignment, put an assert in the solution, or narrow the range.`,
  );
}

export function describeLackingRanges(
  { steps, file }: Definition,
  { usable }: { usable: readonly OwnStep[] },
): string {
  const ranged = Object.keys(file.data.hunt ?? {});
  const lacking = steps.flatMap((step) =>
    usable.includes(step) || step.readsSource ? [] : step.inputs,
  );
  const lines = [...new Set(lacking)]
    .filter((name) => !ranged.includes(name))
    .map((name) => `\n  ${name}: 0..9`);
  return `${file.placeOf(['hunt'])}: The hunt needs a range for each {name}. Add this, with ranges that fit the assignment:\n\nhunt:${lines.join('') || ' {}'}`;
}
