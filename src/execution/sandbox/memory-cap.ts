import { readFileSync } from 'node:fs';
import { once } from '../../support/collections';
import { MEGABYTE } from '../../support/limits';
import type { Launch } from '../process/launch';

const MOST_BYTES = 512 * MEGABYTE;

/** For Linux's prlimit. It caps data, since a cap on address space would stop Java and Node from starting. */
export function memoryCapFor({ command, isShellLine, hasNoMemoryCap }: Launch): string {
  if (hasNoMemoryCap) return '--data=unlimited';
  const mayBeNode = isShellLine === true || command === process.execPath;
  return `--data=${usableBytes() + (mayBeNode ? reservedByNode() : 0)}`;
}

/** In a small container, kataref and the reference need the other half. */
const usableBytes = once(() =>
  Math.floor(Math.min(MOST_BYTES, process.constrainedMemory() / 2 || Infinity)),
);

/** From version 24, Node sets hundreds of megabytes aside for machine code. It uses few, but all count as data. */
const reservedByNode = once(() =>
  [...readFileSync('/proc/self/maps', 'latin1').matchAll(/^(\w+)-(\w+) rwxp/gm)].reduce(
    (sum, [, from = '', to = '']) => sum + parseInt(to, 16) - parseInt(from, 16),
    0,
  ),
);
