import { readFileSync } from 'node:fs';
import type { Comparison } from '../../commands/compare/comparison';
import { toStored } from '../../commands/compare/stored';
import { InputError, messageOf } from '../../support/errors';
import { isRecord } from '../../support/json';
import { show } from '../../support/text';
import { FORMAT_VERSION } from '../json';

export const RESULTS_FILE = 'results.json';

/** Not indented: a class has hundreds of thousands of cells. */
export function renderResults(comparison: Comparison): string {
  return `${JSON.stringify({ formatVersion: FORMAT_VERSION, ...toStored(comparison) })}\n`;
}

export async function readResults(file: string): Promise<Comparison> {
  let stored: unknown;
  try {
    stored = JSON.parse(readFileSync(file, 'utf8').replace(/^\ufeff/, ''));
  } catch (error) {
    throw new InputError(
      `${file} cannot be read (${messageOf(error)}). Name folders that compare wrote.`,
    );
  }
  const { formatVersion, ...fields } = isRecord(stored) ? stored : {};
  if (formatVersion !== FORMAT_VERSION) {
    throw new InputError(
      `${file} has format version ${show(formatVersion)}, and this kataref reads ${FORMAT_VERSION}. Merge with the kataref that wrote it.`,
    );
  }
  const { COMPARISON } = await import('./results-schema.js');
  const { data, error } = COMPARISON.safeParse(fields);
  if (data) return data;
  const [issue] = error.issues;
  throw new InputError(
    `${file} is not as compare wrote it, at ${issue?.path.join('.')}: ${issue?.message}. Run that shard again.`,
  );
}
