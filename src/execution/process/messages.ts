import { isRecord, type Json } from '../../support/json';
import { show } from '../../support/text';
import { callsIn, type Loss, type Reply, type Request, type Result } from '../protocol';
import type { Ending } from './child';
import type { Deadline } from './watchdog';

/** A request may make a thousand calls, so each adds this share of the timeout. */
const SHARE_FOR_A_CALL = 0.01;
/** Thousands of replies are held at once, so each must be in proportion to its request. */
const LONGEST_REPLY = { characters: 100_000, forEachAsked: 40 };

/** One level of a value may take three of JSON. */
const MOST_JSON_LEVELS = 400;

export interface Message extends Deadline {
  /** The JSON of every field but the id, without the braces. */
  readonly fields: string;
  /** A batch's length with every instruction written out. It limits the reply. */
  readonly asked?: number;
}

/** The host has stopped a call at a known place, and ignores all until it is sent new limits. */
interface Stopped {
  readonly kind: 'stopped';
  readonly place: string;
  /** It could not stop the call without ending too. */
  readonly isFatal: boolean;
}

export type Interruption =
  Ending | Stopped | { readonly kind: 'flood'; readonly beginning: string };

export function messageFor(
  { fresh, script }: Request,
  seconds: number,
  busySeconds = seconds,
): Message {
  const factor = 1 + callsIn(script) * SHARE_FOR_A_CALL;
  return {
    fields: `"fresh":${fresh},"do":${JSON.stringify(script)}`,
    seconds: seconds * factor,
    busySeconds: busySeconds * factor,
  };
}

export function isTooLong(reply: string, asked = 0): boolean {
  return reply.length > LONGEST_REPLY.characters + LONGEST_REPLY.forEachAsked * asked;
}

export function readReply(
  { results, error }: Record<string, unknown>,
  { script }: Request,
  tidy = (text: string) => text,
): Reply {
  return typeof error === 'string' && results === undefined
    ? { verdict: 'not-run', message: withHint(tidy(error.slice(0, 5_000))) }
    : readResults(results, script.length, tidy);
}

/** Other people's code can send anything, so nothing in a reply is taken on trust. */
export function readResults(
  results: unknown,
  instructions: number,
  tidy: (text: string) => string,
): Reply {
  if (Array.isArray(results) && results.length === instructions && results.every(isResult))
    return results.map((result) => ('value' in result ? result : tidied(result, tidy)));
  const found = results === undefined || isShallow(results) ? show(results) : 'nested too deeply';
  return {
    verdict: 'failed',
    message: `The reply should hold one result for each of ${instructions} instructions, but its results are ${found}.`,
  };
}

function tidied(result: Exclude<Result, { value: Json }>, tidy: (text: string) => string): Result {
  if ('isNothing' in result) return result;
  if ('missing' in result) return { missing: tidy(result.missing), advice: result.advice };
  const { message, where } = result.threw;
  return {
    threw: { ...result.threw, message: withHint(tidy(message)), where: where && tidy(where) },
    after: result.after,
  };
}

/** Says where the copy that the code runs in differs from its own folder. */
function withHint(message: string): string {
  if (/read-only file system/i.test(message))
    return `${message} In kataref's sandbox, code can write only in its own folder and in /tmp.`;
  return /no such file/i.test(message) && /(^|['"/])\.\w/m.test(message)
    ? `${message} Hidden files are not copied: give that one a name with no dot in front.`
    : message;
}

function isResult(result: unknown): result is Result {
  if (!isRecord(result)) return false;
  const { threw, after = 0, missing, advice = '', isNothing, value } = result;
  if (isNothing !== undefined) return typeof isNothing === 'string';
  if (missing !== undefined) return typeof missing === 'string' && typeof advice === 'string';
  if (threw === undefined) return isShallow(value);
  return (
    isRecord(threw) &&
    Array.isArray(threw.types) &&
    threw.types.every((type) => typeof type === 'string') &&
    typeof threw.message === 'string' &&
    typeof (threw.where ?? '') === 'string' &&
    threw.inWords === undefined &&
    Number.isInteger(after)
  );
}

/** A value nested without end would overflow our stack when it is shown. */
function isShallow(value: unknown, levelsLeft = MOST_JSON_LEVELS): boolean {
  if (typeof value !== 'object' || value === null) return value !== undefined;
  if (levelsLeft === 0) return false;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  for (const item of items)
    if (typeof item === 'object' && !isShallow(item, levelsLeft - 1)) return false;
  return true;
}

export function describeEnding(ending: Interruption, seconds: number): string {
  switch (ending.kind) {
    case 'unstartable':
      return `could not be started (${ending.why})`;
    case 'exit':
      return `ended its process (${ending.how})`;
    case 'stopped':
    case 'time':
      return `gave no answer in ${seconds} s`;
    case 'memory':
      return 'used more than 1 GB of memory';
    case 'flood':
      return `gave an answer that is far too long: ${ending.beginning}…`;
  }
}

export function lossBy(interruption: Interruption, timeoutSeconds: number): Loss {
  if (interruption.kind === 'time' || interruption.kind === 'stopped') {
    const message = `The code hangs or is too slow (a step has ${timeoutSeconds} s). Look for a loop that never ends, or that does far more work than it needs to.`;
    return { verdict: 'timed-out', message };
  }
  return {
    verdict: interruption.kind === 'flood' ? 'failed' : 'crashed',
    message: `The code ${describeEnding(interruption, timeoutSeconds)}.`,
  };
}
