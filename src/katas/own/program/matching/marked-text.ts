import type { Piece } from './prompts';

export type Span = readonly [start: number, end: number];

/** A text with parts that may be left out. */
export interface MarkedText {
  readonly text: string;
  readonly optional: readonly Span[];
  /** Places at which the other text may have more: any white space, or any lines at all. */
  readonly gaps?: ReadonlyMap<number, 'blank' | 'any'>;
}

/** An expected text that has none of the solution's prompts is not searched for every one. */
const MOST_MISSES = 100;

/** A program's own prompts may each be matched or skipped. */
export function asPrinted(pieces: readonly Piece[]): MarkedText {
  let end = 0;
  const optional = pieces.flatMap(({ text, kind }): Span[] => {
    end += text.length;
    return kind === 'answer' ? [] : [[end - text.length, end]];
  });
  return { text: pieces.map(({ text }) => text).join(''), optional };
}

/** The solution's prompts are optional, wherever the expected text has them as the solution does. */
export function asExpected(text: string, ofSolution: readonly Piece[]): MarkedText {
  const optional: Span[] = [];
  let [from, misses, before] = [0, 0, ''];
  for (const piece of ofSolution) {
    const prompt = piece.kind === 'prompt' && misses < MOST_MISSES ? piece.text.trimEnd() : '';
    const start = prompt === '' ? -1 : placeOf(prompt, text, from, before);
    if (start >= 0) {
      from = start + prompt.length;
      while (text[from] === ' ' && from - start < piece.text.length) from++;
      optional.push([start, from]);
    } else if (prompt !== '') misses++;
    before = piece.text.trim() || before;
  }
  return { text, optional };
}

/** A prompt begins a line, or goes on from what was printed before it. */
function placeOf(prompt: string, text: string, from: number, before: string): number {
  for (let at = text.indexOf(prompt, from); at >= 0; at = text.indexOf(prompt, at + 1)) {
    const lead = text.slice(Math.max(0, at - before.length - 80), at);
    if (/(^|\n) *$/.test(lead) || (before !== '' && lead.trimEnd().endsWith(before))) return at;
  }
  return -1;
}

/** One after the other. An undefined one stands for any lines. */
export function joined(texts: readonly (MarkedText | undefined)[]): MarkedText {
  const [optional, gaps] = [[] as Span[], new Map<number, 'blank' | 'any'>()];
  let whole = '';
  for (const [at, one] of texts.entries()) {
    const { length } = whole;
    if (!one) gaps.set(length, 'any');
    else if (at > 0 && !gaps.has(length)) gaps.set(length, 'blank');
    for (const [start, end] of one?.optional ?? [])
      optional.push([length + start, length + Math.min(end, one?.text.trimEnd().length ?? 0)]);
    whole += one?.text.trimEnd() ?? '';
  }
  return { text: whole, optional, gaps };
}

/** The text up to some offset, without what is optional. */
export function requiredOf({ text, optional }: MarkedText, end = text.length): string {
  let from = 0;
  const kept = optional.map(([start, after]) => {
    const isWholeLine = text[after] === '\n' && (start === 0 || text[start - 1] === '\n');
    return text.slice(
      Math.min(from, end),
      Math.min(start, end, (from = after + Number(isWholeLine))),
    );
  });
  return kept.join('') + text.slice(Math.min(from, end), end);
}
