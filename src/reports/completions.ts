import type { Part } from '../judge/cucumber/wordings';
import type { Vocabulary } from '../judge/vocabulary';

/**
 * Step definitions for an editor. It would offer every mix of a wording's choices, English or not. So it gets
 * the sentences of the kata's own steps to offer, and a regular expression to recognise the rest by.
 */
export function completionsOf(vocabulary: Vocabulary): string {
  const lines = [...vocabulary.examples()].flatMap(([wording, steps]) => {
    const { keyword, isReferenceOnly, definition } = wording;
    const sentences = isReferenceOnly
      ? []
      : steps.map(({ text }) => wording.partsOf(text).map(write).join(''));
    return [...new Set(sentences)]
      .map((sentence) => JSON.stringify(sentence))
      .concat(String(definition.expression.treeRegexp.regexp))
      .map((pattern) => `${keyword}(${pattern}, () => {});`);
  });
  return `${lines.join('\n')}\n`;
}

function write({ text, type }: Part): string {
  return type === undefined ? text.replace(/[({/\\]/g, '\\$&') : `{${type}}`;
}
