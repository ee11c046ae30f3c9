import type { CheckedMistake, CheckResult } from '../../commands/check';
import { describePlace, type Place } from '../../model/pointer';
import { placeOf } from '../../model/scenario';
import { groupBy } from '../../support/collections';
import { count, indent, oneLine, printable } from '../../support/text';
import { blocksOf } from '../blocks';
import { titleOf } from '../summary';
import { colours } from './colours';
import { renderProblems } from './run';

export function renderCheck({ scenarios, mistakes, note, unreached = [] }: CheckResult): string {
  const notes = scenarios
    .filter((scenario) => scenario.notes.length > 0)
    .map(
      (scenario) =>
        `${colours.yellow(`! ${titleOf(scenario)}`)}\n${indent(printable(scenario.notes.join('\n')))}`,
    );
  const caught = mistakes.filter((mistake) => mistake.caught);
  const missed = [
    ...groupBy(
      mistakes.filter((mistake) => !mistake.caught),
      ({ hint }) => hint,
    ),
  ].map(
    ([hint, group]) =>
      `${group.map(renderMissed).join('\n')}\n${indent(colours.dim(`Hint: ${hint}`))}`,
  );
  const right = scenarios.filter(({ verdict }) => verdict === 'passed').length;
  const wrong = scenarios.filter(({ isWrong }) => isWrong).length;
  const invalid = scenarios.length - right - wrong;
  return [
    ...renderProblems(blocksOf({ scenarios })),
    ...(caught.length > 0
      ? [`Your scenarios catch code that:\n${indent(caught.map(renderCaught).join('\n'))}`]
      : []),
    ...(missed.length > 0 ? [`They miss code that:\n${indent(missed.join('\n'))}`] : []),
    ...notes,
    ...(unreached.length > 0 ? [describeUnreached(unreached)] : []),
    ...(note === undefined ? [] : [oneLine(note)]),
    `${count(scenarios.length, 'scenario')}: ${right} right, ${wrong} wrong${invalid > 0 ? `, ${invalid} invalid` : ''}. ` +
      `The right ones catch ${caught.length} of ${mistakes.length} known mistakes.`,
  ].join('\n\n');
}

function describeUnreached(places: readonly Place[]): string {
  const listed = oneLine(places.map(describePlace).join(', '));
  return `The hunt never reaches these lines of the solution: ${listed}.\nIf they are a part of the assignment, widen a range, or write a scenario that leads near them.`;
}

function renderMissed({ name, scenario }: CheckedMistake): string {
  return [`✗ ${name}`, ...(scenario ? [indent(printable(scenario))] : [])].join('\n');
}

function renderCaught({ name, caughtBy }: CheckedMistake): string {
  return `✓ ${name}${caughtBy ? colours.dim(`  (${oneLine(placeOf(caughtBy))})`) : ''}`;
}
