import { namesOf } from '../../../execution/protocol';
import type { SourceFile } from '../../../languages/source/source-file';
import { looseName, nearest } from '../../../support/text';
import { namesOfCode, type Definition } from '.';
import { withGetters } from './public-members';

/** Members that every object has in some language, or that a host supplies. */
const EVERYWHERE = ['tostring', 'equals', 'length', 'size'];

/** A name that is nowhere in the solution's text is surely a slip, even in a wording that no scenario uses yet. */
export function refuseLacking(definition: Definition, sources: readonly SourceFile[]): void {
  const { signature, file, refusals } = definition;
  if (sources.length === 0 || sources.some(({ isCompiled }) => isCompiled)) return;
  const words = sources.flatMap((source) => [...source.words()]);
  const known = new Set([...EVERYWHERE, ...words.map(looseName)]);
  const isThere = (name: string): boolean =>
    withGetters(name).some((one) => known.has(looseName(one)));
  for (const error of refusals.names) {
    const [meant] = nearest(
      error,
      words.filter((word) => /Error$|Exception$/.test(word)),
      0.2,
    );
    const isNamed = words.some((word) =>
      refusals.among({ types: [word], message: '' }).includes(error),
    );
    if (!isNamed && meant !== undefined)
      file.refuse(['errors'], `The solution has no ${error}. Did you mean ${meant}?`);
  }
  for (const { name, path } of namesOfCode(definition)) {
    if (namesOf(name, signature).some(isThere)) continue;
    const [meant] = nearest(
      name,
      words.filter((word) => !word.startsWith('__')),
    );
    const next =
      meant === undefined
        ? 'Write it there, or give its other name under "names".'
        : `Did you mean ${meant}?`;
    file.refuse(path, `The solution has no ${name}. ${next}`);
  }
}
