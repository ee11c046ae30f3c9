import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { REPORT_MANIFEST } from '../support/folders';
import { isRecord, parseJson } from '../support/json';
import { scratchFolder } from '../support/scratch';
import { writeOutput } from './output';

const DISPOSABLE =
  /^(\.kataref-output\.json|\.DS_Store|Thumbs\.db|kataref-\w{6})([\\/]|$)|[\\/]\.DS_Store$/;

export interface OutputFolder {
  readonly folder: string;
  /** Files in it that stay as they are, whoever has written them. */
  readonly kept: readonly string[];
}

function manifestIn(folder: string): Record<string, unknown> {
  const manifest = path.join(folder, REPORT_MANIFEST);
  const written = existsSync(manifest) ? parseJson(readFileSync(manifest, 'utf8')) : undefined;
  return isRecord(written) ? written : {};
}

function digestOf(...pieces: (string | Buffer)[]): string {
  return pieces.reduce((hash, piece) => hash.update(piece), createHash('sha256')).digest('hex');
}

/** Refuses a folder that holds anything but an earlier report, just as it was written. */
export function checkOutputFolder({ folder, kept }: OutputFolder): void {
  if (!existsSync(folder)) return;
  if (!isFolder(folder)) throw new InputError(`${folder} is a file. Give --out a folder.`);
  const written = manifestIn(folder);
  const isOurs = (file: string): boolean => {
    const location = path.join(folder, file);
    if (DISPOSABLE.test(file) || kept.includes(file)) return true;
    if (Object.keys(written).length === 0) return false;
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
export function replaceOutputFolder(
  output: OutputFolder,
  files: Iterable<[string, ...string[]]>,
): void {
  const { folder, kept } = output;
  checkOutputFolder(output);
  mkdirSync(folder, { recursive: true });
  const earlier = readdirSync(folder).filter((name) => !kept.includes(name));
  const scratch = scratchFolder(folder);
  const fresh = path.join(scratch.path, 'new');
  const digests = Object.fromEntries(
    Object.entries(manifestIn(folder)).filter(([file]) => kept.includes(file)),
  );
  for (const [file, ...pieces] of files) {
    for (const piece of pieces) writeOutput(path.join(fresh, file), piece, 'a');
    digests[file] = digestOf(...pieces);
  }
  writeOutput(path.join(fresh, REPORT_MANIFEST), JSON.stringify(digests), 'w');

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
