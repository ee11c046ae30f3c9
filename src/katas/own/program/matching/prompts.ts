import { metEndOfInput, type Run, type Transcript } from '../../../../model/run';

/** A part of what a program printed. One that is `doubtful` may be an answer, or a prompt of an unusual form. */
export interface Piece {
  readonly text: string;
  readonly kind: 'answer' | 'prompt' | 'doubtful';
}

const PUNCTUATED = /[:?>]$/;
const ASKING = /\b(enter|please|type|input|give|choose|select|press|what|how|which)\b|=$/i;
const WAITS_FOR_KEY = /\b(press|hit)\b.*\b(enter|return|key)\b/i;
/** Where the reads cannot be seen, a prompt is guessed: words up to a colon, or a bare sign such as ">". */
const GUESSED_PROMPT = /((?:(?<=^|[:?>] ?)(?=[^\n:?>]{0,200}\p{L})[^\n:?>]{1,200}|^)[:?>]+ *)/mu;

const hasWords = (line: string): boolean => /\p{L}/u.test(line);
export const shapeOf = (line: string): string => line.replace(/\d+/g, '0');

/** For each part of the transcript, its answers and the prompt that it may end in. */
export function piecesOf(transcript: Transcript, run: Run): Piece[][] {
  const parts = transcript.parts.map((part) => part.replaceAll('\r\n', '\n'));
  if (transcript.reading === 'unseen' && run.lines.length > 0) return parts.map(guessedIn);
  const prompts = new PromptFinder();
  return parts.map((part, at): Piece[] => {
    if (at === parts.length - 1) return [{ text: part, kind: 'answer' }];
    const start = part.trimEnd().lastIndexOf('\n') + 1;
    const isAtEnd = metEndOfInput(transcript, run) && at === run.lines.length;
    const kind = prompts.kindOf(part.slice(start), run.lines[at - 1], isAtEnd);
    return [
      { text: part.slice(0, start), kind: 'answer' },
      { text: part.slice(start), kind },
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
  private first: string | undefined;

  /** `typed` is the line that was read before this was printed. There is none before the first read. */
  kindOf(lastLine: string, typed: string | undefined, isAtEnd: boolean): Piece['kind'] {
    const line = lastLine.trim();
    const hasForm = !lastLine.includes('\n') || PUNCTUATED.test(line);
    if (line === '' || !(hasForm || (isAtEnd && WAITS_FOR_KEY.test(line)))) return 'answer';
    if (typed === undefined) this.first = line;
    const isEcho = typed?.includes(line) === true && !PUNCTUATED.test(line);
    if (
      typed === undefined ||
      this.shapes.has(shapeOf(line)) ||
      (!isEcho && this.asks(line, isAtEnd))
    ) {
      this.shapes.add(shapeOf(line));
      return 'prompt';
    }
    return hasWords(line) && !isEcho ? 'doubtful' : 'answer';
  }

  private asks(line: string, isAtEnd: boolean): boolean {
    // "2 ->" is a link in a chain.
    if (PUNCTUATED.test(line)) return hasWords(line) || !/\d.*>$/.test(line.slice(-80));
    if (ASKING.test(line)) return hasWords(line);
    // At the end, an unfinished line may well be the answer, printed before a last getchar().
    if (isAtEnd || this.first === undefined || !hasWords(line) || /^\W*\d|[,;.]$/.test(line))
      return false;
    return line.includes(' ') || /^\p{L}+$/u.test(this.first);
  }
}
