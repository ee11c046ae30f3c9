import { quote } from '../../../support/text';
import type { OwnStep } from '../definition/steps';
import { calledBy } from './calls';

const nameOf = (step: OwnStep): string => calledBy(step) ?? quote(step.wording.withBlanks);

export const eventOf = (step: OwnStep): string => `calls of ${nameOf(step)}`;

/** For a reading, which may only show what the step before it has spoilt. */
export function eventAfter(reading: OwnStep, action: OwnStep | undefined): string {
  return action ? `${eventOf(reading)} after ${nameOf(action)}` : eventOf(reading);
}
