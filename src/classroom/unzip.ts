import { isUtf8 } from 'node:buffer';
import { createWriteStream, mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import yauzl from 'yauzl';
import { InputError, messageOf } from '../support/errors';
import { isClutter } from '../support/files';
import { LIMITS, MEGABYTE } from '../support/limits';
import { formatNumber, quote } from '../support/text';

export interface ZipLimits {
  readonly bytes: number;
  readonly files: number;
}

export const isZip = (file: string): boolean => /\.zip$/i.test(file);

/** Unpacks an archive, once all its entries have been looked over. Links in it are left out. */
export async function unzip(archive: string, folder: string, limits: ZipLimits): Promise<void> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(archive, { decodeStrings: false, autoClose: false });
    mkdirSync(folder, { recursive: true });
    for (const [name, entry] of await entriesOf(zip, limits))
      await unpack(zip, entry, path.join(folder, name));
  } catch (error) {
    const cause =
      error instanceof InputError
        ? error.message
        : `cannot be unpacked (${messageOf(error)}). Zip it again.`;
    throw new InputError(`${path.basename(archive)} ${cause}`);
  } finally {
    zip?.close();
  }
}

const FILE_KIND = 0o170000;
const LINK = 0o120000;

async function entriesOf(zip: yauzl.ZipFile, limits: ZipLimits): Promise<Map<string, yauzl.Entry>> {
  const entries = new Map<string, yauzl.Entry>();
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (yauzl.validateFileName(name) !== null) {
      throw new InputError(`is refused: ${quote(name)} points outside the archive.`);
    }
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_KIND) === LINK;
    if (isLink || name.split('/').some((part) => part !== '.' && isClutter(part))) continue;
    // yauzl holds each entry to the size that it declares.
    bytes += entry.uncompressedSize;
    if (entries.set(name, entry).size > limits.files || bytes > limits.bytes) {
      throw new InputError(
        `is refused: unpacked, it is over the limit of ${formatNumber(limits.files)} files or ${formatNumber(limits.bytes / MEGABYTE)} MB.`,
      );
    }
  }
  return entries;
}

/** macOS writes names in UTF-8 and does not say so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  const UTF8_FLAG = 0x800;
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

async function unpack(zip: yauzl.ZipFile, entry: yauzl.Entry, location: string): Promise<void> {
  const isDirectory = location.endsWith(path.sep);
  mkdirSync(isDirectory ? location : path.dirname(location), { recursive: true });
  if (isDirectory) return;
  if (entry.uncompressedSize <= LIMITS.submissionBytes) {
    return pipeline(await zip.openReadStreamPromise(entry), createWriteStream(location));
  }
  // Only its size will ever be looked at, to tell its owner that it is too large.
  writeFileSync(location, '');
  truncateSync(location, entry.uncompressedSize);
}
