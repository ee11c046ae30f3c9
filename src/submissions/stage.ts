import { realpathSync } from 'node:fs';
import path from 'node:path';
import { NotFoundError } from '../execution/process/launch';
import { copyInto, makeReadableFolder, writeReadable } from '../execution/sandbox/copy';
import { readSource } from '../languages';
import type { Conditions, Rewrite, Staged } from '../languages/project';
import type { SourceFile } from '../languages/source/source-file';
import type { NamedFile } from '../support/files';
import { filesAmong, type Entry } from '../support/folders';
import { refuseOversized, type Gathered } from './gather';
import { describeNoCode, isLeftBehind } from './obstacles';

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

/** Reads a submission and copies it to `scratch`. Adapters that lie among its files are left out. */
export async function stage(
  { entries: all, chosen: chosenFile, folderName }: Gathered,
  scratch: string,
  conditions: Conditions,
  adapters: readonly NamedFile[],
): Promise<Staged> {
  const isAdapter = ({ kind, location }: Entry): boolean =>
    kind === 'file' && adapters.some((adapter) => adapter.location === realpathSync(location));
  const entries = all.filter((entry) => !isLeftBehind(entry) && !isAdapter(entry));
  refuseOversized(entries);
  const folders = foldersIn(scratch);
  const sources = await copySources(entries, folders.copy, conditions.rewrite);
  makeReadableFolder(path.join(folders.workspace.original, HOME));
  const chosen = sources.find(({ file }) => file === chosenFile);
  if (!(chosen ? [chosen] : sources).some(({ language }) => language))
    throw new NotFoundError(describeNoCode(entries, conditions.signature));
  const packages = entries.filter(({ kind }) => kind === 'packages');
  return { ...conditions, ...folders, folderName, sources, chosen, packages, readSource };
}

async function copySources(
  entries: readonly Entry[],
  folder: string,
  rewrite?: Rewrite,
): Promise<SourceFile[]> {
  copyInto(folder, entries);
  const sources: SourceFile[] = [];
  for (const entry of filesAmong(entries)) {
    const given = await readSource(entry);
    const rewritten = entry.isGiven ? undefined : await rewrite?.(given);
    const source = rewritten === undefined ? given : given.withText(rewritten);
    // Unless a file declares its encoding, that was only an editor's setting.
    const isRecoded = source.language && !source.language.declaresEncoding;
    if ((isRecoded || source !== given) && source.text() !== '')
      writeReadable(path.join(folder, entry.file), source.text());
    sources.push(source);
  }
  return sources;
}
