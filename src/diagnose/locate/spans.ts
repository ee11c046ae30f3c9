import type { OwnSite } from './instrument';

export const LONGEST_BLOCK = 8;

export interface Span
  extends
    Pick<OwnSite, 'source' | 'from' | 'to'>,
    Partial<Pick<OwnSite, 'start' | 'end' | 'ownerName'>> {
  /** Given where the text from `start` to `end` is the very thing at fault: what a reader would call it. */
  readonly what?: string;
}

/** Each span joins the likeliest block that it fits into. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const blocks: Span[] = [];
  for (const { source, from, to } of spans) {
    const joined = (block: Span): Span => ({
      source,
      from: Math.min(from, block.from),
      to: Math.max(to, block.to),
    });
    const at = blocks.findIndex(
      (block) => block.source === source && joined(block).to - joined(block).from < LONGEST_BLOCK,
    );
    const block = blocks[at];
    if (block) blocks[at] = joined(block);
    else blocks.push({ source, from, to: Math.min(to, from + LONGEST_BLOCK - 1) });
  }
  return blocks;
}
