import { groupBy, itemAt } from '../../../../support/collections';
import type { Json } from '../../../../support/json';
import { quote } from '../../../../support/text';
import type { Traits } from '../../../gameplay';
import type { OwnStep } from '../../definition/steps';
import type { Move } from '../../move';
import { conditionsOn } from '../../telling/facts';
import { namedValuesOf } from '../../telling/traits';
import { writeValue } from '../../values/write';
import { PlayedRun, WHOLE } from '../played-run';
import type { SeenRun } from './expectations';

const SHORT_OUTPUT = 50;

/** The kinds that a run is of, as plurals: one for each command that it uses. */
export function kindsOf(commands: readonly Move[], steps: readonly OwnStep[]): string[] {
  const used = commands
    .map(([index]) => itemAt(steps, index))
    .filter(({ keyword }) => keyword !== 'Given');
  return [...new Set(used.map(({ wording }) => `runs with ${quote(wording.withBlanks)}`))];
}

/** What can be said of the values that a run is given once, and of the solution's last line. */
export function traitsOfRun(
  commands: readonly Move[],
  output: Json | undefined,
  steps: readonly OwnStep[],
): Traits {
  const byName = groupBy(
    commands.flatMap((move) => namedValuesOf(move, steps)),
    ([name]) => name,
  );
  const given = [...byName.values()].flatMap((values) => (values.length === 1 ? values : []));
  const seen = output as SeenRun | undefined;
  const last =
    seen && new PlayedRun(seen.run, seen.transcript).answersIn(WHOLE).trim().split('\n').at(-1);
  const answers =
    last && last.length <= SHORT_OUTPUT ? [`it should print ${writeValue(last)}`] : [];
  return { at: 1, key: JSON.stringify(commands), ...conditionsOn(given), answers };
}
