import type { Host } from '../../execution/host';
import { Conversation, type Answers, type Reply, type Script } from '../../execution/protocol';
import { Session } from '../../execution/session';
import { chunks, itemAt, splitLike } from '../../support/collections';
import { sameJson } from '../../support/json';

/** A step, or the reading of an observable. */
export type Action<World> = (world: World) => unknown;

/** Performs one of the actions again, on the replies that some host gave to its requests. */
export type Replay = (action: number) => unknown;

/** A class gives few different answers to one scenario, unless chance plays a part. */
const MOST_REMEMBERED = 32;
/** Large enough to keep a process busy, and small enough for its replies to be cheap garbage. */
const BATCH = 500;
const SMALL_BATCH = 4;

const ignore = (): void => undefined;

/**
 * What a step asks never depends on an answer. So a scenario's requests can be recorded with no host,
 * and sent to any code among many others. The same steps then judge the replies.
 */
export class Recording<T, World = unknown> {
  readonly conversation: Conversation;
  /** For each action, how many requests came before it. */
  private readonly starts: number[] = [];
  private readonly known = new Map<string, T>();
  private first: { replies: readonly Reply[]; result: T } | undefined;

  constructor(
    private readonly newWorld: (session: Session) => World,
    private readonly actions: readonly Action<World>[],
    private readonly evaluate: (replay: Replay) => Promise<T>,
    private readonly mostCalls?: number,
  ) {
    const scripts: Script[] = [];
    const world = newWorld(
      new Session((script) => (scripts.push(script), new Promise(ignore)), mostCalls),
    );
    for (const action of actions) {
      this.starts.push(scripts.length);
      try {
        const pending = action(world);
        if (pending instanceof Promise) pending.catch(ignore);
      } catch {
        // It will throw again when there are replies, and that is the time to judge it.
      }
    }
    this.conversation = new Conversation(scripts);
  }

  requestsBefore(action: number): number {
    return this.starts[action] ?? this.conversation.scripts.length;
  }

  /** The same answers are judged once. */
  judge(answers: Answers): T | Promise<T> {
    if (!('text' in answers)) {
      const isAsFirst = this.first && sameJson(answers, this.first.replies);
      return isAsFirst && this.first ? this.first.result : this.replay(answers);
    }
    return (
      this.known.get(answers.text) ??
      Promise.resolve(this.judge(answers.read())).then((result) => {
        // A copy, since a slice would keep the whole batch's text alive.
        if (this.known.size < MOST_REMEMBERED)
          this.known.set(structuredClone(answers.text), result);
        return result;
      })
    );
  }

  private async replay(replies: readonly Reply[]): Promise<T> {
    let [next, end] = [0, 0];
    // That is a fault of the kata's, and must not pass for a verdict.
    let late: Error | undefined;
    const answer = (): Promise<Reply> => {
      if (next === end)
        throw (late = new Error('A step asked for more after it had awaited an answer.'));
      return Promise.resolve(itemAt(replies, next++));
    };
    const world = this.newWorld(new Session(answer, this.mostCalls));
    const result = await this.evaluate((at) => {
      next = itemAt(this.starts, at);
      end = this.requestsBefore(at + 1);
      return itemAt(this.actions, at)(world);
    });
    if (late) throw late;
    this.first ??= { replies, result };
    return result;
  }
}

/** What is needed to run a recording, whatever its world. */
export type Recorded<T> = Pick<Recording<T>, 'conversation' | 'judge' | 'requestsBefore'>;

/** With `isEnough`, which is asked of each result, it may end early, and give only the first so many. */
export async function runBatch<T>(
  recordings: readonly Omit<Recorded<T>, 'requestsBefore'>[],
  host: Host,
  isEnough?: (result: T) => boolean,
): Promise<T[]> {
  const results: T[] = [];
  const conversations = recordings.map(({ conversation }) => conversation);
  const atATime = isEnough ? SMALL_BATCH : (host.scenariosAtATime ?? BATCH);
  for await (const some of answersTo(conversations, host, atATime))
    for (const answers of some) {
      const judged = itemAt(recordings, results.length).judge(answers);
      const result = judged instanceof Promise ? await judged : judged;
      results.push(result);
      if (isEnough?.(result)) return results;
    }
  return results;
}

/** All at once for as long as that works, and then request by request, so many conversations at a time. */
async function* answersTo(
  conversations: readonly Conversation[],
  host: Host,
  atATime: number,
): AsyncGenerator<Answers[]> {
  for (const batch of chunks(conversations, BATCH)) {
    const atOnce = (await host.converse?.(batch)) ?? [];
    yield atOnce;
    for (const some of chunks(batch.slice(atOnce.length), atATime)) {
      const requests = some.map((conversation) => conversation.requests);
      yield splitLike(requests, await host.send(requests.flat()));
    }
  }
}
