import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { extract, list } from 'tar';
import { InputError } from '../support/errors';
import { quote } from '../support/text';
import type { Allowance } from './allowance';
import { DiskNames } from './disk-names';

/** A tar has no index, so all of it is read once to look it over, within the allowance for packages. */
export function untar(archive: string, folder: string, allowance: Allowance): void {
  const contents: { name: string; path: string; bytes: number; isLink: boolean }[] = [];
  // In small reads, since each is inflated whole.
  const options = { file: archive, sync: true, strict: true, maxReadSize: 32 * 1024 } as const;
  list({
    ...options,
    onReadEntry({ path: name, size: bytes, type }) {
      if (path.isAbsolute(name) || name.split(/[\\/]/).includes('..'))
        throw new InputError(`is refused: ${quote(name)} points outside the archive.`);
      allowance.forPackages.spend([{ bytes }]);
      contents.push({ name, path: name, bytes, isLink: !/^(Old)?File$|^Directory$/.test(type) });
    },
  });
  const { own, packaged } = allowance.sortOut(contents);
  const links = new Set(contents.flatMap((item) => (item.isLink ? item.path : [])));
  const wanted = new Set([...own, ...packaged].map((item) => item.path));
  const names = new DiskNames();
  mkdirSync(folder, { recursive: true });
  extract({
    ...options,
    cwd: folder,
    preserveOwner: false,
    filter: (name) => wanted.has(name) && !links.has(name),
    // A student's modes must not keep kataref from reading the files.
    onReadEntry: (entry) => void Object.assign(entry, { mode: 0o755, path: names.of(entry.path) }),
  });
}
