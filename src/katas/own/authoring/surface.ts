import { namesOf } from '../../../execution/protocol';
import type {
  ClassSurface,
  Constant,
  Member,
  Slot,
  Surface,
} from '../../../languages/skeleton/surface';
import { allPartsOf, is, type Value } from '../../../model/value';
import { distinctBy, remember } from '../../../support/collections';
import { pascalCase } from '../../../support/spelling';
import { sameName } from '../../../support/text';
import type { Definition } from '../definition';
import { LENGTH, runsCode, type Call } from '../definition/call';
import { EXPECTED, isClassName } from '../definition/step-reader';
import type { OwnStep } from '../definition/steps';

type Examples = (step: OwnStep, parameter: string) => Value[];

export function surfaceOf(
  { steps, objects, refusals, signature }: Definition,
  examplesOf: Examples,
): Omit<Surface, 'home'> {
  const calls = steps.flatMap((step) => step.calls.map((call) => ({ step, call })));
  const classOf = (bound: string): string | undefined => {
    const made = calls.find(
      ({ call }) => call.binds === bound && call.kind === 'function' && isClassName(call.name),
    )?.call;
    if (made?.kind === 'function') return made.name;
    return calls.some(({ call }) => 'object' in call && call.object === bound)
      ? pascalCase(bound)
      : undefined;
  };
  const slotOf = (value: Value, step: OwnStep): Slot => {
    if (!is('ref', value)) return { examples: [value] };
    if (value.ref.endsWith(LENGTH)) return { examples: [0] };
    if (step.inputs.includes(value.ref)) return { examples: examplesOf(step, value.ref) };
    const copied = calls.find(({ call }) => call.binds === value.ref && call.kind === 'name');
    const examples = copied?.call.kind === 'name' ? examplesOf(copied.step, copied.call.name) : [];
    return { examples, className: classOf(value.ref) };
  };

  const classes = new Map<string, ClassSurface>();
  const classNamed = (name: string) =>
    remember(classes, name, (): ClassSurface => ({ name, members: [] }));
  const functions: Member[] = [];
  const constants: Constant[] = [];
  const memberOf = (call: Extract<Call, { name: string }>, step: OwnStep): Member => {
    const parameters = ('args' in call ? call.args : undefined)?.map((arg, at) => ({
      name: is('ref', arg) ? arg.ref : `value${at + 1}`,
      ...slotOf(arg, step),
    }));
    const result = resultOf(call, step, examplesOf, classOf);
    const later = calls.find(
      (one) => one.call !== call && one.call.kind === 'kept' && one.call.name === call.binds,
    );
    if (result && later?.call.kind === 'kept' && call.kind !== 'kept')
      result.call = memberOf(later.call, later.step);
    return { name: call.name, parameters, result };
  };
  for (const { step, call } of calls) {
    if (!runsCode(call) || call.kind === 'kept') continue;
    const member = memberOf(call, step);
    if (call.kind === 'constant')
      constants.push({
        name: call.name,
        owner: call.className,
        examples: member.result?.examples ?? [],
      });
    else if (call.kind === 'assignment')
      merge(classNamed(classOf(call.object) ?? '').members, {
        name: call.name,
        result: member.parameters?.[0],
        isSet: true,
      });
    else if (call.kind === 'member') merge(classNamed(classOf(call.object) ?? '').members, member);
    else if (!isClassName(call.name)) merge(functions, member);
    else classNamed(call.name).maker = longer(classNamed(call.name).maker, member);
  }
  const examples = steps.flatMap((step) =>
    step.parameters.flatMap((name) => examplesOf(step, name).flatMap(allPartsOf)),
  );
  for (const [name, members] of Object.entries(objects)) {
    const own = examples.flatMap((one) =>
      is('instance', one) && one.instance[0] === name ? [one.instance[1]] : [],
    );
    const parameters = members.map((member) => ({
      name: member,
      examples: own.map((one) => one[member] ?? null),
    }));
    Object.assign(classNamed(name), { maker: { name, parameters }, isValue: true });
  }
  for (const { owner } of constants) if (owner !== undefined) classNamed(owner);
  return {
    constants: distinctBy(constants, ({ name, owner }) => `${owner}.${name}`),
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
  const isCompared =
    step.keyword === 'Then' && step.checks.length === 0 && call === step.calls.at(-1);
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
  const at = members.findIndex(({ name }) => sameName(name, member.name));
  const known = members[at];
  if (!known) return void members.push(member);
  const kept = longer(known, member);
  const other = kept === known ? member : known;
  other.parameters?.forEach(({ examples }, index) =>
    kept.parameters?.[index]?.examples.push(...examples),
  );
  if (kept.result) kept.result.examples.push(...(other.result?.examples ?? []));
  kept.result ??= other.result;
  kept.isSet ||= other.isSet;
  members[at] = kept;
}
