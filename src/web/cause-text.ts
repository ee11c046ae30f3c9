import type { Diagnosis } from '../model/cause';
import { describePlace } from '../model/pointer';
import { indent } from '../support/text';

type Told = Partial<Diagnosis>;

export function describeRule({ rule }: Told): string | undefined {
  return rule ? `Your code is ${rule}.` : undefined;
}

export function describeWhere({ where: [first] = [], what, evidence }: Told): string | undefined {
  if (!first) return evidence;
  return `Look at ${what === undefined ? '' : `${what} in `}${describePlace(first)}. ${evidence ?? ''}`.trimEnd();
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
  const { mark } = diagnosis;
  // A tab is as wide below the line as in it.
  const lead = lines[0]?.[1].slice(0, mark?.from).replace(/[^\t]/g, ' ');
  if (mark) listing.push(`${' '.repeat(width)} | ${lead}${'^'.repeat(mark.to - mark.from)}`);
  return [describeRule(diagnosis), describeWhere(diagnosis), indent(listing.join('\n'))]
    .filter(Boolean)
    .join('\n');
}

export function describePasting(scenario: string, { isForgiven }: Partial<Diagnosis>): string {
  if (isForgiven) return 'It happens in this scenario, although your code may still pass it:';
  return `To test for it, paste this at the end of ${/^\s*(@|Scenario:)/.test(scenario) ? 'a .feature file of yours' : 'your scenarios.txt'}:`;
}
