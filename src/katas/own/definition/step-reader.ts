import type { Keyword } from '../../../model/scenario';
import type { Shapes, Value } from '../../../model/value';
import { nearest, sameName, suggest } from '../../../support/text';
import { Unreadable, type Lexicon } from '../values/read';
import {
  glanceAt,
  LENGTH,
  nameIn,
  namesAmong,
  namesIn,
  PRINTED,
  readCall,
  type Call,
} from './call';
import { CHECKS, readCheckCalls, SOURCE } from './check-call';
import { PROGRAM, PROGRAM_READINGS, readProgramCalls } from './program-call';
import type { OwnStep } from './steps';
import type { WordingPattern } from './wording';

export const EXPECTED = 'expected';
const TABLE = 'table';

export const isClassName = (name: string): boolean => /^\p{Lu}/u.test(name);

interface Setting {
  readonly hasProgram: boolean;
  readonly objects: Shapes;
  /** Those that the solution declares. There are none where there is no solution to read. */
  readonly functions: readonly string[] | undefined;
}

/** Reads the calls of one wording. What a name means there depends on the calls of all the others. */
export class StepReader {
  private readonly bound: string[];
  private readonly keptFunctions: string[];

  constructor(
    allCalls: readonly string[],
    private readonly setting: Setting,
  ) {
    const glances = allCalls.map(glanceAt);
    this.bound = [...new Set(glances.flatMap(({ binds }) => binds ?? []))];
    const { functions } = setting;
    // In `total = total(items)`, one name is both a function of the code's and a result.
    const isResult = (name: string): boolean =>
      glances.some(
        ({ binds, calls, reads }) => reads === name || (binds === name && calls === name),
      );
    const isPassed = (name: string): boolean =>
      glances.some(({ args = '' }) => args.split(/[^\p{L}\d_$]/u).includes(name));
    const mayBeOfCode = (name: string): boolean =>
      functions ? functions.some((own) => sameName(own, name)) : isPassed(name);
    this.keptFunctions = this.bound.filter((name) => !isResult(name) && !mayBeOfCode(name));
  }

  /** Throws Unreadable, with the cause. */
  read(
    keyword: Keyword,
    wording: WordingPattern,
    texts: readonly string[],
  ): Omit<OwnStep, 'index' | 'path' | 'keyword'> {
    const firstCheck = texts.findIndex((text) => this.isCallOn(CHECKS, text));
    const [own, ofChecks] =
      firstCheck < 0 ? [texts, []] : [texts.slice(0, firstCheck), texts.slice(firstCheck)];
    const hasChecks = ofChecks.length > 0;
    const parameters = parametersOf(keyword, wording, hasChecks);
    const given = parameters.filter((name) => name !== EXPECTED);
    const unused = given.filter(
      (name) => !texts.some((text) => text.split(/[^\p{L}\d_$]/u).includes(name)),
    );
    const lexicon = this.lexiconOf(given, unused);
    const forChecks = [...parameters, SOURCE, ...(this.setting.hasProgram ? PROGRAM_READINGS : [])];
    const checks = readCheckCalls(keyword, ofChecks, this.lexiconOf(forChecks, unused));
    const checked = checks.flatMap(({ args }) => namesAmong(args));
    const inputs = parameters.filter((name) => name !== EXPECTED || checked.includes(name));
    const readsSource = checked.includes(SOURCE) && ![...inputs, ...this.bound].includes(SOURCE);
    const keptForChecks = checked.filter(
      (name) => this.bound.includes(name) && !inputs.includes(name),
    );
    const described = { wording, parameters, inputs, checks, readsSource };

    const readsProgram = checked.some((name) => PROGRAM_READINGS.includes(name));
    if (
      readsProgram ||
      (this.setting.hasProgram && own.some((text) => this.isCallOn(PROGRAM, text)))
    ) {
      const programCalls = readProgramCalls({ keyword, inputs, hasChecks }, own, lexicon);
      const lacking = keptForChecks.find(
        (name) => !programCalls.some(({ binds }) => binds === name),
      );
      if (lacking !== undefined)
        throw new Unreadable(
          `Keep ${lacking} in this wording, as in "${lacking} = program.output".`,
        );
      return { ...described, calls: [], programCalls, needs: [], binds: [] };
    }
    const calls = own.map((text) => this.resolved(readCall(text, lexicon), inputs));
    if (hasChecks && calls.length + keptForChecks.length === 0 && !readsSource)
      throw new Unreadable(
        'This check is given nothing from the code, so all code would pass it. Keep a result first, as in "found = factor(n)", and pass that name.',
      );
    return { ...described, calls, programCalls: [], ...bindingsOf(calls, keptForChecks, inputs) };
  }

