import { entriesOf, is, itemsOf, type Value } from '../../../model/value';
import { quote } from '../../../support/text';
import { QUOTED, readValue, Unreadable } from '../values/read';

/** One call of a step. In its values, a name is a `{ ref }`. */
export type Call = { readonly binds?: string } & (
  | { readonly kind: 'function'; readonly name: string; readonly args: Value[] }
  | {
      readonly kind: 'member';
      readonly object: string;
      readonly name: string;
      readonly args?: Value[];
    }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'printed' }
);

export const PRINTED = 'printed';

export const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const CALL = new RegExp(
  String.raw`^(?:(?<binds>${NAME})\s*=\s*)?(?:new\s+)?(?:(?<object>${NAME})\.)?(?<name>${NAME})\s*(?<args>\(.*\))?;?$`,
  'su',
);
const FORMS =
  'Write function(args), Class(args), object.method(args), object.member, a name or printed, with "name =" in front to keep the result.';

export function isName(text: string): boolean {
  return new RegExp(`^${NAME}$`, 'u').test(text);
}

/** The name that a call binds, if it can be read that far. */
export function boundBy(text: string): string | undefined {
  return CALL.exec(text.trim())?.groups?.binds;
}

/** `readWord` says what a bare word among the arguments is. Throws Unreadable, with the cause. */
export function readCall(text: string, readWord: (word: string) => Value): Call {
  const { binds, object, name, args: written } = CALL.exec(text.trim())?.groups ?? {};
  if (name === undefined) {
    const isCut = text.split('(').length > text.split(')').length;
    throw new Unreadable(
      `${quote(text)} is not a call. ${isCut ? 'Close its bracket. In a [list] of calls YAML cuts at every comma, so put each call on a line that begins with a dash.' : FORMS}`,
    );
  }
  const args = written === undefined ? undefined : readArguments(written, readWord);
  if (object !== undefined) return { kind: 'member', binds, object, name, args };
  if (args) return { kind: 'function', binds, name, args };
  return name === PRINTED ? { kind: 'printed', binds } : { kind: 'name', binds, name };
}

function readArguments(written: string, readWord: (word: string) => Value): Value[] {
  const unquoted = written.replace(new RegExp(QUOTED, 'g'), '""');
  if (/[\p{L}\d_]\(|\)\.|[\p{L}_]\.[\p{L}_]|[=+*/<>%]| - /u.test(unquoted.replace(/\de\+/gi, '')))
    throw new Unreadable(
      `In ${quote(written)}, each argument must be a value or a name. There are no operators, and calls do not nest: keep a result with "name = call" in a list of calls, and pass the name.`,
    );
  const placeholder = /\{([\p{L}_][\p{L}\d_]*)\}/u.exec(unquoted)?.[1];
  if (placeholder !== undefined && is('ref', readWord(placeholder)))
    throw new Unreadable(`In a call, write ${placeholder} without its braces.`);
  return itemsOf(readValue(written, readWord)) ?? [];
}

/** The names that a call reads. */
export function namesIn(call: Call): string[] {
  if (call.kind === 'printed') return [];
  if (call.kind === 'name') return [call.name];
  return [...(call.kind === 'member' ? [call.object] : []), ...refsIn(call.args ?? [])];
}

function refsIn(value: Value): string[] {
  return is('ref', value)
    ? [value.ref]
    : (itemsOf(value) ?? entriesOf(value) ?? []).flatMap(refsIn);
}
