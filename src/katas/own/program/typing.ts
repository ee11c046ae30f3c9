import { is, itemsOf, partsOf, type Value } from '../../../model/value';
import { invalid } from '../../../model/verdict';
import { quote } from '../../../support/text';
import { filledIn } from '../definition/call';
import type { OwnStep } from '../definition/steps';
import { writeValue } from '../values/write';

const QUOTED_PART = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;
const WORD = new RegExp(String.raw`(?:${QUOTED_PART.source}|[^\s'"\\])+|\S`, 'gs');
/** A path that leads up, or that begins at the top. A lone / or .. is plain text, as for a calculator. */
const LEAVES_FOLDER = /(^|[=/\\])\.\.[/\\].*\w|(^|=)(~|[A-Za-z]:|[/\\]+[\w.][^/\\]*)[/\\]/;

/** A value as somebody would type it, with spaces between a list's items. */
export function asTypedText(value: Value): string {
  if (typeof value === 'string') return value;
  return (
    (is('instance', value) ? partsOf(value) : itemsOf(value))?.map(asTypedText).join(' ') ??
    writeValue(value)
  );
}

/** Splits as a shell does, by spaces and quotes. Nothing else means anything, so that `3 * 4 > x` stays text. */
export function splitArguments(line: string): string[] {
  return [...line.matchAll(WORD)].map(([word]) => {
    if (/^['"]$/.test(word))
      throw invalid(`In ${quote(line)}, a quote is never closed. Close it, or put \\\\ before it.`);
    return word.replace(
      QUOTED_PART,
      (_, single?: string, double?: string, escaped?: string) =>
        single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? '',
    );
  });
}

export function refuseUnsafe(args: readonly string[]): void {
  const unsafe = args.find((arg) => LEAVES_FOLDER.test(arg) || arg.includes('\0'));
  if (unsafe !== undefined)
    throw invalid(
      `The argument ${quote(unsafe)} leads out of the program's folder, or is no plain text. Give the program a file with: a file "NAME" with:`,
    );
}

/** What one of the kata's own wordings gives the program: arguments, if it starts it, and typed lines. */
export function inputOf(
  { programCalls, inputs }: OwnStep,
  values: readonly Value[],
): { args?: string[]; lines: string[] } {
  const valueOf = (value: Value): Value =>
    filledIn(value, (name) => values[inputs.indexOf(name)] ?? null);
  const calls = programCalls.map(({ name, args }) => ({
    name,
    items: args
      .map(valueOf)
      .flatMap((value) => itemsOf(value) ?? [value])
      .map(asTypedText),
  }));
  return {
    args: calls.find(({ name }) => name === 'run')?.items,
    lines: calls.flatMap(({ name, items }) =>
      name === 'type' ? items.join(' ') : name === 'type_each' ? items : [],
    ),
  };
}
