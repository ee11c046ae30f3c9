import { metEndOfInput, type Run, type Transcript } from '../../../../model/run';

/** A part of what a program printed. One that is `doubtful` may be an answer, or a prompt of an unusual form. */
export interface Piece {
  readonly text: string;
  readonly kind: 'answer' | 'prompt' | 'doubtful';
}

const PUNCTUATED = /[:?>]$/;
const ASKING = /^\W*(enter|please|type|input|give|choose|select|press|what|how|which)\b|=$/i;
/** Where the reads cannot be seen, a prompt is guessed: words up to a colon, or a bare sign such as ">". */
const GUESSED_PROMPT = /((?:(?<=^|[:?>] ?)(?=[^\n:?>]{0,200}\p{L})[^\n:?>]{1,200}|^)[:?>]+ *)/mu;

const shapeOf = (line: string): string => line.replace(/\d+/g, '0');

/** For each part of the transcript, its answers and the prompt that it may end in. */
export function piecesOf(transcript: Transcript, run: Run): Piece[][] {
  const parts = transcript.parts.map((part) => part.replaceAll('\r\n', '\n'));
  if (transcript.reading === 'unseen' && run.lines.length > 0) return parts.map(guessedIn);
  const prompts = new PromptFinder();
  return parts.map((part, at): Piece[] => {
    if (at === parts.length - 1) return [{ text: part, kind: 'answer' }];
    const start = part.trimEnd().lastIndexOf('\n') + 1;
    const isAtEnd = metEndOfInput(transcript, run) && at === run.lines.length;
    return [
      { text: part.slice(0, start), kind: 'answer' },
      { text: part.slice(start), kind: prompts.kindOf(part.slice(start), at === 0, isAtEnd) },
    ];
  });
}

function guessedIn(part: string): Piece[] {
  return part
    .split(GUESSED_PROMPT)
    .map((text, at) => ({ text, kind: at % 2 ? 'doubtful' : 'answer' }));
}

/**
 * Tells prompts from a row of answers that is printed bit by bit between reads. Both leave a line
 * unfinished, so it goes by how the program has asked before.
 */
class PromptFinder {
  private readonly shapes = new Set<string>();
  private first: 'none' | 'punctuated' | 'plain' = 'none';

  kindOf(lastLine: string, isFirst: boolean, isAtEnd: boolean): Piece['kind'] {
    const line = lastLine.trim();
    const isUnfinished = !lastLine.includes('\n');
    if (line === '' || !(isUnfinished || PUNCTUATED.test(line))) return 'answer';
    if (isFirst) this.first = PUNCTUATED.test(line) ? 'punctuated' : 'plain';
    if (isFirst || this.shapes.has(shapeOf(line)) || this.asks(line, isAtEnd)) {
      this.shapes.add(shapeOf(line));
      return 'prompt';
    }
    return this.first !== 'none' && /\p{L}.* \S|\S .*\p{L}/u.test(line.slice(0, 200))
      ? 'doubtful'
      : 'answer';
  }

  /** After the last line, what is unfinished is as likely to be the answer, before a "Press Enter" with no words. */
  private asks(line: string, isAtEnd: boolean): boolean {
    const hasWords = /\p{L}/u.test(line);
    if (PUNCTUATED.test(line)) return hasWords || !/\d/.test(line);
    return hasWords && (ASKING.test(line) || (this.first === 'plain' && !isAtEnd));
  }
}
