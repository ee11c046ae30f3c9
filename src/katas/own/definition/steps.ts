import type { Keyword } from '../../../model/scenario';
import { LIMITS } from '../../../support/limits';
import { nearest, quote, suggest } from '../../../support/text';
import { Unreadable } from '../values/read';
import { boundBy, namesIn, PRINTED, readCall, type Call } from './call';
import type { KataFile, Path } from './kata-file';
import { isProgramCall, PROGRAM, readProgramCalls, type ProgramCall } from './program-call';
import { WordingPattern } from './wording';

export const EXPECTED = 'expected';
const TABLE = 'table';

/** Every kata of one's own has these too. */
export const REFUSAL_WORDINGS = {
  accepted: 'it is accepted',
  refused: 'it is refused',
  refusedWith: 'it is refused with {error}',
};

/** One wording of a kata.yaml, and what it does. */
export interface OwnStep {
  readonly index: number;
  readonly path: Path;
  readonly keyword: Keyword;
  readonly wording: WordingPattern;
  /** The names of its values: those in the wording, and then the attachment's. */
  readonly parameters: readonly string[];
  /** Those that go to the code. */
  readonly inputs: readonly string[];
  /** A step has calls of only one of these two kinds. */
  readonly calls: readonly Call[];
  readonly programCalls: readonly ProgramCall[];
  /** The names that an earlier step must have bound, and those that it binds. */
  readonly needs: readonly string[];
  readonly binds: readonly string[];
}

const SECTIONS = [
  ['given', 'Given'],
  ['when', 'When'],
  ['then', 'Then'],
] as const;

export function readSteps(file: KataFile): OwnStep[] {
  const written = SECTIONS.flatMap(([section, keyword]) =>
    Object.entries(file.data[section] ?? {}).map(([text, calls]) => ({
      path: [section, text],
      keyword,
      text,
      calls: [calls].flat(),
    })),
  );
  if (written.length > LIMITS.wordings)
    file.refuse(
      written[LIMITS.wordings]?.path ?? [],
      `This passes the limit of ${LIMITS.wordings} wordings. Split the kata.`,
    );
  const hasProgram = file.data.program !== undefined;
  if (!hasProgram && !written.some(({ keyword }) => keyword === 'Then'))
    file.refuse(
      ['then'],
      'A kata needs a "then" step, such as: the balance is {expected}: account.balance\nFor a whole program, write its name instead: program: NAME',
    );
  const bound = [
    ...new Set(written.flatMap(({ calls }) => calls.flatMap((call) => boundBy(call) ?? []))),
  ];
  const steps = written.map(({ path, keyword, text, calls }, index): OwnStep => {
    try {
      return {
        index,
        path,
        keyword,
        ...readStep(keyword, new WordingPattern(text), calls, bound, hasProgram),
      };
    } catch (error) {
      if (error instanceof Unreadable) file.refuse(path, error.message);
      throw error;
    }
  });
  refuseOverlaps(steps, file);
  return steps;
}

function readStep(
  keyword: Keyword,
  wording: WordingPattern,
  texts: string[],
  bound: string[],
  hasProgram: boolean,
) {
  const parameters = parametersOf(keyword, wording);
  const inputs = parameters.filter((name) => name !== EXPECTED);
  const known = [...new Set([...inputs, ...bound])];
  const unused = inputs.filter(
    (name) => !texts.some((text) => text.split(/[^\p{L}\d_$]/u).includes(name)),
  );
  const readWord = (word: string) =>
    known.includes(word) ? { ref: word } : asText(word, known, unused);
  const described = { wording, parameters, inputs };
  if (hasProgram && !bound.includes(PROGRAM) && texts.some(isProgramCall)) {
    const programCalls = readProgramCalls(keyword, texts, inputs, readWord);
    return { ...described, calls: [], programCalls, needs: [], binds: [] };
  }
  const calls = texts.map((text) => readCall(text, readWord));
  const needs = new Set<string>();
  const binds = new Set<string>();
  for (const call of calls) {
    refuseUnbound(call, inputs, bound);
    for (const name of namesIn(call))
      if (!inputs.includes(name) && !binds.has(name)) needs.add(name);
    if (call.binds !== undefined) binds.add(call.binds);
  }
  return { ...described, calls, programCalls: [], needs: [...needs], binds: [...binds] };
}

