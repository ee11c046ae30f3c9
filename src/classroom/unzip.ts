import { isUtf8 } from 'node:buffer';
import { createWriteStream, mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import yauzl from 'yauzl';
import { InputError, messageOf } from '../support/errors';
import { foldersAbove, isClutter } from '../support/folders';
import { LIMITS, MEGABYTE } from '../support/limits';
import { formatNumber, quote } from '../support/text';
import { unpackPackages, type Packed } from './packages';

export interface ZipLimits {
  readonly bytes: number;
  readonly files: number;
}

export const isZip = (file: string): boolean => /\.zip$/i.test(file);

/** Unpacks an archive, once all its entries have been looked over. Clutter and links are left out. */
export async function unzip(archive: string, folder: string, limits: ZipLimits): Promise<void> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(archive, { decodeStrings: false, autoClose: false });
    mkdirSync(folder, { recursive: true });
    const { own, packaged } = sortOut(await contentsOf(zip));
    own.forEach(counter(limits));
    for (const packed of own) await packed.unpack(path.join(folder, packed.name));
    const forPackages = {
      files: PACKAGE_FACTOR * limits.files,
      bytes: PACKAGE_FACTOR * limits.bytes,
    };
    await unpackPackages(folder, own, packaged, counter(forPackages));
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

/** The packages that are needed may be this many times the limits. */
const PACKAGE_FACTOR = 5;

async function contentsOf(zip: yauzl.ZipFile): Promise<Packed[]> {
  const contents = new Map<string, Packed>();
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (yauzl.validateFileName(name) !== null) {
      throw new InputError(`is refused: ${quote(name)} points outside the archive.`);
    }
    contents.set(name, {
      name,
      // yauzl holds each entry to the size that it declares.
      bytes: entry.uncompressedSize,
      isLink: ((entry.externalFileAttributes >>> 16) & FILE_KIND) === LINK,
      unpack: (location) => unpack(zip, entry, location),
    });
  }
  return [...contents.values()];
}

/** People's own files, and those in a node_modules. */
function sortOut(contents: readonly Packed[]): { own: Packed[]; packaged: Packed[] } {
  const environments = new Set(
    contents.flatMap(({ name }) => (name.endsWith('/pyvenv.cfg') ? path.dirname(name) : [])),
  );
  const clutterIn = ({ name }: Packed) =>
    name.split('/').find((part) => part !== '.' && isClutter(part));
  const own = contents
    // Such a file is there only to keep its folder, which the code may write to.
    .map((packed) => ({ ...packed, name: packed.name.replace(/\/\.(git)?keep$/, '/') }))
    .filter((packed) => !packed.isLink && clutterIn(packed) === undefined)
    .filter(({ name }) => !foldersAbove(name).some((above) => environments.has(above)));
  return { own, packaged: contents.filter((packed) => clutterIn(packed) === 'node_modules') };
}

function counter(limits: ZipLimits): (packed: Packed) => void {
  const left = { ...limits };
  return ({ bytes }) => {
    if (--left.files >= 0 && (left.bytes -= bytes) >= 0) return;
    throw new InputError(
      `is refused: unpacked, it is over the limit of ${formatNumber(limits.files)} files or ${formatNumber(limits.bytes / MEGABYTE)} MB.`,
    );
  };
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
