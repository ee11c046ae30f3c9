import path from 'node:path';
import { languageOf } from '../languages';

/** What a runtime would load, though kataref reads no such file as a source. */
const LOADED =
  /\.(py[cowi]|pth|so|dylib|dll|node|o|[jt]sx|ts|ipynb|wasm)$|^(package|tsconfig.*)\.json$/i;

/** Whether a file is neither code nor a backup of code, such as `main.py.bak` or `main.c~`. */
export function isDataFile(file: string): boolean {
  const name = path.basename(file).replace(/[~#. ]+$/, '');
  return ![name, path.parse(name).name].some((one) => languageOf(one) ?? LOADED.test(one));
}
