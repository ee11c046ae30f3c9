import type { Dialect } from '../../../model/dialect';
import { quote } from '../../../support/text';
import type { OwnStep } from '../definition/steps';
import { calledBy } from './calls';

const nameOf = (step: OwnStep): string => calledBy(step) ?? quote(step.wording.withBlanks);

export const eventOf = (step: OwnStep): string => `calls of ${nameOf(step)}`;

/** For a reading, which may only show what the step before it has spoilt. */
export function eventAfter(reading: OwnStep, action: OwnStep | undefined): string {
  return action ? `${eventOf(reading)} after ${nameOf(action)}` : eventOf(reading);
}

export function respelt(phrase: string, steps: readonly OwnStep[], dialect: Dialect): string {
  const names = new Set(steps.map(calledBy));
  return phrase.replace(/[\p{L}\d_]+/gu, (word) =>
    names.has(word) ? dialect.spell(word).name : word,
  );
}
