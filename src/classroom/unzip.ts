import { isUtf8 } from 'node:buffer';
import { createWriteStream, mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import yauzl from 'yauzl';
import { InputError } from '../support/errors';
import { LIMITS } from '../support/limits';
import { quote } from '../support/text';
import type { Allowance } from './allowance';
import { DiskNames } from './disk-names';
import { unpackPackages, type Packed } from './packages';

export async function unzip(archive: string, folder: string, allowance: Allowance): Promise<void> {
  const zip = await yauzl.openPromise(archive, { decodeStrings: false, autoClose: false });
  try {
    mkdirSync(folder, { recursive: true });
    const { own, packaged } = allowance.sortOut(await contentsOf(zip));
    for (const packed of own) await packed.unpack(path.join(folder, packed.name));
    await unpackPackages(folder, own, packaged, (packed) => allowance.forPackages.spend([packed]));
  } finally {
    zip.close();
  }
}

const FILE_KIND = 0o170000;
const LINK = 0o120000;

async function contentsOf(zip: yauzl.ZipFile): Promise<Packed[]> {
  const contents = new Map<string, Packed>();
  const names = new DiskNames();
  for await (const entry of zip.eachEntry()) {
    const given = nameOf(entry);
    if (yauzl.validateFileName(given) !== null) {
      throw new InputError(`is refused: ${quote(given)} points outside the archive.`);
    }
    const name = names.of(given);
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