function parametersOf(keyword: Keyword, { names, takesAttachment }: WordingPattern): string[] {
  const attached = takesAttachment ? [keyword === 'Then' ? EXPECTED : TABLE] : [];
  const [twice] = attached.filter((name) => names.includes(name));
  if (twice !== undefined)
    throw new Unreadable(
      `A wording that ends with ":" takes its ${twice} from below the step. Drop {${twice}} or the colon.`,
    );
  if (names.includes(PRINTED)) throw new Unreadable(`{${PRINTED}} is taken. Use another name.`);
  const all = [...names, ...attached];
  if (keyword === 'Then' && !all.includes(EXPECTED))
    throw new Unreadable(
      'This "then" has nothing to compare. Put {expected} in the wording or, for a table or a doc string, end it with a colon and put it in quotes.',
    );
  if (keyword !== 'Then' && all.includes(EXPECTED))
    throw new Unreadable(
      'Only a "then" compares, so {expected} would go unchecked. Move the step there.',
    );
  return all;
}

/** A bare word is text, unless it looks like a slip for a name. */
function asText(word: string, known: string[], unused: string[]): string {
  if (word === EXPECTED || word === PRINTED)
    throw new Unreadable(
      word === EXPECTED
        ? 'The expected value never goes to the code. Give that value another name.'
        : 'Keep the text first, with "text = printed", and pass that name.',
    );
  const [meant] = [...nearest(word, known, 0.3), ...unused];
  if (meant === undefined) return word;
  throw new Unreadable(
    `${word} is not a name here. Did you mean ${meant}? For text, put it in quotes.`,
  );
}

function refuseUnbound(call: Call, inputs: string[], bound: string[]): void {
  if (call.binds === PRINTED || inputs.includes(call.binds ?? ''))
    throw new Unreadable(`${call.binds} is taken in this step. Bind another name.`);
  const name = call.kind === 'member' ? call.object : call.kind === 'name' ? call.name : undefined;
  if (name === undefined || (call.kind === 'name' && inputs.includes(name))) return;
  if (bound.includes(name) && !inputs.includes(name)) return;
  if (name === PROGRAM)
    throw new Unreadable('Name the program first, with a line such as: program: average');
  const [meant] = nearest(name, bound);
  const advice =
    call.kind === 'member' && /^\p{Lu}/u.test(name)
      ? `A static method is written without its class: ${call.name}(...).`
      : meant !== undefined && meant !== name
        ? suggest(name, [meant])
        : `Bind it in a step, as in "${name} = Something()"${call.kind === 'name' ? `, or call it: ${name}()` : ''}.`;
  throw new Unreadable(`No step binds ${name} to an object. ${advice}`);
}

function refuseOverlaps(steps: readonly OwnStep[], file: KataFile): void {
  const all = [
    ...Object.values(REFUSAL_WORDINGS).map((text) => ({
      wording: new WordingPattern(text),
      path: undefined,
    })),
    ...steps,
  ];
  for (const [at, one] of all.entries()) {
    for (const other of all.slice(0, at)) {
      const sample = [one, other]
        .map(({ wording }) => wording.fill(wording.names.map(() => '2')))
        .find((text) => one.wording.valuesIn(text) && other.wording.valuesIn(text));
      if (sample === undefined) continue;
      const where = other.path ? `at ${file.placeOf(other.path)}` : 'which every kata has';
      file.refuse(
        one.path ?? [],
        `The step ${quote(sample)} would match both this wording and ${quote(other.wording.text)}, ${where}. Reword one.`,
      );
    }
  }
}
