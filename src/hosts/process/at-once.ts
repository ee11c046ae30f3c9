import { splitLike } from '../../support/collections';
import { parseJson } from '../../support/json';
import { isLoss, type Answers, type Conversation } from '../protocol';
import type { Channel, Exchange } from './channel';
import { isTooLong, readResults, WORN_OUT } from './messages';

const CHARACTERS_AT_A_TIME = 100_000;
/** It is only a short cut, so it is given up long before any one step could be late. */
const MOST_SECONDS = 0.5;

/** What came of asking for many scenarios in one request, which only our own hosts can answer. */
export interface AtOnce {
  /** For the first so many. Any trouble ends them, and is left for a run step by step to judge. */
  readonly answers: Answers[];
  readonly exchange: Exchange;
}

export async function converseAtOnce(
  conversations: readonly Conversation[],
  channel: Channel,
  timeoutSeconds: number,
  tidy: (text: string) => string,
): Promise<AtOnce> {
  const groups = groupsOf(conversations);
  const seconds = Math.min(timeoutSeconds, MOST_SECONDS);
  const exchange = await channel.exchange(
    groups.map((group) => ({
      fields: `"scenarios":[${group.map(({ text }) => text).join()}]`,
      seconds,
    })),
  );
  const answers: Answers[] = [];
  for (const [at, { scenarios }] of exchange.replies.entries()) {
    const group = groups[at] ?? [];
    // JSON never holds a bare tab, so the host puts one between scenarios, and none need be parsed to be recognised.
    const texts =
      typeof scenarios === 'string' && !WORN_OUT.test(scenarios) ? scenarios.split(',\t') : [];
    if (
      texts.length !== group.length ||
      group.some((one, index) => isTooLong(texts[index] ?? '', one.text))
    )
      break;
    for (const [index, { scripts }] of group.entries()) {
      const text = texts[index] ?? '';
      const read = () => {
        const instructions = scripts.reduce((sum, { length }) => sum + length, 0);
        const results = readResults(parseJson(text), instructions, tidy);
        return isLoss(results) ? scripts.map(() => results) : splitLike(scripts, results);
      };
      answers.push({ text, read });
    }
  }
  return { answers, exchange };
}

function groupsOf(conversations: readonly Conversation[]): Conversation[][] {
  const groups: Conversation[][] = [];
  let characters = Infinity;
  for (const conversation of conversations) {
    if (characters > CHARACTERS_AT_A_TIME) {
      groups.push([]);
      characters = 0;
    }
    groups.at(-1)?.push(conversation);
    characters += conversation.text.length;
  }
  return groups;
}
