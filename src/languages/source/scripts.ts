import path from 'node:path';
import { preferred } from './ranking';
import type { SourceFile } from './source-file';

/** In a language where any file can be run: those that do something when they are, and that no other file imports. */
export function scriptsAmong(sources: readonly SourceFile[]): SourceFile[] {
  const isImported = (source: SourceFile): boolean => {
    const name = source.stem.replace(/\W/g, '\\$&');
    const imports = new RegExp(`^(?!\\s*(#|//)).*\\b(import|from|require)\\b.*\\b${name}\\b`, 'm');
    return sources.some(
      (other) => other !== source && other.words().has(source.stem) && imports.test(other.text()),
    );
  };
  const own = sources.filter(
    ({ file }) => !/^(setup|conftest|__init__|.*\.config)$/.test(path.parse(file).name),
  );
  return preferred(own, [
    ({ outline }) => Number(outline.hasStatements === true || outline.hasSyntaxError === true),
    (source) => Number(!isImported(source)),
  ]);
}
