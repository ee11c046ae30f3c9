import {
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { languageOf, PROJECT_FILES } from '../languages';
import { groupBy } from '../support/collections';
import { codeOf, InputError, messageOf } from '../support/errors';
import { scratchFolder, type ScratchFolder } from '../support/scratch';

const WRITTEN_BY_HAND =
  /\.(feature|txt|[ct]sv|md|ya?ml|toml|gradle|ts|c)$|(^|[\\/])(package-lock\.json|build\.xml)$/i;

function isPeoplesWork(file: string): boolean {
  const name = path.basename(file).toLowerCase();
  return (
    WRITTEN_BY_HAND.test(file) || languageOf(file) !== undefined || PROJECT_FILES.includes(name)
  );
}

/** `--json scenarios.txt`, with the report's name forgotten, must not cost the scenarios. */
export function reportFile(file: string): string {
  if (isPeoplesWork(file) && existsSync(file) && statSync(file).size > 0) {
    throw new InputError(
      `${file} looks like your own work, so no report is written over it. Name another file.`,
    );
  }
  return file;
}

export function refuseSharedFile(reports: readonly (string | undefined)[]): void {
  const alike = groupBy(
    reports.flatMap((file) => file ?? []),
    (file) => path.resolve(file),
  );
  const [, shared] = [...alike.values()].find(({ length }) => length > 1) ?? [];
  if (shared !== undefined)
    throw new InputError(`${shared} is named for two reports. Give each its own file.`);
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
      if (!/^E(BUSY|ACCES|PERM|ROFS)$/.test(codeOf(error))) throw error;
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
    const next = /^E(NOSPC|DQUOT)$/.test(codeOf(error))
      ? 'Make room on the disk.'
      : 'Name another file.';
    throw new InputError(`${file} cannot be written (${messageOf(error)}). ${next}`);
  }
}
