import type { Dialect } from '../../../model/dialect';
import type { Value } from '../../../model/value';
import { repeat } from '../../../support/collections';
import { shorten } from '../../../support/text';
import { filledIn, runsCode, type Call } from '../definition/call';
import { isClassName } from '../definition/step-reader';
import type { OwnStep } from '../definition/steps';
import { writeIn } from '../values/write';

const LONGEST_CALL = 300;
const MOST_LINES = 25;

/** One call of a step, as the code's author would write it. */
export interface WrittenCall {
  /** With the name that keeps its result, if any. */
  readonly statement: string;
  readonly expression: string;
  /** It has brackets, so it "returns" a value. Anything else "is" one. */
  readonly isCalled: boolean;
  readonly runsCode: boolean;
}

export function writeCalls(
  step: OwnStep,
  values: readonly Value[],
  dialect: Dialect,
): WrittenCall[] {
  const write = (value: Value): string =>
    writeIn(
      dialect,
      filledIn(value, (name) => values[step.inputs.indexOf(name)]),
    );
  return step.calls.flatMap((call) => {
    const expression = shorten(expressionOf(call, write, dialect), LONGEST_CALL);
    const statement = call.binds === undefined ? expression : `${call.binds} = ${expression}`;
    return call.kind === 'printed'
      ? []
      : {
          statement,
          expression,
          runsCode: runsCode(call),
          isCalled: runsCode(call) && expression.endsWith(')'),
        };
  });
}

function expressionOf(call: Call, write: (value: Value) => string, dialect: Dialect): string {
  if (call.kind === 'printed') return '';
  if (call.kind === 'name') return write({ ref: call.name });
  const { name, isField } = dialect.spell(call.name);
  if (call.kind === 'constant') return [call.className, name].filter(Boolean).join('.');
  const list = `(${(call.args ?? []).map(write).join(', ')})`;
  switch (call.kind) {
    case 'kept':
      return `${call.name}${list}`;
    case 'function':
      return `${isClassName(call.name) ? dialect.makes : ''}${name}${list}`;
    case 'assignment':
      return `${call.object}.${call.name} = ${list.slice(1, -1)}`;
    case 'member':
      return `${call.object}.${name}${call.args?.length || !(isField ?? !call.args) ? list : ''}`;
  }
}

/** The name that stands for a step: that of the last thing which it calls. */
export function calledBy({ calls }: OwnStep): string | undefined {
  return calls.findLast(runsCode)?.name;
}

/** A statement that repeats is written once, and of very many only the first and the last are. */
export function listStatements(statements: readonly string[]): string {
  const lines = statements.flatMap((statement, at) => {
    if (statement === statements[at - 1]) return [];
    const end = statements.findIndex((other, later) => later > at && other !== statement);
    const times = (end < 0 ? statements.length : end) - at;
    return times > 2 ? `${statement}    (${times} times)` : repeat(statement, times);
  });
  const skipped = lines.length - MOST_LINES;
  return (skipped > 1 ? lines.toSpliced(5, skipped, `… ${skipped} more lines`) : lines).join('\n');
}
