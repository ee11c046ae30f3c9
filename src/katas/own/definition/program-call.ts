import type { Keyword } from '../../../model/scenario';
import type { Value } from '../../../model/value';
import { sameName, suggest } from '../../../support/text';
import { Unreadable, type Lexicon } from '../values/read';
import { glanceAt, namesIn, readCall } from './call';

/** In a kata with `program:`, this name is bound. */
export const PROGRAM = 'program';

const ACTIONS = ['type', 'type_each', 'run'] as const;
const READINGS = ['output', 'exit_code'] as const;

/** Among its values, an input is a `{ ref }`, and so is its length, as `marks.length`. */
export interface ProgramCall {
  readonly name: (typeof ACTIONS | typeof READINGS)[number];
  readonly args: readonly Value[];
  /** The name under which a check gets what is read. */
  readonly binds?: string;
}

/** What a check may be given of a run, without keeping it first. */
export const PROGRAM_READINGS = READINGS.map((name) => `${PROGRAM}.${name}`);

export const isReading = ({ name }: ProgramCall): boolean => READINGS.some((one) => one === name);

/** The calls of one wording, but for any checks. Throws Unreadable, with the cause. */
export function readProgramCalls(
  {
    keyword,
    inputs,
    hasChecks,
  }: { keyword: Keyword; inputs: readonly string[]; hasChecks: boolean },
  texts: readonly string[],
  lexicon: Lexicon,
): ProgramCall[] {
  if (!texts.every((text) => glanceAt(text).reads === PROGRAM))
    throw new Unreadable(
      'A wording works either on the program or on functions and classes. Split it in two.',
    );
  const written = texts.map((text) => readOne(text, inputs, lexicon));
  const calls: ProgramCall[] =
    hasChecks && !written.some(isReading) ? [...written, { name: 'output', args: [] }] : written;
  const kept = calls.find((call) => call.binds !== undefined && !(hasChecks && isReading(call)));
  if (kept)
    throw new Unreadable(
      `What the program does can be kept only for a check in the same wording. Drop "${kept.binds} =".`,
    );
  const readings = keyword !== 'Then' ? 0 : hasChecks ? calls.filter(isReading).length : 1;
  if (calls.some((call, at) => isReading(call) !== at >= calls.length - readings))
    throw new Unreadable(
      'The last call of a "then" wording must be program.output or program.exit_code. Neither may stand anywhere else.',
    );
  if (calls.slice(1).some(({ name }) => name === 'run'))
    throw new Unreadable(
      'program.run starts the program, so it must be the first call of its wording.',
    );
  return calls;
}

function readOne(text: string, inputs: readonly string[], lexicon: Lexicon): ProgramCall {
  const call = readCall(text, lexicon);
  const stranger = namesIn(call)
    .slice(1)
    .find((name) => !inputs.includes(name));
  if (stranger !== undefined)
    throw new Unreadable(
      `${stranger} is not a {name} of this wording, so the program cannot be given it.`,
    );
  const known = [...ACTIONS, ...READINGS];
  const written = 'name' in call ? call.name : '';
  const name = known.find((one) => sameName(one, written));
  if (name === undefined)
    throw new Unreadable(`There is no program.${written}. ${suggest(written, known)}`);
  return { name, args: ('args' in call ? call.args : undefined) ?? [], binds: call.binds };
}
