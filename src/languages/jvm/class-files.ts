import { readFile } from 'node:fs/promises';
import yauzl from 'yauzl';
import type { Declaration, Outline } from '../source/outline';

/** How many bytes follow each tag in a class file's constant pool. Text gives its own length. */
const CONSTANT_BYTES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
const TEXT = 1;

/** The name that a class file gives itself, such as `a/b/Board`, wherever the file lies. */
export function nameInClassFile(bytes: Buffer): string {
  const offsets = [0];
  let at = 10;
  while (offsets.length < bytes.readUInt16BE(8)) {
    const tag = bytes.readUInt8(at++);
    const size = tag === TEXT ? 2 + bytes.readUInt16BE(at) : (CONSTANT_BYTES[tag] ?? 0);
    // A long or a double takes two places in the pool.
    offsets.push(...(tag !== TEXT && size === 8 ? [at, at] : [at]));
    at += size;
  }
  const follow = (from: number): number => offsets[bytes.readUInt16BE(from)] ?? 0;
  const name = follow(follow(at + 2));
  return bytes.toString('utf8', name + 2, name + 2 + bytes.readUInt16BE(name));
}

export async function outlineClassFile(location: string): Promise<Outline> {
  return { declarations: [declarationOf(nameInClassFile(await readFile(location)))], members: [] };
}

export async function outlineJar(location: string): Promise<Outline> {
  const names: string[] = [];
  for await (const { fileName } of (await yauzl.openPromise(location)).eachEntry()) {
    if (fileName.endsWith('.class')) names.push(fileName.slice(0, -'.class'.length));
  }
  return { declarations: names.map(declarationOf), members: [] };
}

function declarationOf(binaryName: string): Declaration {
  const folders = binaryName.split('/');
  const nesting = folders.pop()?.split('$') ?? [];
  return {
    name: nesting.at(-1) ?? '',
    kind: 'class',
    isTopLevel: nesting.length === 1,
    package: folders.join('.'),
  };
}
