import { namesOf } from '../../../execution/protocol';
import type { ClassSurface, Member, Slot, Surface } from '../../../languages/skeleton/surface';
import { is, type Value } from '../../../model/value';
import { remember } from '../../../support/collections';
import { pascalCase } from '../../../support/spelling';
import { looseName } from '../../../support/text';
import { isClassName, type Definition } from '../definition';
import type { Call } from '../definition/call';
import { EXPECTED, type OwnStep } from '../definition/steps';

type Examples = (step: OwnStep, parameter: string) => Value[];

export function surfaceOf(
  { steps, refusals, signature }: Definition,
  examplesOf: Examples,
): Surface {
  const calls = steps.flatMap((step) => step.calls.map((call) => ({ step, call })));
  const classOf = (bound: string): string | undefined => {
    const made = calls.find(
      ({ call }) => call.binds === bound && call.kind === 'function' && isClassName(call.name),
    )?.call;
    if (made?.kind === 'function') return made.name;
    return calls.some(({ call }) => call.kind === 'member' && call.object === bound)
      ? pascalCase(bound)
      : undefined;
  };
  const slotOf = (value: Value, step: OwnStep): Slot => {
    if (!is('ref', value)) return { examples: [value] };
    if (step.inputs.includes(value.ref)) return { examples: examplesOf(step, value.ref) };
    const copied = calls.find(({ call }) => call.binds === value.ref && call.kind === 'name');
    const examples = copied?.call.kind === 'name' ? examplesOf(copied.step, copied.call.name) : [];
    return { examples, className: classOf(value.ref) };
  };

  const classes = new Map<string, ClassSurface>();
  const classNamed = (name: string) =>
    remember(classes, name, (): ClassSurface => ({ name, members: [] }));
  const functions: Member[] = [];
  for (const { step, call } of calls) {
    if (call.kind !== 'function' && call.kind !== 'member') continue;
    const parameters = call.args?.map((arg, at) => ({
      name: is('ref', arg) ? arg.ref : `value${at + 1}`,
      ...slotOf(arg, step),
    }));
    const member = {
      name: call.name,
      parameters,
      result: resultOf(call, step, examplesOf, classOf),
    };
    if (call.kind === 'member') merge(classNamed(classOf(call.object) ?? '').members, member);
    else if (!isClassName(call.name)) merge(functions, member);
    else classNamed(call.name).maker = longer(classNamed(call.name).maker, member);
  }
  return {
    classes: [...classes.values()],
    functions,
    errors: refusals.names.map((name) => namesOf(name, signature)),
  };
}

function resultOf(
  call: Call,
  step: OwnStep,
  examplesOf: Examples,
  classOf: (bound: string) => string | undefined,
): Slot | undefined {
  const isCompared = step.keyword === 'Then' && call === step.calls.at(-1);
  if (!isCompared && call.binds === undefined) return undefined;
  return {
    examples: isCompared ? examplesOf(step, EXPECTED) : [],
    className: call.binds && classOf(call.binds),
  };
}

function longer(one: Member | undefined, other: Member): Member {
  return one && (one.parameters?.length ?? 0) >= (other.parameters?.length ?? 0) ? one : other;
}

/** A member that several steps call is declared once, with all that they show of it. */
function merge(members: Member[], member: Member): void {
  const at = members.findIndex(({ name }) => looseName(name) === looseName(member.name));
  const known = members[at];
  if (!known) return void members.push(member);
  const kept = longer(known, member);
  const other = kept === known ? member : known;
  other.parameters?.forEach(({ examples }, index) =>
    kept.parameters?.[index]?.examples.push(...examples),
  );
  if (kept.result) kept.result.examples.push(...(other.result?.examples ?? []));
  kept.result ??= other.result;
  members[at] = kept;
}
