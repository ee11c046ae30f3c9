/** Text in quotes, or else a run of spaces. An apostrophe in a word opens nothing. */
const QUOTED_OR_SPACES = /("(?:[^"\\]|\\.)*"|(?<![\p{L}\d])'(?:[^'\\]|\\.)*'(?![\p{L}\d]))| +/gu;

/** Undoes what prose habits and word processors do to a step: curly quotes, extra spaces and a full stop. */
export function asTyped(text: string): string {
  return text
    .replace(/\s/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(QUOTED_OR_SPACES, (_, quoted?: string) => quoted ?? ' ')
    .trim()
    .replace(/(?<=[\w"'\])}])\.$/, '');
}