  private isCallOn(name: string, text: string): boolean {
    return glanceAt(text).reads === name && !this.bound.includes(name);
  }

  private lexiconOf(own: readonly string[], unused: readonly string[]): Lexicon {
    const known = [...new Set([...own, ...this.bound])];
    const readWord = (word: string): Value =>
      known.includes(nameIn(word)) ? { ref: word } : asText(word, known, unused);
    return { objects: this.setting.objects, readWord };
  }

  /** Tells kept functions and constants from what they look like, and refuses a name that nothing binds. */
  private resolved(call: Call, inputs: readonly string[]): Call {
    const { binds } = call;
    if (binds === PRINTED || inputs.includes(binds ?? ''))
      throw new Unreadable(`${binds} is taken in this step. Bind another name.`);
    if (call.kind === 'function')
      return this.keptFunctions.includes(call.name) ? { ...call, kind: 'kept' } : call;
    const name = 'object' in call ? call.object : call.kind === 'name' ? call.name : undefined;
    if (name === undefined || (call.kind === 'name' && inputs.includes(name))) return call;
    if (this.bound.includes(name) && !inputs.includes(name)) return call;
    if (call.kind === 'name' && isClassName(name)) return { kind: 'constant', name, binds };
    if (call.kind === 'member' && isClassName(name) && !call.args && !inputs.includes(name))
      return { kind: 'constant', name: call.name, className: name, binds };
    throw new Unreadable(this.describeUnbound(name, call));
  }

  private describeUnbound(name: string, call: Call): string {
    if (name === PROGRAM) return 'Name the program first, with a line such as: program: average';
    const [meant] = nearest(name, [...this.bound, CHECKS]);
    const advice =
      call.kind === 'member' && isClassName(name)
        ? `A static method is written without its class: ${call.name}(...).`
        : meant !== undefined && meant !== name
          ? suggest(name, [meant])
          : `Bind it in a step, as in "${name} = Something()"${call.kind === 'name' ? `, or call it: ${name}()` : ''}.`;
    return `No step binds ${name} to an object. ${advice}`;
  }
}

function bindingsOf(
  calls: readonly Call[],
  keptForChecks: readonly string[],
  inputs: readonly string[],
): Pick<OwnStep, 'needs' | 'binds'> {
  const needs = new Set<string>();
  const binds = new Set<string>();
  const need = (names: readonly string[]): void => {
    for (const name of names) if (!inputs.includes(name) && !binds.has(name)) needs.add(name);
  };
  for (const call of calls) {
    need(namesIn(call));
    if (call.binds !== undefined) binds.add(call.binds);
  }
  need(keptForChecks);
  return { needs: [...needs], binds: [...binds] };
}

function parametersOf(
  keyword: Keyword,
  { names, takesAttachment }: WordingPattern,
  hasChecks: boolean,
): string[] {
  const attached = takesAttachment ? [keyword === 'Then' ? EXPECTED : TABLE] : [];
  const [twice] = attached.filter((name) => names.includes(name));
  if (twice !== undefined)
    throw new Unreadable(
      `A wording that ends with ":" takes its ${twice} from below the step. Drop {${twice}} or the colon.`,
    );
  if (names.includes(PRINTED)) throw new Unreadable(`{${PRINTED}} is taken. Use another name.`);
  const all = [...names, ...attached];
  if (keyword === 'Then' && !all.includes(EXPECTED) && !hasChecks)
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
function asText(word: string, known: readonly string[], unused: readonly string[]): string {
  if (word === EXPECTED || word === PRINTED)
    throw new Unreadable(
      word === EXPECTED
        ? 'The expected value never goes to the code. Give that value another name.'
        : 'Keep the text first, with "text = printed", and pass that name.',
    );
  if (word.endsWith(LENGTH) || word.startsWith(`${PROGRAM}.`))
    throw new Unreadable(
      `${word} cannot be an argument here. ${nameIn(word)} is not a {name} of this wording, and no call keeps it.`,
    );
  const [meant] = [...nearest(word, known, 0.3), ...unused];
  if (meant === undefined) return word;
  throw new Unreadable(
    `${word} is not a name here. Did you mean ${meant}? For text, put it in quotes.`,
  );
}
