import path from 'node:path';
import { foldersAbove } from '../../support/folders';
import type { SourceFile } from './source-file';

/** The folder in which the file's declared package begins. For a file that declares none, it is its own folder. */
export function sourceRootOf({ file, outline }: SourceFile): string {
  const folders = foldersAbove(file);
  const parts = outline.declarations[0]?.package?.split('.').filter(Boolean) ?? [];
  const root = folders[parts.length];
  const isLaidOut = root !== undefined && path.join(root, ...parts) === folders[0];
  return isLaidOut ? root : path.dirname(file);
}
