import { createHash, type Hash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isClutter } from '../../support/folders';

/** Of all that is at these paths below the root, wherever the root lies. Packages count too. */
export function digestOf(root: string, parts: readonly string[]): string {
  const hash = createHash('sha256');
  const seen = new Set<string>();
  for (const part of parts) addTo(hash, root, part, seen);
  return hash.digest('hex');
}

function addTo(hash: Hash, root: string, file: string, seen: Set<string>): void {
  const location = path.join(root, file);
  const stats = statSync(location, { throwIfNoEntry: false });
  if (stats?.isFile()) hash.update(`\0${file}\0`).update(readFileSync(location));
  // A package may be a link, and even one that leads back up.
  if (!stats?.isDirectory() || seen.has(realpathSync(location))) return;
  seen.add(realpathSync(location));
  for (const name of readdirSync(location).sort())
    if (!isClutter(name) || PACKAGES.test(name)) addTo(hash, root, `${file}/${name}`, seen);
}

const PACKAGES = /^(node_modules|\.pnpm)$/;
