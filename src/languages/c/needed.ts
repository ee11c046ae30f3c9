import path from 'node:path';
import { byFileName, likeliest, preferred } from '../source/ranking';
import type { SourceFile } from '../source/source-file';

const COMMENTS = /\/\*[^]*?\*\/|\/\/.*/g;

export const isHeader = (source: SourceFile): boolean => source.isIn('header');

/** The parser may not make sense of it, as with C that is not C++ too. */
export function hasMain(source: SourceFile): boolean {
  const isWritten = () => /\bmain\s*\(/.test(source.text().replace(COMMENTS, ''));
  return (
    !isHeader(source) &&
    (source.declares('main') || (source.outline.hasSyntaxError === true && isWritten()))
  );
}

/** The file with the main, the files that it includes, and those that define a name which any of them uses. */
export function filesNeededBy(main: SourceFile, all: readonly SourceFile[]) {
  const included = new Set<SourceFile>();
  const needed = new Set([main]);
  const nearestOf = (candidates: SourceFile[], user: SourceFile): SourceFile | undefined =>
    preferred(likeliest(candidates), [
      (source) => Number(path.dirname(source.location) === path.dirname(user.location)),
      byFileName([...included].map(({ stem }) => stem)),
    ])[0];
  const others = all.filter((source) => !isHeader(source) && !hasMain(source));
  for (const user of needed) {
    for (const name of user.outline.imports ?? []) {
      const isIt = ({ file }: SourceFile): boolean => path.basename(file) === path.basename(name);
      const found = nearestOf(all.filter(isIt), user);
      for (const set of found ? [included, needed] : []) set.add(found as SourceFile);
    }
    for (const word of user.words()) {
      const definers = others.filter((source) => source.declares(word));
      if (definers.length === 0 || [...needed].some((one) => !isHeader(one) && one.declares(word)))
        continue;
      needed.add(nearestOf(definers, user) as SourceFile);
    }
  }
  return {
    compiled: [...needed].filter((one) => one === main || !included.has(one)),
    included,
    /** The other sources, in case the linker wants more. */
    unnamed: likeliest(others).filter((one) => !needed.has(one)),
  };
}
