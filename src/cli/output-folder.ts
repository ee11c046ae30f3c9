import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { isRecord, parseJson } from '../support/json';
import { scratchFolder } from '../support/scratch';
import { writeOutput } from './output';

/** Lists what was written, with digests, so that anything added or edited since can be told. */
const MANIFEST = '.kataref-output.json';
const DISPOSABLE =
  /^(\.kataref-output\.json|\.DS_Store|Thumbs\.db|kataref-\w{6})([\\/]|$)|[\\/]\.DS_Store$/;

function digestOf(...pieces: (string | Buffer)[]): string {
  return pieces.reduce((hash, piece) => hash.update(piece), createHash('sha256')).digest('hex');
}

/** Refuses a folder that holds anything but an earlier report, just as it was written. */
export function checkOutputFolder(folder: string): void {
  if (!existsSync(folder)) return;
  if (!isFolder(folder)) throw new InputError(`${folder} is a file. Give --out a folder.`);
  const manifest = path.join(folder, MANIFEST);
  const written = existsSync(manifest) ? parseJson(readFileSync(manifest, 'utf8')) : undefined;
  const isOurs = (file: string): boolean => {
    const location = path.join(folder, file);
    if (DISPOSABLE.test(file)) return true;
    if (!isRecord(written)) return false;
    if (isFolder(location)) return readdirSync(location).every((name) => isOurs(`${file}/${name}`));
    return file in written && written[file] === digestOf(readFileSync(location));
  };
  const foreign = readdirSync(folder).find((file) => !isOurs(file));
  if (foreign !== undefined) {
    throw new InputError(
      `${folder} holds ${foreign}, which is not as kataref wrote it, so nothing is overwritten. Move that away, or give --out another folder.`,
    );
  }
}

/** Writes everything aside first, so that an interrupted run leaves the earlier report whole. */
export function replaceOutputFolder(folder: string, files: Iterable<[string, ...string[]]>): void {
  checkOutputFolder(folder);
  mkdirSync(folder, { recursive: true });
  const earlier = readdirSync(folder);
  const scratch = scratchFolder(folder);
  const fresh = path.join(scratch.path, 'new');
  const digests: Record<string, string> = {};
  for (const [file, ...pieces] of files) {
    for (const piece of pieces) writeOutput(path.join(fresh, file), piece, 'a');
    digests[file] = digestOf(...pieces);
  }
  writeOutput(path.join(fresh, MANIFEST), JSON.stringify(digests), 'w');

  try {
    moveAll([
      ...earlier.map((name): Move => [path.join(folder, name), path.join(scratch.path, name)]),
      ...readdirSync(fresh).map((name): Move => [path.join(fresh, name), path.join(folder, name)]),
    ]);
  } finally {
    scratch.remove();
  }
}

type Move = readonly [from: string, to: string];

/** All or none. Node handles a signal only between turns of its loop, so Ctrl-C cannot come between them. */
function moveAll(moves: readonly Move[]): void {
  for (const [at, [from, to]] of moves.entries()) {
    try {
      renameSync(from, to);
    } catch (error) {
      for (const [origin, place] of moves.slice(0, at).reverse()) renameSync(place, origin);
      throw new InputError(
        `${from} cannot be replaced (${(error as NodeJS.ErrnoException).code}), so the earlier report is left as it was. Close any program that has it open, such as Excel, or give --out another folder.`,
      );
    }
  }
}
