import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../support/collections';
import { foldersAbove } from '../support/folders';
import { isRecord, parseJson } from '../support/json';
import { LIMITS } from '../support/limits';

type Packed<Entry> = [name: string, entry: Entry];

/** The folder of the package that a name in an archive belongs to. */
const PACKAGE = /^(?:.*?\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;
const QUOTED_PACKAGE = /(?<=['"])(?:@[\w.-]+\/)?\w[\w.-]*(?=['"/])/g;

/**
 * A node_modules is mostly tools, and a class's would take minutes to unpack. So only the packages
 * that the code names are unpacked, with those that they depend on, for as long as the limits allow.
 */
export async function unpackPackages<Entry extends { uncompressedSize: number }>(
  folder: string,
  ownNames: readonly string[],
  packaged: ReadonlyMap<string, Entry>,
  limits: { bytes: number; files: number },
  unpack: (packed: Packed<Entry>) => Promise<void>,
): Promise<void> {
  const packages = groupBy(packaged, ([name]) => PACKAGE.exec(name)?.[0]);
  const reachedFrom = (file: string, names: readonly string[]): string[] =>
    foldersAbove(file)
      .flatMap((above) => names.map((name) => path.posix.join(above, 'node_modules', name)))
      .filter((candidate) => packages.has(candidate));
  const textOf = (file: string): string => {
    const location = path.join(folder, file);
    return statSync(location).size <= LIMITS.fileBytes ? readFileSync(location, 'utf8') : '';
  };
  const code = packages.size > 0 ? ownNames.filter((name) => /\.[cm]?[jt]s$/i.test(name)) : [];
  const needed = new Set(
    code.flatMap((file) => reachedFrom(file, textOf(file).match(QUOTED_PACKAGE) ?? [])),
  );

  const left = { ...limits };
  for (const name of needed) {
    for (const packed of packages.get(name) ?? []) {
      const [file, { uncompressedSize }] = packed;
      if (--left.files < 0 || (left.bytes -= uncompressedSize) < 0) return;
      await unpack(packed);
      if (!file.endsWith('/package.json')) continue;
      for (const next of reachedFrom(name, dependenciesIn(textOf(file)))) needed.add(next);
    }
  }
}

function dependenciesIn(manifest: string): string[] {
  const fields = parseJson(manifest);
  return ['dependencies', 'peerDependencies', 'optionalDependencies'].flatMap((kind) => {
    const names = isRecord(fields) && fields[kind];
    return isRecord(names) ? Object.keys(names) : [];
  });
}
