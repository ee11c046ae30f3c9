import type { Instruction } from '../../execution/protocol';
import { is, mapParts, partsOf, type Value } from '../../model/value';
import { filledIn, LENGTH, nameIn, runsCode, type Call } from './definition/call';
import type { OwnStep } from './definition/steps';

/** Where a result goes that nobody will read. No call can bind this name, or one that begins with it. */
const UNREAD = '-';

/** Writes the instructions for the steps of one scenario. */
export class Instructions {
  private spareNames = 0;

  /** Where any step reads what is printed, each that runs code first forgets what has been. */
  private readonly listens: boolean;

  constructor(steps: readonly OwnStep[]) {
    this.listens = steps.some(({ calls }) => calls.some(({ kind }) => kind === 'printed'));
  }

  /** All the calls of a step as one instruction, so that a refusal stops its later calls. */
  forStep({ calls, inputs, keyword, checks }: OwnStep, values: readonly Value[]): Instruction {
    const script: Instruction[] = [];
    const fill = (value: Value): Value =>
      this.prepared(
        filledIn(value, (name) => values[inputs.indexOf(name)]),
        script,
      );
    for (const [at, call] of calls.entries()) {
      const isLast = at === calls.length - 1;
      const isRead = isLast && keyword === 'Then' && checks.length === 0;
      const ref = call.binds ?? (isLast && !isRead ? UNREAD : undefined);
      if (this.listens && call === calls.find(runsCode)) script.push(['listen']);
      const plain = instructionOf(call, fill);
      script.push(ref === undefined ? plain : ['keep', ref, plain]);
      if (isRead && ref !== undefined) script.push(['value', { ref }]);
    }
    return script[0] && script.length === 1 ? script[0] : ['sequence', script];
  }

  /** Adds to the script what must be worked out before the value is passed: each object in it, and each length. */
  private prepared(value: Value, script: Instruction[]): Value {
    const kept = (instruction: Instruction): Value => {
      const ref = `${UNREAD}${++this.spareNames}`;
      script.push(['keep', ref, instruction]);
      return { ref };
    };
    if (is('ref', value))
      return value.ref.endsWith(LENGTH) ? kept(['length', nameIn(value.ref)]) : value;
    const whole = mapParts(value, (part) => this.prepared(part, script));
    return is('instance', whole) ? kept(['apply', whole.instance[0], partsOf(whole)]) : whole;
  }
}

function instructionOf(call: Call, fill: (value: Value) => Value): Instruction {
  switch (call.kind) {
    case 'function':
      return ['apply', call.name, call.args.map(fill)];
    case 'kept':
      return ['invoke', call.name, call.args.map(fill)];
    case 'member':
      return call.args
        ? ['call', call.object, call.name, call.args.map(fill)]
        : ['get', call.object, call.name];
    case 'assignment':
      return ['set', call.object, call.name, fill(call.args[0] ?? null)];
    case 'constant':
      return ['constant', call.name, call.className ?? null];
    case 'name':
      return ['value', fill({ ref: call.name })];
    case 'printed':
      return ['printed'];
  }
}
