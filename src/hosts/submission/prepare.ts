import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isInside } from '../../support/files';
import { filesAmong, type Entry } from '../../support/folders';
import { isScalaCode, withScalaCompiled } from '../jvm/scala';
import type { Libraries } from '../libraries';
import type { Confinement } from '../process/confinement';
import { copyInto, makeReadableFolder, writeReadable } from '../process/copy';
import { NotFoundError, type Workspace } from '../process/launch';
import type { Signature } from '../protocol';
import type { Toolchains } from '../toolchains';
import type { Adapter } from './adapter';
import { findCode, type FoundCode } from './find';
import { refuseOversized, type Gathered } from './gather';
import { describeNoCode, isLeftBehind } from './obstacles';
import { projectRootOf } from './project-root';
import { SourceFile } from './source-file';

/** The text that is run in place of a file's own, if any. An adapter is never given to it. */
export type Rewrite = (source: SourceFile) => Promise<string | undefined>;

export interface PreparingOptions {
  readonly signature: Signature;
  /** The first that fits the code is used. Code that none fits is judged as it is. */
  readonly adapters: readonly Adapter[];
  readonly toolchains: Toolchains;
  readonly confinement: Confinement;
  readonly libraries: Libraries;
  readonly isModel?: boolean;
  readonly seed?: number;
  readonly rewrite?: Rewrite;
}

/** A submission that has been read and copied, ready for its language to launch. */
export interface Prepared extends FoundCode, Omit<PreparingOptions, 'adapters'> {
  readonly workspace: Workspace;
  /** Where the files have been copied to, and where the code sees them. */
  readonly copy: string;
  readonly folder: string;
  /** Where in that folder the code starts. */
  readonly cwd: string;
  /** An empty place for compilers. */
  readonly buildFolder: string;
  readonly folderName?: string;
  readonly sources: readonly SourceFile[];
  /** If there is one, it is the only entry. */
  readonly adapter?: Adapter;
  /** For the adapter: the file that declares each name that it uses. */
  readonly offered: ReadonlyMap<string, SourceFile>;
  /** The entries, and the files that are offered. */
  readonly loaded: readonly SourceFile[];
  readonly packages: readonly Entry[];
}

/** Without the sandbox, the system's temporary folder would keep what one process leaves for the next. */
const HOME = 'home';

export function foldersIn(scratch: string) {
  const workspace = {
    original: path.join(scratch, 'original'),
    folder: path.join(scratch, 'work'),
    home: path.join(scratch, 'work', HOME),
  };
  return {
    workspace,
    // One level down, so that the code's user owns the folder itself.
    copy: path.join(workspace.original, 'project'),
    folder: path.join(workspace.folder, 'project'),
    buildFolder: path.join(scratch, 'build'),
  };
}

export async function prepare(
  { entries: all, chosen: chosenFile, folderName }: Gathered,
  scratch: string,
  { adapters, ...options }: PreparingOptions,
): Promise<Prepared> {
  const { signature, rewrite } = options;
  const isAdapter = ({ kind, location }: Entry): boolean =>
    kind === 'file' && adapters.some((adapter) => adapter.location === realpathSync(location));
  const entries = all.filter((entry) => !isLeftBehind(entry) && !isAdapter(entry));
  refuseOversized(entries);
  const building = { ...options, ...foldersIn(scratch) };
  const { copy, folder } = building;
  let sources = await copySources(entries, copy, rewrite);
  makeReadableFolder(path.join(building.workspace.original, HOME));
  const chosen = sources.find(({ file }) => file === chosenFile);
  if (!(chosen ? [chosen] : sources).some(({ family }) => family))
    throw new NotFoundError(describeNoCode(entries));

  if (isScalaCode(sources, signature, chosen)) sources = await withScalaCompiled(sources, building);
  const adapter = adapters.find((candidate) => candidate.fits(sources, signature));
  if (adapter) writeReadable(path.join(copy, adapter.file), adapter.text());
  const found = adapter?.family
    ? { family: adapter.family, entries: [adapter], classNames: {}, holders: {}, remarks: [] }
    : findCode(sources, signature, chosen);

  const offered = adapter?.offeredBy(sources, signature, chosen) ?? new Map<string, SourceFile>();
  const loaded = [...new Set([...offered.values(), ...found.entries])];
  const main = loaded.find((source) => source !== adapter);
  const root = main && !main.isCompiled ? projectRootOf(main, sources) : '.';
  if (main) offerDataBeside(main, root, sources, copy);
  const packages = entries.filter(({ kind }) => kind === 'packages');
  const cwd = path.join(folder, root);
  return { ...found, ...building, cwd, folderName, sources, adapter, offered, loaded, packages };
}

async function copySources(
  entries: readonly Entry[],
  folder: string,
  rewrite?: Rewrite,
): Promise<SourceFile[]> {
  copyInto(folder, entries);
  const sources: SourceFile[] = [];
  for (const { file, location } of filesAmong(entries)) {
    const given = await new SourceFile(file, location).parse();
    const rewritten = await rewrite?.(given);
    const source = rewritten === undefined ? given : given.withText(rewritten);
    // Python goes by a file's own coding line. For the rest, the encoding was an editor's setting.
    const isRecoded = source.family && source.family !== 'python';
    if ((isRecoded || source !== given) && source.text() !== '')
      writeReadable(path.join(folder, file), source.text());
    sources.push(source);
  }
  return sources;
}

/** Many run their code from its own folder, so the data beside it is found from the root too. */
function offerDataBeside(
  main: SourceFile,
  root: string,
  sources: readonly SourceFile[],
  folder: string,
): void {
  const beside = path.dirname(main.file);
  const data = sources.filter(({ family, file }) => !family && isInside(beside, file));
  for (const { file, location } of data) {
    const seenFromBeside = path.relative(beside, file);
    const [top = ''] = seenFromBeside.split(path.sep);
    const isTaken = sources.some((other) => isInside(path.join(root, top), other.file));
    const copy = path.join(root, seenFromBeside);
    if (!isTaken && !existsSync(path.join(folder, copy)))
      copyInto(folder, [{ kind: 'file', file: copy, location }]);
  }
}
