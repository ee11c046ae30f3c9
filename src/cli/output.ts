import {
  appendFileSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { blocksOf } from '../reports/blocks';
import {
  annotationOf,
  fenceCommands,
  renderAnnotations,
  renderStepSummary,
  type Annotation,
} from '../reports/github';
import { InputError, messageOf } from '../support/errors';
import { isInside } from '../support/files';
import { scratchFolder, type ScratchFolder } from '../support/scratch';

export const EXIT = { held: 0, found: 1, badInput: 2 } as const;

const isOnGitHub = process.env.GITHUB_ACTIONS === 'true';

/** Prints text that may hold users' words. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${isOnGitHub ? fenceCommands(text) : text}\n`);
}

export function annotate(annotations: readonly Annotation[]): void {
  const root = process.env.GITHUB_WORKSPACE ?? '.';
  const inRepository = (file: string): string | undefined =>
    existsSync(file) && isInside(root, file)
      ? path.relative(root, file).replaceAll(path.sep, '/')
      : undefined;
  for (const line of isOnGitHub ? renderAnnotations(annotations, inRepository) : [])
    console.log(line);
}

export function reportToGitHub(result: Parameters<typeof blocksOf>[0]): void {
  if (!isOnGitHub) return;
  const blocks = blocksOf(result);
  annotate(blocks.map((block) => annotationOf(block, result.implementation)));
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendFileSync(summary, renderStepSummary(result, blocks));
}

const PEOPLES_WORK =
  /\.(feature|txt|[ct]sv|md|ya?ml|toml|gradle|py|java|scala|jar|[cm]?[jt]s|c)$|(^|[\\/])((package(-lock)?|tsconfig)\.json|(pom|build)\.xml)$/i;

const reportFiles = new Set<string>();

/** `--json scenarios.txt`, with the report's name forgotten, must not cost the scenarios. */
export function reportFile(file: string): string {
  if (reportFiles.has(path.resolve(file)))
    throw new InputError(`${file} is named for two reports. Give each its own file.`);
  reportFiles.add(path.resolve(file));
  if (PEOPLES_WORK.test(file) && existsSync(file) && statSync(file).size > 0) {
    throw new InputError(
      `${file} looks like your own work, so no report is written over it. Name another file.`,
    );
  }
  return file;
}

/** A report is written aside and then moved, so that a full disk leaves the earlier one whole. */
export function replaceOutput(file: string, text: string): void {
  const earlier = statSync(file, { throwIfNoEntry: false });
  const isDevice =
    path.resolve(file).startsWith('/dev/') && !path.resolve(file).startsWith('/dev/shm/');
  if (isDevice || (earlier && !earlier.isFile())) return writeOutput(file, text, 'w');
  explainingFailure(file, () => {
    const target = earlier ? realpathSync(file) : file;
    let scratch: ScratchFolder | undefined;
    try {
      scratch = scratchFolder(path.dirname(target));
      const aside = path.join(scratch.path, 'report');
      writeFileSync(aside, text, { mode: earlier?.mode });
      renameSync(aside, target);
    } catch (error) {
      // A file that is mounted by itself, or lies in a closed folder, can only be written in place.
      if (!/^E(BUSY|ACCES|PERM|ROFS)/.test(messageOf(error))) throw error;
      writeFileSync(target, text);
    } finally {
      scratch?.remove();
    }
  });
}

/** Writes a file that is not there yet, whole or not at all. */
export function createOutput(file: string, text: string | Buffer): void {
  writeOutput(file, '', 'wx');
  try {
    writeOutput(file, text, 'w');
  } catch (error) {
    rmSync(file);
    throw error;
  }
}

export function writeOutput(file: string, text: string | Buffer, flag: 'w' | 'wx' | 'a'): void {
  explainingFailure(file, () => writeFileSync(file, text, { flag }));
}

function explainingFailure(file: string, write: () => void): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    write();
  } catch (error) {
    const next = /ENOSPC|EDQUOT/.test(messageOf(error))
      ? 'Make room on the disk.'
      : 'Name another file.';
    throw new InputError(`${file} cannot be written (${messageOf(error)}). ${next}`);
  }
}
