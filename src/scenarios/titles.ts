import type { Dialect } from '@cucumber/gherkin';
import type * as gherkin from '@cucumber/messages';
import { quote } from '../support/text';
import type { IsStep } from './lost-steps';
import { isMarkingTag } from './marking-tags';
import type { Problem } from './parse-errors';
import { partsOf, type Part } from './parts';

/** A longer title is only searched this far from its end. */
const LONGEST_SEARCHED = 1_000;

/** Gherkin takes all that follows a title's colon for a name, though a tag or a step was meant. */
export function problemsOfTitles(
  feature: gherkin.Feature,
  dialect: Dialect,
  isStep: IsStep,
): Problem[] {
  const parts = partsOf(feature);
  const tags = new Set(
    parts.flatMap((part) => ('tags' in part ? part.tags : [])).map(({ name }) => name),
  );
  return parts.flatMap((part) => {
    const problem = tagIn(part, tags) ?? stepIn(part, dialect, isStep);
    return problem === undefined ? [] : { line: part.location.line, problem };
  });
}

function tagIn({ name }: Part, usedAsTags: ReadonlySet<string>): string | undefined {
  const [tag] =
    [...name.matchAll(/@[\p{L}\d_-]+(:[\d.]+)?/gu)].find(({ 0: word, index }) => {
      const isInAddress = /\S/.test(name.charAt(index - 1));
      return isMarkingTag(word) || (usedAsTags.has(word) && !isInAddress);
    }) ?? [];
  return (
    tag && `${quote(tag)} is in a title, where it is not a tag. Put it on the line above the title.`
  );
}

function stepIn(part: Part, dialect: Dialect, isStep: IsStep): string | undefined {
  if (!('steps' in part)) return undefined;
  const title = part.name.slice(-LONGEST_SEARCHED);
  const { given, when, then, and, but } = dialect;
  const keywords = [...given, ...when, ...then, ...and, ...but].filter((word) => word !== '* ');
  for (const keyword of keywords) {
    const at = title.lastIndexOf(keyword);
    const text = title.slice(at + keyword.length).trim();
    const isWritten = part.steps.some((step) => step.text === text);
    const isKnown = at >= 0 && isStep(text.replace(/<[^<>]+>/g, '1'));
    // A title may say what the steps then do in other words, as in "Scenario: When Ana scores".
    const isSummary =
      at === 0 && !then.includes(keyword) && part.steps.some((step) => step.keyword === keyword);
    if (isKnown && !isWritten && !isSummary && !isTitleCase(title))
      return `${quote(keyword + text)} is in a title, so it would never run. Put the step on a line of its own, or reword the title.`;
  }
  return undefined;
}

function isTitleCase(title: string): boolean {
  return !/(^|\s)(?!(a|an|the|of|in|to)\s)\p{Ll}/u.test(title);
}
