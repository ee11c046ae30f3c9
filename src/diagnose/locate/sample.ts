import type { Loss, Reply, Script } from '../../execution/protocol';
import type { Recorded } from '../../judge/batch/recording';
import { repeat } from '../../support/collections';

export interface Turn {
  /** Turns of several samples that have the same one are one and the same. */
  readonly key: unknown;
  /** Its wording. */
  readonly kind?: string;
  /** It only reads the state, and changes nothing. */
  readonly isReading?: boolean;
}

/** The beginning of a game or a scenario. In a wrong sample the last turn is wrong, and all others are right. */
export interface Sample {
  readonly turns: readonly (Turn & { readonly scripts: readonly Script[] })[];
  /** Whether these replies, one for each script, get every turn right. */
  holds(replies: readonly Reply[]): Promise<boolean>;
}

const NOT_ASKED: Loss = { verdict: 'not-run', message: '' };

/** `ends` has the number of actions that are done by the end of each turn. */
export function sampleOf<T>(
  recording: Recorded<T>,
  turns: readonly Turn[],
  ends: readonly number[],
  holds: (result: T) => boolean,
): Sample {
  const { scripts } = recording.conversation;
  const bounds = [0, ...ends].map((actions) => recording.requestsBefore(actions));
  return {
    turns: turns.map((turn, at) => ({
      ...turn,
      scripts: scripts.slice(bounds[at], bounds[at + 1]),
    })),
    holds: async (replies) =>
      holds(
        await recording.judge([...replies, ...repeat(NOT_ASKED, scripts.length - replies.length)]),
      ),
  };
}
