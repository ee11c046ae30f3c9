import type { Diagnosis } from '../model/cause';
import { describePlace } from '../model/pointer';
import { indent } from '../support/text';

type Told = Partial<Diagnosis>;

export function describeRule({ rule }: Told): string | undefined {
  return rule ? `Your code is ${rule}.` : undefined;
}

export function describeWhere({ where: [first] = [], evidence = '' }: Told): string | undefined {
  return first && `Look at ${describePlace(first)}. ${evidence}`;
}

/** Each line of the likeliest place, after its number. */
export function numberedLines({ where: [first] = [], lines = [] }: Told): [number, string][] {
  return lines.map((line, at) => [(first?.from ?? 1) + at, line]);
}

/** The rule and the line, as text. */
export function renderDiagnosis(diagnosis: Told): string {
  const lines = numberedLines(diagnosis);
  const width = `${lines.at(-1)?.[0]}`.length;
  const listing = lines.map(([number, line]) => `${`${number}`.padStart(width)} | ${line}`);
  return [describeRule(diagnosis), describeWhere(diagnosis), indent(listing.join('\n'))]
    .filter(Boolean)
    .join('\n');
}

export function describePasting(scenario: string): string {
  return `To test for it, paste this at the end of ${/^\s*(@|Scenario:)/.test(scenario) ? 'a .feature file of yours' : 'your scenarios.txt'}:`;
}
