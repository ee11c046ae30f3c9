import type * as gherkin from '@cucumber/messages';
import type { Scenario } from '../model/scenario';
import { nearest, quote } from '../support/text';
import { partsOf } from './parts';

const WEIGHT = /^@weight:(\d{1,6}(?:\.\d{1,6})?)$/i;
const MEANT_AS_WEIGHT = /^@w(ei|ie)ghts?(?![a-z-])/i;

export const isMarkingTag = (word: string): boolean => /^@(hidden$|weight:)/i.test(word);

/** A slip in one of these would change marks, or show what is hidden, in silence. */
export function problemsOfTags(
  feature: gherkin.Feature,
  pickles: readonly gherkin.Pickle[],
): { line: number; problem: string }[] {
  const inForce = new Set(pickles.map((pickle) => nearestWeight(pickle)?.astNodeId));
  const tagLists = partsOf(feature).map((part) => ('tags' in part ? part.tags : []));
  return tagLists.flatMap((tags) =>
    tags.flatMap((tag) => {
      const isRepeated = tags.filter(({ name }) => WEIGHT.test(name)).length > 1;
      const problem = problemOf(tag.name, isRepeated, inForce.has(tag.id));
      return problem === undefined ? [] : { line: tag.location.line, problem };
    }),
  );
}

function problemOf(tag: string, isRepeated: boolean, isInForce: boolean): string | undefined {
  if (WEIGHT.test(tag)) {
    if (isInForce) return undefined;
    return isRepeated
      ? `${tag} stands beside another weight. Keep one.`
      : `${tag} has no scenario to give its marks to, since every scenario inside it has a weight of its own. Delete it.`;
  }
  if (MEANT_AS_WEIGHT.test(tag))
    return `${quote(tag)} is no weight. Write it as @weight:3, with a space before any other tag.`;
  const isNearlyHidden = /^@hidden[^\w-]/i.test(tag) || nearest(tag, ['@hidden'], 0.3).length > 0;
  return isNearlyHidden && tag.toLowerCase() !== '@hidden'
    ? `${quote(tag)} hides nothing. Write @hidden, with a space before any other tag, or use quite another name.`
    : undefined;
}

/** A pickle's tags run from the feature's inward. */
function nearestWeight({ tags }: gherkin.Pickle): gherkin.PickleTag | undefined {
  return tags.findLast(({ name }) => WEIGHT.test(name));
}

export function weightOf(pickle: gherkin.Pickle): Scenario['weight'] {
  const tag = nearestWeight(pickle);
  return (
    tag && { marks: Number(WEIGHT.exec(tag.name)?.[1]), group: `${pickle.uri} ${tag.astNodeId}` }
  );
}
