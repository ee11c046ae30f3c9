import path from 'node:path';
import { isInside } from '../../support/files';
import { foldersAbove } from '../../support/folders';
import type { SourceFile } from './source-file';

/** What build tools keep in a project's top folder. */
export const PROJECT_FILES = [
  ...['package.json', 'tsconfig.json', 'pyproject.toml', 'setup.py'],
  ...['pom.xml', 'build.gradle', 'build.gradle.kts', 'build.sbt'],
];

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
    !has(folder, '__init__.py') &&
    [...files].every((file) => PAPERWORK.test(file) || isInside(folder, file));
  return folders.find(isRoot) ?? '.';
}

/** The folder that a JVM file's package begins in; for any other file, its own. */
export function sourceRootOf({ file, outline }: SourceFile): string {
  const folders = foldersAbove(file);
  const parts = outline.declarations[0]?.package?.split('.').filter(Boolean) ?? [];
  const root = folders[parts.length];
  const isLaidOut = root !== undefined && path.join(root, ...parts) === folders[0];
  return isLaidOut ? root : path.dirname(file);
}
