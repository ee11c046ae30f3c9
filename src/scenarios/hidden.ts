import type { Scenario } from '../model/scenario';
import { splitLines } from '../support/text';
import { partsInside, type Part } from './parts';
import { parseFeature } from './read-feature';

export const HIDDEN_TAG = '@hidden';

/** A hidden scenario counts, but students are not shown it. */
export function isHidden({ tags }: { tags: readonly string[] }): boolean {
  return tags.some((tag) => tag.toLowerCase() === HIDDEN_TAG);
}

/** A feature, a rule, a background, a scenario or a table of examples. */
interface Block {
  /** Counted from 0, and with its tags. */
  readonly start: number;
  readonly isHidden: boolean;
  readonly isBackground?: boolean;
  readonly children: Block[];
}

/**
 * A feature's text without what is hidden and the comments next to that. Undefined if nothing is left.
 * The scenarios at `alsoAt`, which are lines, go as if they were hidden.
 */
export function withoutHidden(text: string, alsoAt: readonly number[] = []): string | undefined {
  const document = parseFeature(text);
  const lines = splitLines(text);
  const feature = document.feature && blockOf(document.feature, new Set(alsoAt));
  if (!feature || isGone(feature)) return undefined;
  const dropped = new Set<number>();
  function drop(block: Block, end: number): void {
    if (!isGone(block))
      return block.children.forEach((child, at) =>
        drop(child, block.children[at + 1]?.start ?? end),
      );
    let { start } = block;
    while (/^\s*(#|$)/.test(lines[start - 1] ?? 'top')) start--;
    for (let line = start; line < end; line++) dropped.add(line);
  }
  drop(feature, lines.length);
  const kept = lines.flatMap((line, at) =>
    !dropped.has(at) ? line : dropped.has(at - 1) ? [] : '',
  );
  return kept.join('\n');
}

function isGone({ isHidden, children }: Block): boolean {
  const content = children.filter(({ isBackground }) => !isBackground);
  return isHidden || (content.length > 0 && content.every(isGone));
}

function blockOf(part: Part, alsoAt: ReadonlySet<number>): Block {
  const rows = 'tableBody' in part ? part.tableBody : [];
  const tags = 'tags' in part ? part.tags : [];
  return {
    start: (tags[0] ?? part).location.line - 1,
    isHidden:
      isHidden({ tags: tags.map(({ name }) => name) }) ||
      [part, ...rows].some(({ location }) => alsoAt.has(location.line)),
    isBackground: !('tags' in part),
    children: partsInside(part).map((inner) => blockOf(inner, alsoAt)),
  };
}

/** So that code cannot keep what it saw in a hidden scenario, and print it in an open one. */
export function hiddenLast(scenarios: readonly Scenario[]): Scenario[] {
  return scenarios.toSorted((a, b) => Number(isHidden(a)) - Number(isHidden(b)));
}
