import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Scenario } from '../model/scenario';
import { readText } from '../support/files';

/** In a handout, it tells the instructor's scenarios from those that a student adds to the same files. */
export const HANDED_OUT_FILE = '.handed-out';

export function digestOfSteps({ steps }: Scenario): string {
  const content = steps.map(({ text, table, docString }) => [text, table ?? docString]);
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 16);
}

export function writeHandedOut(scenarios: readonly Scenario[]): string {
  return scenarios.map((scenario) => `${digestOfSteps(scenario)}\n`).join('');
}

/** Undefined for a handout that has no such list. */
export function readHandedOut(file: string): string[] | undefined {
  return existsSync(file) ? readText(file).split(/\s+/) : undefined;
}
