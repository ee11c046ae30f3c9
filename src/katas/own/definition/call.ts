import { allPartsOf, entriesOf, is, itemsOf, mapParts, type Value } from '../../../model/value';
import { quote } from '../../../support/text';
import { numeralOf } from '../values/numbers';
import { QUOTED, readValue, Unreadable, type Lexicon } from '../values/read';

/** One call of a step. In its values, a name is a `{ ref }`, and so is the length of one, as `items.length`. */
export type Call = { readonly binds?: string } & (
  | { readonly kind: 'function'; readonly name: string; readonly args: Value[] }
  | {
      readonly kind: 'member';
      readonly object: string;
      readonly name: string;
      readonly args?: Value[];
    }
  /** Its one argument is what is assigned. */
  | {
      readonly kind: 'assignment';
      readonly object: string;
      readonly name: string;
      readonly args: Value[];
    }
  /** Calls the function that an earlier call has returned. */
  | { readonly kind: 'kept'; readonly name: string; readonly args: Value[] }
  | { readonly kind: 'constant'; readonly name: string; readonly className?: string }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'printed' }
);

export const PRINTED = 'printed';

export const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const CALL = new RegExp(
  String.raw`^(?:(?<binds>${NAME})\s*=\s*)?(?:new\s+)?(?:(?<object>${NAME})\.)?(?:(?<name>${NAME})|\((?<kept>${NAME})\)(?=\())\s*(?<args>\(.*\))?;?$`,
  'su',
);
const ASSIGNMENT = new RegExp(
  String.raw`^(?<object>${NAME})\.(?<name>${NAME})\s*=(?!=)\s*(?<value>.+?);?$`,
  'su',
);

const FORMS =
  'Write function(args), Class(args), object.method(args), object.member, a CONSTANT, a name or printed, with "name =" in front to keep the result. To assign, write object.member = value.';

export const LENGTH = '.length';

/** The only dots that an argument may have. */
const DOTTED = new RegExp(
  String.raw`(?<![\p{L}\d_$.])(${NAME}\.length|program\.${NAME})(?![\p{L}\d_$.])(?:\(\))?`,
  'gu',
);

export function isName(text: string): boolean {
  return new RegExp(`^${NAME}$`, 'u').test(text);
}

/** The name that a call binds, and the function that it calls, if it can be read that far. */
export function glanceAt(text: string): {
  binds?: string;
  calls?: string;
  reads?: string;
  args?: string;
} {
  const { binds, object, name, args } = CALL.exec(text.trim())?.groups ?? {};
  return {
    binds,
    args,
    calls: args && !object ? name : undefined,
    reads: object ?? (args ? undefined : name),
  };
}

/** As it is written: it tells neither a constant nor a kept function. Throws Unreadable, with the cause. */
export function readCall(text: string, lexicon: Lexicon): Call {
  const assigned = ASSIGNMENT.exec(text.trim())?.groups;
  if (assigned) {
    const { object = '', name = '', value = '' } = assigned;
    const args = readArguments(`(${value})`, lexicon);
    if (args.length !== 1) throw new Unreadable(`In ${quote(text)}, assign one value or name.`);
    return { kind: 'assignment', object, name, args };
  }
  const { binds, object, name, kept, args: written } = CALL.exec(text.trim())?.groups ?? {};
  // A handout writes `(add)(b)`, since it has no solution to show that add is no function of the code's.
  if (kept !== undefined)
    return { kind: 'kept', binds, name: kept, args: readArguments(written ?? '', lexicon) };
  if (name === undefined) {
    const isCut = text.split('(').length > text.split(')').length;
    throw new Unreadable(
      `${quote(text)} is not a call. ${isCut ? 'Close its bracket. In a [list] of calls YAML cuts at every comma, so put each call on a line that begins with a dash.' : FORMS}`,
    );
  }
  const args = written === undefined ? undefined : readArguments(written, lexicon);
  if (object !== undefined) return { kind: 'member', binds, object, name, args };
  if (args) return { kind: 'function', binds, name, args };
  return name === PRINTED ? { kind: 'printed', binds } : { kind: 'name', binds, name };
}

function readArguments(written: string, lexicon: Lexicon): Value[] {
  const { objects = {}, readWord } = lexicon;
  const unquoted = written.replace(new RegExp(QUOTED, 'g'), '""');
  const plain = unquoted
    .replace(DOTTED, 'name')
    .replace(new RegExp(`${NAME}(?=\\()`, 'gu'), (name) =>
      Object.hasOwn(objects, name) ? '' : name,
    )
    .replace(/\de\+/gi, '');
  if (/[\p{L}\d_]\(|\)\.|[\p{L}_]\.[\p{L}_]|[=+*/<>%]| - /u.test(plain))
    throw new Unreadable(
      `In ${quote(written)}, each argument must be a value or a name. There are no operators, and calls do not nest: keep a result with "name = call" in a list of calls, and pass the name.`,
    );
  const placeholder = /\{([\p{L}_][\p{L}\d_]*)\}/u.exec(unquoted)?.[1];
  if (placeholder !== undefined && is('ref', readWord?.(placeholder) ?? null))
    throw new Unreadable(`In a call, write ${placeholder} without its braces.`);
  const withoutBrackets = written.replace(
    new RegExp(`(${QUOTED})|${DOTTED.source}`, 'gu'),
    (_, quoted?: string, dotted?: string) => quoted ?? dotted ?? '',
  );
  return itemsOf(readValue(withoutBrackets, lexicon)) ?? [];
}

/** The names that a call reads. */
export function namesIn(call: Call): string[] {
  const own =
    'object' in call
      ? [call.object]
      : call.kind === 'name' || call.kind === 'kept'
        ? [call.name]
        : [];
  return [...own, ...namesAmong(('args' in call && call.args) || [])];
}

export function namesAmong(args: Value[]): string[] {
  return allPartsOf(args).flatMap((one) => (is('ref', one) ? nameIn(one.ref) : []));
}

/** `items` for both `items` and `items.length`. */
export const nameIn = (ref: string): string =>
  ref.endsWith(LENGTH) ? ref.slice(0, -LENGTH.length) : ref;

/** The value, with what `valueOf` knows in place of names and their lengths. */
export function filledIn(value: Value, valueOf: (name: string) => Value | undefined): Value {
  if (!is('ref', value)) return mapParts(value, (part) => filledIn(part, valueOf));
  const known = valueOf(nameIn(value.ref));
  if (known === undefined) return value;
  return value.ref.endsWith(LENGTH) ? lengthOf(known) : known;
}

/** Null for what has no length. A number has that of its digits. */
function lengthOf(value: Value): number | null {
  const text = is('chars', value)
    ? value.chars
    : typeof value === 'string'
      ? value
      : numeralOf(value)?.text;
  return (
    (itemsOf(value) ?? entriesOf(value) ?? (text === undefined ? undefined : [...text]))?.length ??
    null
  );
}

export function runsCode(call: Call): call is Exclude<Call, { kind: 'name' | 'printed' }> {
  return call.kind !== 'name' && call.kind !== 'printed';
}
