import type { SourceFile } from '../../languages/source/source-file';
import { NOWHERE, type Pointer } from '../../model/pointer';
import { shorten } from '../../support/text';
import type { Evidence } from './evidence';
import { joinSpans, type Span } from './spans';

const MOST_PLACES = 3;
const LONGEST_LINE = 160;

/** An expression that is known to be at fault is shown by itself. Other lines are joined into blocks. */
export function pointerTo(
  { spans, why, slip }: Evidence,
  nameOf: (source: SourceFile) => string,
): Pointer {
  const [likeliest] = spans;
  const isExact = likeliest?.what !== undefined;
  const others = spans.filter(
    ({ source, from }) => source !== likeliest?.source || from !== likeliest.from,
  );
  const blocks = (
    isExact ? [...joinSpans([likeliest]), ...joinSpans(others)] : joinSpans(spans)
  ).slice(0, MOST_PLACES);
  const [first] = blocks;
  if (!first) return NOWHERE;
  const lines = first.source
    .text()
    .split('\n')
    .slice(first.from - 1, first.to);
  return {
    where: blocks.map(({ source, from, to }) => ({ file: nameOf(source), from, to })),
    lines: lines.map((line) => shorten(line.trimEnd(), LONGEST_LINE)),
    ...(isExact && { what: likeliest.what, mark: markOf(likeliest) }),
    slip,
    evidence: why,
  };
}

function markOf({ source, start = 0, end = 0, from, to }: Span): Pointer['mark'] {
  const lineStart = source.text().lastIndexOf('\n', start - 1) + 1;
  return from === to && end - lineStart < LONGEST_LINE
    ? { from: start - lineStart, to: end - lineStart }
    : undefined;
}
