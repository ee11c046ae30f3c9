import { remember } from '../../support/collections';
import { isRecord } from '../../support/json';
import { shorten, show } from '../../support/text';
import { callsIn, type Reply, type Request, type Result } from '../protocol';
import type { Exchange, Message } from './channel';

/** A request may make a thousand calls, so each adds this share of the timeout. */
const SHARE_FOR_A_CALL = 0.01;

const HEAVIEST = 10_000;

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
export function readReply(reply: Record<string, unknown>, { script }: Request): Reply {
  const { results, error } = reply;
  if (Array.isArray(results) && results.length === script.length && results.every(isResult)) {
    return results.map((result, at) =>
      cutDown(result, script[at]?.[0] === 'calls' ? 10 * HEAVIEST : HEAVIEST),
    );
  }
  if (typeof error === 'string') return { verdict: 'not-run', message: error.slice(0, 5_000) };
  const message = `The reply should hold one result for each of ${script.length} instructions, but it is ${weightOf(reply) === Infinity ? 'nested too deeply' : show({ ...reply, id: undefined })}.`;
  return { verdict: 'failed', message };
}

function isResult(result: unknown): result is Result {
  if (!isRecord(result)) return false;
  const { threw, after = 0, missing, value } = result;
  if (threw === undefined)
    return missing === undefined ? value !== undefined : typeof missing === 'string';
  return (
    isRecord(threw) &&
    Array.isArray(threw.types) &&
    threw.types.every((type) => typeof type === 'string') &&
    typeof threw.message === 'string' &&
    typeof (threw.where ?? '') === 'string' &&
    Number.isInteger(after)
  );
}

/** Thousands of results are held at once, so a huge one is replaced by a description of it. */
function cutDown(result: Result, heaviest: number): Result {
  if ('threw' in result) {
    if (weightOf(result.threw) <= heaviest) return result;
    const { types, message } = result.threw;
    return {
      after: result.after,
      threw: { types: types.slice(0, 20).map((type) => shorten(type)), message: shorten(message) },
    };
  }
  if ('missing' in result) return { missing: shorten(result.missing, 2_000) };
  const weight = weightOf(result.value);
  if (weight <= heaviest) return result;
  return {
    value:
      weight === Infinity
        ? 'a value nested too deeply to show'
        : shorten(JSON.stringify(result.value), 200),
  };
}

/** Roughly its length as JSON. */
function weightOf(value: unknown, levelsLeft = 20): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return 2;
  if (levelsLeft === 0) return Infinity;
  let weight = 2;
  if (Array.isArray(value)) for (const item of value) weight += weightOf(item, levelsLeft - 1);
  else
    for (const [key, item] of Object.entries(value))
      weight += key.length + weightOf(item, levelsLeft - 1);
  return weight;
}

export function describeEnding(ending: NonNullable<Exchange['ending']>, seconds: number): string {
  switch (ending.kind) {
    case 'unstartable':
      return `could not be started (${ending.why})`;
    case 'exit':
      return `ended its process (${ending.how})`;
    case 'time':
      return `gave no answer in ${seconds} s`;
    case 'memory':
      return 'used more than 1 GB of memory';
    case 'flood':
      return 'gave an answer of more than 1 MB';
  }
}
