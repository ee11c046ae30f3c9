import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './measure';

export type Fault = readonly [right: string, wrong: string];

/** Changes to the Python example. Some are known mistakes, and some are not. */
export const FAULTS: Fault[] = [
  ['bins[opposite] > 0', 'False'],
  ['if last != store:', 'if True:'],
  ['if last != other_store:', 'if True:'],
  ['opposite = 12 - last', 'opposite = (last + 7) % 14'],
  ['if last != other_store:', 'if last not in (index, other_store):'],
  ['if bins[index] == 0:', 'if False:'],
  ['if index == store:', 'if False:'],
  ['[sum(bins[7:14])]', '[bins[13]]'],
  ['sum(self.bins[0:6])', 'sum(self.bins[0:5])'],
  ['0 <= index <= 13', 'index <= 13'],
  ['bins[last] + bins[opposite]', 'bins[opposite]'],
];

export const JAVA_FAULTS: Fault[] = [
  ['bins[12 - last] > 0', 'false'],
  ['if (last != store)', 'if (true)'],
  ['last == 19 - store', 'false'],
  ['bins[index] == 0', 'false'],
  ['sweep(13);', ''],
];

function example(file: string, [right, wrong]: Fault = ['', '']): string {
  const source = readFileSync(path.join(ROOT, 'examples/mancala', file), 'utf8');
  if (!source.includes(right)) throw new Error(`${file} has no ${right}`);
  return source.replace(right, wrong);
}

export const pythonBoard = (fault?: Fault) => example('python/mancala.py', fault);
export const javaBoard = (fault?: Fault) => example('java/MancalaBoard.java', fault);
