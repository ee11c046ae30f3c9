import path from 'node:path';
import type { RunTool } from '../../execution/program/built-program';
import { toHex, type RawRun } from '../../execution/program/runner';
import { crashBy, notesOf, signalOf } from '../../execution/program/transcript';
import type { Thrown } from '../../model/thrown';
import { remember } from '../../support/collections';

const OUTSIDE = 'reads or writes outside an array';

/** By AddressSanitizer's name for each. */
const MEMORY_FAULTS: [RegExp, string][] = [
  [/use-after-free/, 'uses memory after it has been freed'],
  [/double-free/, 'frees the same memory twice'],
  [/bad-free/, 'frees memory that malloc did not give it'],
  [/use-after-(return|scope)/, 'uses a pointer to a variable that no longer exists'],
  [/overlap/, 'copies text or memory onto itself'],
  [/flow|unknown-crash/, OUTSIDE],
];

/** libstdc++ says this of a bad index into a vector, a string or an array. */
const BAD_INDEX_IN_LIBRARY = /Assertion '.*(size\(\)|empty\(\)|_Nm).*' failed/;

/** Tells the crashes of one compiled program in plain words, each with its line. */
export class Crashes {
  private readonly places = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly executable: string,
    /** Where the program's own sources were compiled from. */
    private readonly folder: string,
    private readonly isCpp: boolean,
  ) {}

  readonly describe = async (raw: RawRun, runTool: RunTool): Promise<Thrown | undefined> => {
    if (raw.status >= 0 || raw.isLate) return undefined;
    const frames = notesOf(raw, 'frame').filter((frame) => /^[\da-f]+$/.test(frame));
    const where = await remember(this.places, frames.join(), () => this.placeOf(frames, runTool));
    return { ...faultIn(raw, this.isCpp), where, isCrash: true };
  };

  private async placeOf(frames: string[], runTool: RunTool): Promise<string | undefined> {
    const tool = toHex('addr2line');
    const args = ['-e', this.executable, ...frames];
    const lines = frames.length > 0 ? await runTool({ name: tool, path: tool }, args) : '';
    const own = lines.split('\n').find((line) => line.startsWith(this.folder));
    return own && /^.*:\d+/.exec(path.basename(own))?.[0];
  }
}

function faultIn(raw: RawRun, isCpp: boolean): Thrown {
  const [exception] = notesOf(raw, 'exception');
  if (exception !== undefined)
    return { types: [exception], message: notesOf(raw, 'message')[0] ?? '' };
  const [kind, ...words] = notesOf(raw, 'fault')[0]?.split(' ') ?? [];
  const detail = words.join(' ');
  const crash = crashBy(signalOf(raw));
  const forgiven = (inWords: string): Thrown => ({ ...crash, inWords, isForgiven: true });
  switch (kind) {
    case 'assert':
      return { types: ['AssertionError'], message: '', inWords: 'fails an assert' };
    case 'null':
      return { ...crash, inWords: 'uses a null pointer (as when scanf lacks its &)' };
    case 'stack':
      return { ...crash, inWords: 'runs out of stack, as with endless recursion or a huge array' };
    case 'unset':
      return forgiven(`reads ${detail} before it has a value`);
    case 'index':
      return forgiven(`uses the index ${detail}, which is outside the array`);
    case 'memory':
      return forgiven(
        MEMORY_FAULTS.find(([name]) => name.test(detail))?.[1] ?? 'uses a bad pointer',
      );
  }
  if (BAD_INDEX_IN_LIBRARY.test(raw.errors.toString()))
    return forgiven('uses an index that is outside the vector or the string');
  // The compiler sets a trap at each of these, since processors differ in what they make of them.
  const isTrap = /^SIG(ILL|TRAP)$/.test(crash.types[0] ?? '');
  return isTrap
    ? {
        ...crash,
        inWords: `divides by zero${isCpp ? ', or leaves a function without a return' : ''}`,
      }
    : crash;
}
