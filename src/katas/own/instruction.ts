import type { Instruction } from '../../execution/protocol';
import { is, type Value } from '../../model/value';
import type { Call } from './definition/call';
import type { OwnStep } from './definition/steps';

/** Where a result goes that nobody will read. No call can bind this name. */
const UNREAD = '-';

export const runsCode = ({ kind }: Call): boolean => kind === 'function' || kind === 'member';

/** All of a step as one instruction, so that a refusal stops its later calls. */
export function instructionFor(
  { calls, inputs, keyword }: OwnStep,
  values: readonly Value[],
  listens: boolean,
): Instruction {
  const fill = (value: Value): Value => {
    if (Array.isArray(value)) return value.map(fill);
    if (is('ref', value))
      return inputs.includes(value.ref) ? (values[inputs.indexOf(value.ref)] ?? null) : value;
    if (typeof value !== 'object' || value === null || is('number', value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([form, parts]) => [form, fill(parts as Value)]),
    ) as Value;
  };
  const script = calls.flatMap((call, at): Instruction[] => {
    const isLast = at === calls.length - 1;
    const isRead = isLast && keyword === 'Then';
    const ref = call.binds ?? (isLast && !isRead ? UNREAD : undefined);
    const plain = instructionOf(call, fill);
    return [
      ...(listens && call === calls.find(runsCode) ? [['listen'] as const] : []),
      ref === undefined ? plain : ['keep', ref, plain],
      ...(isRead && ref !== undefined ? [['value', { ref }] as const] : []),
    ];
  });
  return script[0] && script.length === 1 ? script[0] : ['sequence', script];
}

function instructionOf(call: Call, fill: (value: Value) => Value): Instruction {
  switch (call.kind) {
    case 'function':
      return ['apply', call.name, call.args.map(fill)];
    case 'member':
      return call.args
        ? ['call', call.object, call.name, call.args.map(fill)]
        : ['get', call.object, call.name];
    case 'name':
      return ['value', fill({ ref: call.name })];
    case 'printed':
      return ['printed'];
  }
}
