import parseTags from '@cucumber/tag-expressions';
import { InputError, messageOf } from '../support/errors';
import { quote, suggest } from '../support/text';

export function tagFilter(expression = ''): (tags: string[]) => boolean {
  try {
    const parsed = parseTags(expression);
    return (tags) => parsed.evaluate(tags);
  } catch (error) {
    throw new InputError(`--tags: ${messageOf(error)} Write one like "@errors and not @slow".`);
  }
}

/** A misspelt tag would keep or leave out the wrong scenarios in silence. */
export function refuseUnknownTags(expression = '', known: ReadonlySet<string>): void {
  const words = expression.match(/(?:\\.|[^\s()])+/g) ?? [];
  const unknown = words.find(
    (word) => !/^(and|or|not)$/.test(word) && !tagFilter(word)([...known]),
  );
  if (unknown === undefined) return;
  throw new InputError(
    `--tags: no scenario has the tag ${quote(unknown)}. ${suggest(unknown, [...known].sort())}`,
  );
}
