import path from 'node:path';
import { InputError, messageOf } from '../support/errors';
import type { Allowance } from './allowance';
import { unzip } from './unzip';

const ENDING = /\.*\.(zip|tar|tgz|tar\.gz)$/i;

export const isArchive = (file: string): boolean => ENDING.test(file);

export const stemOf = (archive: string): string => archive.replace(ENDING, '') || 'archive';

/** Unpacks an archive, once all its entries have been looked over. Clutter and links are left out. */
export async function unpack(archive: string, folder: string, allowance: Allowance): Promise<void> {
  try {
    if (/\.zip$/i.test(archive)) await unzip(archive, folder, allowance);
    else (await import('./untar.js')).untar(archive, folder, allowance);
  } catch (error) {
    const cause =
      error instanceof InputError
        ? error.message
        : `cannot be unpacked (${messageOf(error)}). Zip it again.`;
    throw new InputError(`${path.basename(archive)} ${cause}`);
  }
}
