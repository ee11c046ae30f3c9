import { itemAt, splitLike } from '../../support/collections';
import { parseJson } from '../../support/json';
import { isLoss, type Answers, type Conversation, type Reply, type Script } from '../protocol';
import { batchesOf } from './batch-message';
import type { Channel, Exchange } from './channel';
import { isTooLong, readResults } from './messages';

/** It is only a short cut, so it is given up long before any one step could be late. */
const MOST_SECONDS = 0.5;

/** The flag of a result. Inside a text, its quotes would have backslashes. */
const OUT_OF_ROOM = /"isOutOfRoom":true/;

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
  const batches = batchesOf(conversations);
  const seconds = Math.min(timeoutSeconds, MOST_SECONDS);
  const exchange = await channel.exchange(batches.map((batch) => ({ ...batch, seconds })));
  const answers: Answers[] = [];
  for (const [at, { scenarios }] of exchange.replies.entries()) {
    const { conversations: sent, lengths } = itemAt(batches, at);
    // JSON never holds a bare tab, so the host puts one between scenarios, and none need be parsed to be recognised.
    const texts =
      typeof scenarios === 'string' && !OUT_OF_ROOM.test(scenarios) ? scenarios.split('\t,') : [];
    if (
      texts.length !== sent.length ||
      texts.some((text, index) => isTooLong(text, lengths[index]))
    )
      break;
    answers.push(
      ...sent.map(({ scripts }, index) => new Unread(itemAt(texts, index), scripts, tidy)),
    );
  }
  return { answers, exchange };
}

class Unread {
  constructor(
    readonly text: string,
    private readonly scripts: readonly Script[],
    private readonly tidy: (text: string) => string,
  ) {}

  read(): Reply[] {
    const { text, scripts, tidy } = this;
    const instructions = scripts.reduce((sum, { length }) => sum + length, 0);
    const results = readResults(parseJson(text), instructions, tidy);
    return isLoss(results) ? scripts.map(() => results) : splitLike(scripts, results);
  }
}
