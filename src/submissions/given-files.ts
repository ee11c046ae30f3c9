import path from 'node:path';
import { languageOf } from '../languages';
import { likeliest } from '../languages/source/ranking';
import { sourceRootOf } from '../languages/source/source-root';
import { distinctBy } from '../support/collections';
import type { Entry } from '../support/folders';
import { gather, type Gathered } from './gather';
import type { HostOptions } from './open';
import { projectRootOf } from './project-root';
import { filesOf, readSources, startsAmong } from './starts';

/** The submission with the kata's own files beside its code, in place of any of the same name. */
export async function withGivenFiles(
  code: { path: string } | Gathered,
  { givenFiles = [], signature }: Pick<HostOptions, 'givenFiles' | 'signature'>,
): Promise<Gathered> {
  const gathered = 'path' in code ? gather(code.path) : code;
  if (givenFiles.length === 0) return gathered;
  const sources = await readSources(gathered);
  const found = filesOf(startsAmong(sources, gathered.chosen, signature));
  const starts =
    found.length > 0 ? found : likeliest(sources.filter(({ language }) => language)).slice(0, 1);
  const added = starts.flatMap((start) =>
    givenFiles.flatMap((given): Entry[] => {
      const runtime = languageOf(given.file)?.runtime;
      // Data is opened from the folder where the code is started, or else from beside the code's file.
      const places = runtime
        ? [sourceRootOf(start)]
        : [projectRootOf(start, sources), path.dirname(start.file)];
      return runtime && runtime !== start.runtime
        ? []
        : places.map((place) => ({ ...given, file: path.join(place, given.file), isGiven: true }));
    }),
  );
  return { ...gathered, entries: distinctBy([...added, ...gathered.entries], ({ file }) => file) };
}
