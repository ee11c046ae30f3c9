import path from 'node:path';
import type { Launch } from '../../execution/process/launch';
import { once } from '../../support/collections';
import { foldersAbove } from '../../support/folders';
import { prepareHost } from '../hosting/ask-toolchain';
import { hostConfig } from '../hosting/host-config';
import { copyOfHost } from '../hosting/host-copy';
import type { Prepared } from '../project';
import type { SourceFile } from '../source/source-file';

export const PACKAGE_MARKER = '__init__.py';

export const PYTHON_OPTIONS = ['-s', '-S', '-B', '-X', 'utf8'];

/** Any of them may be missing, too old, or a stub that only offers to install it. */
const PYTHONS = [['python3'], ['py', '-3'], ['python']];

/** Asks Python where it really is, since a shim is slow and cannot work in the sandbox. */
export const findPython = once(() => {
  const host = copyOfHost('python');
  const start = path.join(host, 'start.py');
  const advice =
    'This is Python code, and none of python3, py -3 and python runs here. Install Python 3.9 or later.';
  const commands = PYTHONS.map((words) => [...words, '-I', start]);
  const { stdout } = prepareHost(host, commands, advice);
  const found = JSON.parse(stdout) as { executable: string; folders: string[]; path: string[] };
  return { ...found, start, readable: [...found.folders, host] };
});

export function launchPython(prepared: Prepared): Launch {
  const { executable, start, readable, path } = findPython();
  const config = hostConfig(prepared);
  const levels = prepared.loaded.map(
    (source) => [source.file, packageLevelOf(source, prepared)] as const,
  );
  const python = {
    path: [...path, ...prepared.libraries.folders],
    packageName: packageNameOf(prepared),
    levels: Object.fromEntries(levels),
    writable: [prepared.workspace.folder, ...(prepared.confinement.isSandbox ? ['/tmp'] : [])],
    // The module is slow to import, so it is seeded only for code that names it.
    seed: prepared.sources.some(namesRandom) ? config.seed : null,
  };
  return {
    command: executable,
    args: [...PYTHON_OPTIONS, start, 'serve'],
    env: { PYTHONHASHSEED: `${prepared.seed ?? 0}` },
    config: { ...config, ...python },
    cwd: prepared.cwd,
    workspace: prepared.workspace,
    readable: [...readable, ...prepared.libraries.folders],
  };
}

export const namesRandom = (source: SourceFile): boolean =>
  source.isIn('python') && source.words().has('random');

/** How many of the folders above a file are packages, by their `__init__.py` and its own imports. */
function packageLevelOf(source: SourceFile, { sources, adapter }: Prepared): number {
  if (source === adapter) return 0;
  const folders = foldersAbove(source.file);
  const isPackage = (folder: string): boolean =>
    sources.some(({ file }) => file === path.join(folder, PACKAGE_MARKER));
  const marked = folders.findIndex((folder) => !isPackage(folder));
  const dots = (source.outline.imports ?? []).map((name) => /^\.*/.exec(name)?.[0].length ?? 0);
  return Math.min(folders.length, Math.max(marked < 0 ? folders.length : marked, ...dots));
}

/** What the code calls its own top folder, which a download has often renamed. */
function packageNameOf({ sources, folderName }: Prepared): string {
  const children = new Set(
    sources.map(({ file }) => file.split(path.sep)[0]?.replace(/\.py$/, '')),
  );
  const imports = sources
    .flatMap(({ outline }) => outline.imports ?? [])
    .map((name) => name.split('.'));
  const [name] =
    imports.find(([first]) => first === folderName) ??
    imports.find(([first, second]) => first !== '' && children.has(second)) ??
    [];
  return name ?? 'kataref_package';
}
