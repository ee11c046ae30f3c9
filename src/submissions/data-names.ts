import path from 'node:path';
import { languageOf } from '../languages';

/** What a runtime would load, though kataref reads no such file as a source. */
const LOADED =
  /\.(py[cowi]|pth|so|dylib|dll|node|o|[jt]sx|ts|ipynb|wasm)$|^(package|tsconfig.*)\.json$/i;

const BACKUP = /[~#]$|\.(bak|backup|old|orig|save|sw[op])$/i;

/** Whether a file is neither code nor a backup, which may be one of code: `main.py.1`, `main.bak` or `main.c~`. */
export function isDataFile(file: string): boolean {
  const name = path.basename(file).replace(/[. ]+$/, '');
  const stems = [...name.matchAll(/\.|$/g)].map(({ index }) => name.slice(0, index));
  return !BACKUP.test(name) && !stems.some((one) => languageOf(one) ?? LOADED.test(one));
}
