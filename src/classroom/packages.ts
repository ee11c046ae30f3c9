import { mkdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../support/collections';
import { foldersAbove } from '../support/folders';
import { isRecord, parseJson } from '../support/json';
import { LIMITS } from '../support/limits';
import { link } from '../support/platform';
import type { Listed } from './allowance';

/** Something in an archive. */
export interface Packed extends Listed {
  /** A link is unpacked as a file that holds its target. */
  unpack(location: string): Promise<void>;
}

const ROOT = /^(?:.*?\/)??node_modules(?=\/)/;
/** The folder of a package. pnpm keeps each one's files, and links to what it needs, under `.pnpm`. */
const PACKAGE = new RegExp(`${ROOT.source}/(?:(?:@[^/]+|\\.pnpm)/)?[^/]+`);
const QUOTED_PACKAGE = /(?<=['"])(?:@[\w.-]+\/)?\w[\w.-]*(?=['"/])/g;
const TOOLING = /(^|[/._-])(tests?|spec|config)[/._-]/i;

/**
 * A node_modules is mostly tools, and a class's would take minutes to unpack. So only the packages
 * that the code names are unpacked, with all that they need. Each node_modules has its own limits.
 */
export async function unpackPackages(
  folder: string,
  own: readonly Packed[],
  packaged: readonly Packed[],
  countAgainstArchive: (packed: Packed) => void,
): Promise<void> {
  for (const [root = '', contents] of groupBy(packaged, ({ name }) => ROOT.exec(name)?.[0])) {
    const project = root.slice(0, -'node_modules'.length);
    const code = own.filter(
      ({ name }) =>
        name.startsWith(project) &&
        /\.[cm]?[jt]s$/i.test(name) &&
        !TOOLING.test(name.slice(project.length)),
    );
    const named = code.flatMap(({ name }) => textIn(folder, name).match(QUOTED_PACKAGE) ?? []);
    await unpackNeeded(folder, root, contents, named, countAgainstArchive);
  }
}

async function unpackNeeded(
  folder: string,
  root: string,
  contents: readonly Packed[],
  named: readonly string[],
  countAgainstArchive: (packed: Packed) => void,
): Promise<void> {
  const packages = groupBy(contents, ({ name }) => PACKAGE.exec(name)?.[0]);
  const needed = new Set<string | undefined>(named.map((name) => `${root}/${name}`));
  const links = new Map<string, string>();
  const left = { files: LIMITS.packageFiles, bytes: LIMITS.submissionBytes };
  for (const name of needed) {
    for (const packed of packages.get(name) ?? []) {
      if (--left.files < 0 || (left.bytes -= packed.bytes) < 0) return;
      countAgainstArchive(packed);
      const file = packed.isLink ? `${root}/.link` : packed.name;
      await packed.unpack(path.join(folder, file));
      if (packed.isLink) {
        const target = path.posix.join(packed.name, '..', textIn(folder, file));
        if (target.startsWith(`${root}/`)) links.set(packed.name, target);
        needed.add(PACKAGE.exec(target)?.[0]);
      } else if (file.endsWith('/package.json')) {
        for (const next of dependenciesIn(textIn(folder, file))) needed.add(`${root}/${next}`);
      }
    }
  }
  for (const [name, target] of links) {
    // Links come last, and never lie below each other, so nothing is written through one.
    if (foldersAbove(name).some((above) => links.has(above))) continue;
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    link(path.relative(path.dirname(name), target), path.join(folder, name));
  }
}

function textIn(folder: string, file: string): string {
  const location = path.join(folder, file);
  return statSync(location).size <= LIMITS.fileBytes ? readFileSync(location, 'utf8') : '';
}

function dependenciesIn(manifest: string): string[] {
  const fields = parseJson(manifest);
  return ['dependencies', 'peerDependencies', 'optionalDependencies'].flatMap((kind) => {
    const names = isRecord(fields) && fields[kind];
    return isRecord(names) ? Object.keys(names) : [];
  });
}
