import { range } from '../../../support/collections';
import type { Json } from '../../../support/json';
import { count, show } from '../../../support/text';
import { BIN_COUNT, isStore, ownerOf, ROWS, STORES } from './domain/layout';

const CELL = 4;
const GUTTER = 6;

export function isBoard(bins: Json | undefined): bins is number[] {
  return Array.isArray(bins) && bins.length === BIN_COUNT && bins.every(Number.isInteger);
}

export function differingBins(left: readonly number[], right: readonly number[]): number[] {
  return range(0, BIN_COUNT - 1).filter((bin) => left[bin] !== right[bin]);
}

/** Says which bins differ, and draws both boards with those bins in brackets. */
export function contrastBins(expected: number[], actual: Json, when: string): string {
  if (!isBoard(actual)) {
    const size = Array.isArray(actual) ? ` (${count(actual.length, 'value')})` : '';
    return `${when} the bins should be ${BIN_COUNT} whole numbers, but they are ${show(actual)}${size}.\n\n${drawBoards({ expected })}`;
  }
  const differing = differingBins(expected, actual);
  const headline =
    differing.length === 0
      ? 'the bins are as expected.'
      : `these bins differ: ${differing.join(', ')}`;
  return `${when} ${headline}\n\n${drawBoards({ expected, actual }, differing)}`;
}

export function pictureOf(observable: string) {
  const cells = range(0, BIN_COUNT - 1).map((bin) => ({
    name: `${isStore(bin) ? 'store' : 'bin'} ${bin}`,
    area: areaOf(bin),
  }));
  return { observable, unit: 'stone', cells, draw: drawIfBoards };
}

/** Where a bin lies in a grid of 2 rows by 8 columns. */
export function areaOf(bin: number): string {
  if (isStore(bin)) return `1 / ${bin === STORES[1] ? 8 : 1} / span 2`;
  return ownerOf(bin) === 1 ? `2 / ${bin + 2}` : `1 / ${BIN_COUNT - bin}`;
}

function drawIfBoards(values: Record<string, Json | undefined>): string | undefined {
  const boards: Record<string, number[]> = {};
  for (const [label, bins] of Object.entries(values)) {
    if (!isBoard(bins)) return undefined;
    boards[label] = bins;
  }
  const [first = [], second = first] = Object.values(boards);
  return drawBoards(boards, differingBins(first, second));
}

/** Draws labelled boards side by side. */
function drawBoards(boards: Record<string, number[]>, marked: number[] = []): string {
  const drawings = Object.entries(boards).map(([label, bins]) => [label, ...draw(bins, marked)]);
  const width = Math.max(...drawings.flat().map((line) => line.length)) + GUTTER;
  return (drawings[0] ?? [])
    .map((_, row) =>
      drawings
        .map((lines) => (lines[row] ?? '').padEnd(width))
        .join('')
        .trimEnd(),
    )
    .join('\n');
}

function draw(bins: number[], marked: number[]): string[] {
  const number = (bin: number): string => `${bin} `.padStart(CELL);
  const stones = (bin: number): string =>
    (marked.includes(bin) ? `[${bins[bin]}]` : `${bins[bin]} `).padStart(CELL);
  const row = (label: string, cells: string[]): string => label.padEnd(CELL) + cells.join('');
  const top = ROWS[2].toReversed();
  return [
    row('bin', top.map(number)),
    row('', top.map(stones)),
    stones(STORES[2]) + ' '.repeat(CELL * top.length) + stones(STORES[1]),
    row('', ROWS[1].map(stones)),
    row('bin', ROWS[1].map(number)),
  ];
}
