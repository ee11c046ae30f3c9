import path from 'node:path';
import { PACKAGE_MARKERS, PROJECT_FILES } from '../languages';
import type { SourceFile } from '../languages/source/source-file';
import { sourceRootOf } from '../languages/source/source-root';
import { isInside } from '../support/files';
import { foldersAbove } from '../support/folders';

/** What is handed in beside a project, and is no part of it. */
const PAPERWORK = /\.(pdf|docx?|odt|rtf|md|feature)$|scenario[^\\/]*$/i;

/** The folder from which its author runs the code, below any that only wrap it. */
export function projectRootOf(entry: SourceFile, sources: readonly SourceFile[]): string {
  const files = new Set(sources.map(({ file }) => file));
  const folders = foldersAbove(entry.file);
  const has = (folder: string, name: string): boolean => files.has(path.join(folder, name));
  const marked = folders.find((folder) => PROJECT_FILES.some((name) => has(folder, name)));
  if (marked !== undefined) return marked;

  const sourceRoot = sourceRootOf(entry);
  const isRoot = (folder: string): boolean =>
    isInside(folder, sourceRoot) &&
    !/(^|[\\/])src([\\/]|$)/.test(folder) &&
    !PACKAGE_MARKERS.some((marker) => has(folder, marker)) &&
    [...files].every((file) => PAPERWORK.test(file) || isInside(folder, file));
  return folders.find(isRoot) ?? '.';
}
