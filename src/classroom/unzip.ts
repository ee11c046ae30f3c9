import { isUtf8 } from 'node:buffer';
import { createWriteStream, mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import yauzl from 'yauzl';
import { InputError, messageOf } from '../support/errors';
import { isClutter } from '../support/folders';
import { LIMITS, MEGABYTE } from '../support/limits';
import { formatNumber, quote } from '../support/text';
import { unpackPackages } from './packages';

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
    const { own, packaged } = await entriesOf(zip, limits);
    const opened = zip;
    const unpackInto = ([name, entry]: [string, yauzl.Entry]) =>
      unpack(opened, entry, path.join(folder, name));
    for (const entry of own) await unpackInto(entry);
    await unpackPackages(folder, [...own.keys()], packaged, limits, unpackInto);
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

/** People's own files, and those in a node_modules, which count against no limit until they are needed. */
async function entriesOf(zip: yauzl.ZipFile, limits: ZipLimits) {
  const own = new Map<string, yauzl.Entry>();
  const packaged = new Map<string, yauzl.Entry>();
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (yauzl.validateFileName(name) !== null) {
      throw new InputError(`is refused: ${quote(name)} points outside the archive.`);
    }
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_KIND) === LINK;
    const clutter = name.split('/').find((part) => part !== '.' && isClutter(part));
    if (!isLink && clutter === 'node_modules') packaged.set(name, entry);
    // A hidden file is often there only to keep its folder, which the code may write to.
    if (/\/\.(git)?keep$/.test(name) && !name.split('/').slice(0, -1).some(isClutter))
      own.set(`${path.posix.dirname(name)}/`, entry);
    if (isLink || clutter !== undefined) continue;
    // yauzl holds each entry to the size that it declares.
    bytes += entry.uncompressedSize;
    if (own.set(name, entry).size > limits.files || bytes > limits.bytes) {
      throw new InputError(
        `is refused: unpacked, it is over the limit of ${formatNumber(limits.files)} files or ${formatNumber(limits.bytes / MEGABYTE)} MB.`,
      );
    }
  }
  return { own, packaged };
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
