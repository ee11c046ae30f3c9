import type { Keyword } from '../../../model/scenario';
import { is, type Value } from '../../../model/value';
import { looseName, suggest } from '../../../support/text';
import { QUOTED, Unreadable } from '../values/read';
import { NAME, readCall } from './call';

/** In a kata with `program:`, this name is bound. */
export const PROGRAM = 'program';

const ACTIONS = ['type', 'type_each', 'run'] as const;
const READINGS = ['output', 'exit_code'] as const;

/** Among its values, an input is a `{ ref }`, and so is its length, as `marks.length`. */
export interface ProgramCall {
  readonly name: (typeof ACTIONS | typeof READINGS)[number];
  readonly args: readonly Value[];
}

export const isProgramCall = (text: string): boolean =>
  new RegExp(`^\\s*(${NAME}\\s*=\\s*)?${PROGRAM}\\.`, 'u').test(text);

/** A dot cannot stand in an argument, so this takes its place while the call is read. */
const LENGTH = '$length';

/** The calls of one wording. `readWord` says what a bare word is. Throws Unreadable, with the cause. */
export function readProgramCalls(
  keyword: Keyword,
  texts: readonly string[],
  inputs: readonly string[],
  readWord: (word: string) => Value,
): ProgramCall[] {
  if (!texts.every(isProgramCall))
    throw new Unreadable(
      'A wording works either on the program or on functions and classes. Split it in two.',
    );
  const calls = texts.map((text) => readOne(text, inputs, readWord));
  const reads = calls.map(({ name }) => READINGS.some((reading) => reading === name));
  if (reads.some((isReading, at) => isReading !== (keyword === 'Then' && at === calls.length - 1)))
    throw new Unreadable(
      'A "then" wording ends with program.output or program.exit_code, and no other call may be one of those.',
    );
  if (calls.slice(1).some(({ name }) => name === 'run'))
    throw new Unreadable(
      'program.run starts the program, so it must be the first call of its wording.',
    );
  return calls;
}

function readOne(
  text: string,
  inputs: readonly string[],
  readWord: (word: string) => Value,
): ProgramCall {
  const lengths = new RegExp(`(${QUOTED})|(?<=[\\p{L}\\d_])\\.length\\b(\\(\\))?`, 'gu');
  const call = readCall(
    text.replace(lengths, (_, quoted?: string) => quoted ?? LENGTH),
    (word) => {
      const value = readWord(word.replace(LENGTH, ''));
      if (is('ref', value) ? !inputs.includes(value.ref) : word.endsWith(LENGTH))
        throw new Unreadable(
          `${word.replace(LENGTH, '')} is not a {name} of this wording, so the program cannot be given it.`,
        );
      return word.endsWith(LENGTH) ? { ref: word.replace(LENGTH, '.length') } : value;
    },
  );
  const known = [...ACTIONS, ...READINGS];
  const written = 'name' in call ? call.name : '';
  const name = known.find((one) => looseName(one) === looseName(written));
  if (name === undefined)
    throw new Unreadable(`There is no program.${written}. ${suggest(written, known)}`);
  if (call.binds !== undefined)
    throw new Unreadable(
      `What the program does cannot be kept under a name. Drop "${call.binds} =".`,
    );
  return { name, args: ('args' in call ? call.args : undefined) ?? [] };
}
