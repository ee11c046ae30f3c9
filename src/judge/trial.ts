import { isLoss, type Host, type Reply, type Request } from '../hosts/protocol';
import { Session } from '../hosts/session';
import type { Kata, Rules } from '../katas/kata';
import type { BulkCase, Mismatch, Step } from '../scenarios/scenario';
import { chunks, itemAt, splitLike } from '../support/collections';
import type { Json } from '../support/json';
import type { Performance } from './cucumber';
import type { Glue } from './glue';
import { outcomeOf, PASSED, type Outcome } from './outcome';

/** An outcome whose message is written only if someone asks: a class has thousands. */
export interface Judgement extends Outcome {
  readonly mismatch?: Mismatch;
}

export function messageOfJudgement({ message, mismatch }: Judgement): string | undefined {
  return message ?? mismatch?.describe();
}

/** A scenario in a form that can be sent to a host all at once, among many. */
export interface Trial {
  readonly requests: readonly Request[];
  readonly moves: Json[] | undefined;
  judge(replies: Reply[]): Judgement | Promise<Judgement>;
}

/** Large enough to keep a process busy, and small enough for its replies to be cheap garbage. */
const BATCH = 500;

export async function runTrials(trials: readonly Trial[], host: Host): Promise<Judgement[]> {
  const judgements: Judgement[] = [];
  for (const batch of chunks(trials, BATCH)) {
    const requests = batch.map((trial) => trial.requests);
    const replies = splitLike(requests, await host.send(([] as Request[]).concat(...requests)));
    for (const [at, trial] of batch.entries()) {
      const judgement = trial.judge(itemAt(replies, at));
      judgements.push(judgement instanceof Promise ? await judgement : judgement);
    }
  }
  return judgements;
}

export function trialOfLine(bulk: BulkCase): Trial {
  return {
    requests: [{ fresh: true, script: bulk.script }],
    moves: bulk.moves,
    judge(replies) {
      const reply = itemAt(replies, 0);
      if (isLoss(reply)) return reply;
      try {
        const mismatch = bulk.judge(reply);
        return mismatch ? { verdict: 'failed', mismatch } : PASSED;
      } catch (error) {
        return outcomeOf(error);
      }
    },
  };
}

/**
 * What a step asks never depends on an earlier answer. So the requests that Cucumber made of the
 * reference can go to other code in one batch, and the same steps then judge the replies.
 */
export function trialOfGherkin(
  steps: readonly Step[],
  recording: Performance,
  kata: Kata,
  rules: Rules,
  glue: Glue,
): Trial {
  const calls = steps.map((step) => ({
    step,
    call: itemAt(glue.wordingsFor(step.text), 0).bind(step),
  }));
  return {
    requests: recording.requests,
    moves: recording.moves,
    async judge(replies) {
      const unread = replies.values();
      const session = new Session({
        send: () => Promise.resolve([unread.next().value ?? unrecorded(kata)]),
      });
      const world = glue.newWorld({ open: () => kata.drive(session, rules) });
      for (const { step, call } of calls) {
        try {
          await call(world);
        } catch (error) {
          return outcomeOf(error, step);
        }
      }
      return PASSED;
    },
  };
}

function unrecorded(kata: Kata): never {
  throw new Error(`A step of ${kata.name} asked more of this code than of the reference.`);
}
