import type { Keyword } from '../../../model/scenario';
import type { Value } from '../../../model/value';
import { quote } from '../../../support/text';
import { Unreadable, type Lexicon } from '../values/read';
import { readCall } from './call';

/** Unless a kata binds this name itself, it stands for the author's checks. */
export const CHECKS = 'checks';

/** As an argument to a check, it is the text of the code that is judged. */
export const SOURCE = 'source';

export interface CheckCall {
  readonly name: string;
  readonly args: Value[];
}

/** Reads the calls to checks with which a wording ends. Throws Unreadable, with the cause. */
export function readCheckCalls(
  keyword: Keyword,
  texts: readonly string[],
  lexicon: Lexicon,
): CheckCall[] {
  if (texts.length > 0 && keyword !== 'Then')
    throw new Unreadable('Only a "then" wording can call a check. Move the step there.');
  return texts.map((text) => {
    const call = readCall(text, lexicon);
    if (call.kind !== 'member' || call.object !== CHECKS)
      throw new Unreadable(
        `${quote(text)} comes after a check. Checks run apart from the code, so make them the last calls of the wording.`,
      );
    if (call.binds !== undefined)
      throw new Unreadable(
        `What a check returns cannot be kept. Drop "${call.binds} =". To make values for the hunt, use a range such as { make: ${call.name} }.`,
      );
    return { name: call.name, args: call.args ?? [] };
  });
}
