import { lstatSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../support/errors';
import { isFolder, type NamedFile } from '../support/files';
import { LIMITS } from '../support/limits';
import type { ScratchFolder } from '../support/scratch';
import { launchCommand } from './command';
import { launchJvm } from './jvm/launch';
import { launchNode } from './node/launch';
import { LoadError, type Launch } from './process/launch';
import { ProcessHost } from './process/process-host';
import type { Confinement } from './process/sandbox';
import type { Host } from './protocol';
import { launchPython } from './python/launch';
import { findCode, type Signature } from './submission/find';
import { copyInto, gather, refuseOversized } from './submission/gather';
import { passableFolder } from './submission/runtime-folder';
import { familyOf, SourceFile, type Family } from './submission/source-file';
import type { Staged } from './submission/staged';

const LAUNCHERS: Record<Family, (staged: Staged) => Launch | Promise<Launch>> = {
  python: launchPython,
  jvm: launchJvm,
  javascript: launchNode,
};

/** Somebody's code: a file or a folder, a student's files, or a command in a folder. */
export type Code =
  | { readonly path: string }
  | { readonly files: readonly NamedFile[] }
  | { readonly command: string; readonly folder?: string };

export interface HostOptions {
  readonly signature: Signature;
  /** The first that fits the code is used. Code that none fits is judged as it is. */
  readonly adapters?: readonly string[];
  readonly confinement: Confinement;
  readonly timeoutSeconds: number;
}

const CODE_FOLDER = 'code';

/** Nothing is read or started until the first request, so every fault comes back as a verdict. */
export function openCode(code: Code, options: HostOptions): Host {
  let scratch: ScratchFolder | undefined;
  const program = {
    async prepare(): Promise<Launch> {
      scratch = passableFolder();
      try {
        return 'command' in code
          ? launchCommand(code.command, code.folder, scratch.path, options.confinement.isSandbox)
          : await launchSources(code, scratch.path, options);
      } catch (error) {
        // Whatever one submission's files provoke must not stop a whole class.
        throw error instanceof LoadError
          ? error
          : new LoadError(`The code cannot be read: ${messageOf(error)}`);
      }
    },
    tidy: (text: string) =>
      scratch ? text.replaceAll(path.join(scratch.path, CODE_FOLDER, '/'), '') : text,
    remove: () => scratch?.remove(),
  };
  return new ProcessHost(program, options.confinement, options.timeoutSeconds);
}

async function launchSources(
  code: Exclude<Code, { command: string }>,
  scratch: string,
  options: HostOptions,
): Promise<Launch> {
  const location = 'path' in code ? path.resolve(code.path) : undefined;
  const found = 'files' in code ? code.files : gather(path.resolve(code.path));
  // A video or a data dump beside the code is left behind, and costs its owner nothing.
  const files = found.filter(
    ({ file, location }) => familyOf(file) ?? statSync(location).size <= LIMITS.fileBytes,
  );
  refuseOversized(files);
  const adapters = (options.adapters ?? []).map(adapterAt);
  const sources = files
    .filter(
      ({ location }) => !adapters.some((adapter) => adapter.location === realpathSync(location)),
    )
    .map(({ file, location }) => new SourceFile(file, location));
  const adapter = adapters.find((candidate) => fits(candidate, sources, options.signature));

  const chosen = location !== undefined && !isFolder(location) ? sources[0] : undefined;
  const { family, entries } = adapter?.family
    ? { family: adapter.family, entries: [adapter] }
    : findCode(sources, options.signature, chosen);
  const folder = path.join(scratch, CODE_FOLDER);
  copyInto(folder, adapter ? [...sources, adapter] : sources);
  const packages = location && packagesIn(chosen ? path.dirname(location) : location);
  return LAUNCHERS[family]({
    ...options,
    folder,
    workFolder: path.join(scratch, 'build'),
    sources,
    entries,
    adapter,
    packages,
  });
}

/** The copy has a name of its own, which no file of a submission is likely to share. */
function adapterAt(file: string): SourceFile {
  return new SourceFile(`kataref_adapter${path.extname(file)}`, realpathSync(file));
}

/** Code in the adapter's language needs it, unless it has the assignment's classes and none that the adapter uses. */
function fits(adapter: SourceFile, sources: SourceFile[], signature: Signature): boolean {
  const code = sources.filter(({ family }) => family === adapter.family);
  const isUsed = (name: string): boolean =>
    adapter.codeWords().has(name) && !adapter.declares(name);
  const isStandard = Object.keys(signature).every((name) =>
    code.some((source) => source.declaresClass(name)),
  );
  return code.length > 0 && (!isStandard || code.some((source) => source.declared().some(isUsed)));
}

function packagesIn(folder: string): string | undefined {
  const packages = path.join(folder, 'node_modules');
  return lstatSync(packages, { throwIfNoEntry: false })?.isDirectory() ? packages : undefined;
}
