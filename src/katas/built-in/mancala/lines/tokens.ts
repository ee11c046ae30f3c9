export interface Token {
  readonly text: string;
  /** The separators between this token and the one before it. */
  readonly gap: string;
  readonly end: number;
  readonly isNumber: boolean;
}

const WORD = /[^\s,;:|[\](){}"'“”‘’]+/g;
const NUMBER = /^[-+−–]?\d+$/;

/** Cuts a line at every separator that people use, and stops after `most` tokens. */
export function tokenize(line: string, most: number): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: text, index } of line.matchAll(WORD)) {
    const gap = line.slice(end, index);
    end = index + text.length;
    if (tokens.push({ text, gap, end, isNumber: NUMBER.test(text) }) === most) break;
  }
  return tokens;
}

export function numberOf({ text }: Token): number {
  // Word processors turn a hyphen into a dash. Adding 0 turns -0 into 0.
  return Number(text.replace(/^[−–]/, '-')) + 0;
}

/** The one character by which a gap separates: its punctuation, else a tab, else a space. */
export function separatorOf(gap: string): string {
  return /[,;:|]/.exec(gap)?.[0] ?? (gap.includes('\t') ? '\t' : ' ');
}

/** Tells the gaps inside a list from the one that closes it, as in `[3, 0], ...`. */
export function shapeOf(gap: string): string {
  return separatorOf(gap) + (/[\])}"'”’]/.test(gap) ? ']' : '');
}
