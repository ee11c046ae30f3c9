import { readFileSync } from 'node:fs';
import path from 'node:path';

/** `.ts` under ts-node, `.js` once compiled. */
export const CODE_EXTENSION = path.extname(__filename);

/** The folder that holds src/ and steps/ as they are running: the checkout, or its dist/. */
export const CODE_ROOT = path.resolve(__dirname, '../..');

export const PACKAGE_ROOT = CODE_EXTENSION === '.ts' ? CODE_ROOT : path.dirname(CODE_ROOT);

export function packageVersion(): string {
  const manifest = readFileSync(path.join(PACKAGE_ROOT, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
