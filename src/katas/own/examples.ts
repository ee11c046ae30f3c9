import type { Step } from '../../model/scenario';
import type { Value } from '../../model/value';
import { findSources, holdsScenarios, loadScenarios } from '../../scenarios/load';
import { once, remember } from '../../support/collections';
import { isFolder } from '../../support/files';
import { ownFiles } from '../../support/folders';
import { safely } from '../../support/safely';
import { EXPECTED, type OwnStep } from './definition/steps';
import { conformingTo } from './values/conform';
import { readCell } from './values/read';

/** The values that these steps give to one parameter of a wording. */
export function valuesWritten(
  steps: readonly Step[],
  { wording, parameters }: OwnStep,
  parameter: string,
): Value[] {
  return steps.flatMap(({ text, table, docString }): Value[] => {
    const all = safely(() => {
      const values = wording.valuesIn(text)?.map(readCell);
      return values && [...values, table?.map((row) => row.map(readCell)) ?? docString];
    });
    const value = all?.[parameters.indexOf(parameter)];
    return value === undefined ? [] : [value];
  });
}

export type Conform = (step: OwnStep, answer: Value) => Value;

/** Puts a step's answers in the form that the scenarios in this folder expect of it. */
export function conformingToFeatures(folder: string): Conform {
  const steps = once(() => {
    const hasAny = isFolder(folder) && ownFiles(folder).some(({ file }) => holdsScenarios(file));
    return loadScenarios(hasAny ? findSources([folder]) : [], {}).flatMap((one) => one.steps);
  });
  const byStep = new Map<OwnStep, (answer: Value) => Value>();
  return (step, answer) =>
    remember(byStep, step, () => conformingTo(valuesWritten(steps(), step, EXPECTED)))(answer);
}
