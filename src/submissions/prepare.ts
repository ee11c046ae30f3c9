import { existsSync } from 'node:fs';
import path from 'node:path';
import { copyInto, writeReadable } from '../execution/sandbox/copy';
import type { Prepared, Staged } from '../languages/project';
import type { SourceFile } from '../languages/source/source-file';
import { isInside } from '../support/files';
import type { Adapter } from './adapter';
import { findCode } from './find';
import { projectRootOf } from './project-root';

/** Finds the wanted classes and functions: through the first adapter that fits the code, or else as they are. */
export function prepare(staged: Staged, adapters: readonly Adapter[]): Prepared {
  const { sources, signature, chosen, copy, folder } = staged;
  const adapter = adapters.find((candidate) => candidate.fits(sources, signature));
  if (adapter) writeReadable(path.join(copy, adapter.file), adapter.text());
  const found = adapter?.runtime
    ? { runtime: adapter.runtime, entries: [adapter], classNames: {}, holders: {}, remarks: [] }
    : findCode(sources, signature, chosen);

  const offered = adapter?.offeredBy(sources, signature, chosen) ?? new Map<string, SourceFile>();
  const loaded = [...new Set([...offered.values(), ...found.entries])];
  const main = loaded.find((source) => source !== adapter);
  const root = main && !main.isCompiled ? projectRootOf(main, sources) : '.';
  if (main) offerDataBeside(main, root, sources, copy);
  return { ...staged, ...found, cwd: path.join(folder, root), adapter, offered, loaded };
}

/** Many run their code from its own folder, so the data beside it is found from the root too. */
export function offerDataBeside(
  main: SourceFile,
  root: string,
  sources: readonly SourceFile[],
  folder: string,
): void {
  const beside = path.dirname(main.file);
  const data = sources.filter(({ language, file }) => !language && isInside(beside, file));
  for (const { file, location } of data) {
    const seenFromBeside = path.relative(beside, file);
    const [top = ''] = seenFromBeside.split(path.sep);
    const isTaken = sources.some((other) => isInside(path.join(root, top), other.file));
    const copy = path.join(root, seenFromBeside);
    if (!isTaken && !existsSync(path.join(folder, copy)))
      copyInto(folder, [{ kind: 'file', file: copy, location }]);
  }
}
