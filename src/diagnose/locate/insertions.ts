/** Text to put around a part of a file. */
export interface Insertion {
  readonly start: number;
  readonly end: number;
  readonly opening: string;
  readonly closing: string;
}

/** Of two around the same part, the earlier is the outer. One with nothing inside comes after all that end there. */
export function withInsertions(text: string, insertions: readonly Insertion[]): string {
  const open: Insertion[] = [];
  let [written, done] = ['', 0];
  function copyUpTo(offset: number): void {
    for (let top = open.at(-1); top && top.end <= offset; open.pop(), top = open.at(-1)) {
      written += text.slice(done, top.end) + top.closing;
      done = top.end;
    }
    written += text.slice(done, offset);
    done = offset;
  }
  for (const insertion of insertions.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    copyUpTo(insertion.start);
    written += insertion.opening;
    open.push(insertion);
  }
  copyUpTo(text.length);
  return written;
}

/** Undefined where something else stands before that offset on its line. */
export function indentationAt(text: string, offset: number): string | undefined {
  const before = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
  return before.trim() === '' ? before : undefined;
}
