import fc from 'fast-check';
import { LANGUAGES } from '../../../languages';
import type { Files } from '../../../languages/skeleton/surface';
import type { Scenario } from '../../../model/scenario';
import type { Value } from '../../../model/value';
import { distinctBy } from '../../../support/collections';
import { InputError } from '../../../support/errors';
import type { OwnKata } from '..';
import { EXPECTED } from '../definition/step-reader';
import type { OwnStep } from '../definition/steps';
import { valuesWritten } from '../examples';
import { asInSolution } from './as-in-solution';
import { surfaceOf } from './surface';

const EXAMPLES_OF_A_RANGE = 20;

/** What the solution has answered to each step, by the step's index. */
export type SolutionAnswers = ReadonlyMap<number, readonly Value[]>;

/** Made from the calls. Its types must hold every value that marking will meet, so the hidden scenarios count too. */
export function skeletonOf(
  kata: OwnKata,
  language: string,
  scenarios: readonly Scenario[],
  answers: SolutionAnswers,
): Files {
  const { definition, ranges } = kata;
  const steps = scenarios.flatMap((one) => one.steps);
  const examplesOf = (step: OwnStep, parameter: string): Value[] => {
    const range = ranges.needsChecks(parameter) ? undefined : ranges.byName.get(parameter);
    return [
      ...valuesWritten(steps, step, parameter, definition.objects),
      ...(range ? fc.sample(range.values, { seed: 0, numRuns: EXAMPLES_OF_A_RANGE }) : []),
      ...((parameter === EXPECTED && answers.get(step.index)) || []),
    ];
  };
  const { skeleton, programSkeleton, title } = LANGUAGES.find((one) => one.name === language) ?? {};
  const hasCalls = definition.steps.some(({ calls }) => calls.length > 0);
  if (hasCalls && !skeleton)
    throw new InputError(
      `${title} is only for whole programs, and this kata calls functions. Choose another language.`,
    );
  const ofCalls = hasCalls
    ? (skeleton?.(asInSolution(surfaceOf(definition, examplesOf), kata)) ?? [])
    : [];
  const ofPrograms = definition.programs.names.flatMap(
    (program) => programSkeleton?.(program) ?? [],
  );
  return distinctBy([...ofCalls, ...ofPrograms], ([file]) => file);
}
