import { remember } from '../../support/collections';
import { isRecord, type Json } from '../../support/json';
import { show } from '../../support/text';
import { callsIn, type Reply, type Request, type Result } from '../protocol';
import type { Interruption, Message } from './channel';

/** A request may make a thousand calls, so each adds this share of the timeout. */
const SHARE_FOR_A_CALL = 0.01;

/** In a comparison the same request goes to every implementation, so it is written out once. */
const written = new WeakMap<Request, { fields: string; calls: number }>();

export function messageOf(request: Request, timeoutSeconds: number): Message {
  const { fields, calls } = remember(written, request, () => ({
    fields: `"fresh":${request.fresh},"do":${JSON.stringify(request.script)}`,
    calls: callsIn(request.script),
  }));
  return { fields, seconds: timeoutSeconds * (1 + calls * SHARE_FOR_A_CALL) };
}

/** Other people's code can send anything, so nothing in a reply is taken on trust. */
export function readReply(
  reply: Record<string, unknown>,
  { script }: Request,
  tidy = (text: string) => text,
): Reply {
  const { results, error } = reply;
  if (Array.isArray(results) && results.length === script.length && results.every(isResult)) {
    return results.map((result) => ('value' in result ? result : tidied(result, tidy)));
  }
  if (typeof error === 'string')
    return { verdict: 'not-run', message: withHint(tidy(error.slice(0, 5_000))) };
  const message = `The reply should hold one result for each of ${script.length} instructions, but it is ${isShallow(reply) ? show({ ...reply, id: undefined }) : 'nested too deeply'}.`;
  return { verdict: 'failed', message };
}

function tidied(result: Exclude<Result, { value: Json }>, tidy: (text: string) => string): Result {
  if ('missing' in result) return { missing: tidy(result.missing) };
  const { types, message, where } = result.threw;
  return {
    threw: { types, message: withHint(tidy(message)), where: where && tidy(where) },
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
  const { threw, after = 0, missing, value } = result;
  if (threw === undefined)
    return missing === undefined ? isShallow(value) : typeof missing === 'string';
  return (
    isRecord(threw) &&
    Array.isArray(threw.types) &&
    threw.types.every((type) => typeof type === 'string') &&
    typeof threw.message === 'string' &&
    typeof (threw.where ?? '') === 'string' &&
    Number.isInteger(after)
  );
}

/** A value nested without end would overflow our stack when it is shown. */
function isShallow(value: unknown, levelsLeft = 20): boolean {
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
