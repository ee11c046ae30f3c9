import type * as gherkin from '@cucumber/messages';

/** Something in a feature file that has a title. */
export type Part =
  gherkin.Feature | gherkin.Rule | gherkin.Background | gherkin.Scenario | gherkin.Examples;

export function partsInside(part: Part): readonly Part[] {
  if ('examples' in part) return part.examples;
  const children: readonly gherkin.FeatureChild[] = 'children' in part ? part.children : [];
  return children.flatMap((one) => one.rule ?? one.scenario ?? one.background ?? []);
}

/** The part itself, and all that is inside it at any depth. */
export function partsOf(part: Part): Part[] {
  return [part, ...partsInside(part).flatMap(partsOf)];
}
