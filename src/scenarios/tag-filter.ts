import parseTags from '@cucumber/tag-expressions';
import { InputError, messageOf } from '../support/errors';

export function tagFilter(expression = ''): (tags: string[]) => boolean {
  try {
    const parsed = parseTags(expression);
    return (tags) => parsed.evaluate(tags);
  } catch (error) {
    throw new InputError(`--tags: ${messageOf(error)} Write one like "@errors and not @slow".`);
  }
}
