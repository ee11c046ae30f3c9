import type { Step } from '../../model/scenario';
import type { Shapes, Value } from '../../model/value';
import { findSources, holdsScenarios, loadScenarios } from '../../scenarios/load';
import { once, remember } from '../../support/collections';
import { isFolder } from '../../support/files';
import { ownFiles } from '../../support/folders';
import { safely } from '../../support/safely';
import type { Definition } from './definition';
import { EXPECTED } from './definition/step-reader';
import type { OwnStep } from './definition/steps';
import { conformingTo } from './values/conform';
import { readCell } from './values/read';

/** The values that these steps give to one parameter of a wording. */
export function valuesWritten(
  steps: readonly Step[],
  { wording, parameters }: OwnStep,
  parameter: string,
  objects: Shapes,
): Value[] {
  const read = (text: string): Value => readCell(text, objects);
  return steps.flatMap(({ text, table, docString }): Value[] => {
    const all = safely(() => {
      const values = wording.valuesIn(text)?.map(read);
      return values && [...values, table?.map((row) => row.map(read)) ?? docString];
    });
    const value = all?.[parameters.indexOf(parameter)];
    return value === undefined ? [] : [value];
  });
}

export type Conform = (step: OwnStep, answer: Value) => Value;

/** The values in a kata's own scenarios. They are read only when they are needed. */
export class Examples {
  private readonly conformers = new Map<OwnStep, (answer: Value) => Value>();

  private readonly written = once(() => {
    const { folder } = this;
    const hasAny = isFolder(folder) && ownFiles(folder).some(({ file }) => holdsScenarios(file));
    return loadScenarios(hasAny ? findSources([folder]) : [], {}).flatMap((one) => one.steps);
  });

  constructor(
    private readonly folder: string,
    private readonly definition: Definition,
  ) {}

  /** Those that any wording gives to this `{name}`. */
  readonly givenTo = (name: string): Value[] =>
    this.definition.steps.flatMap((step) =>
      step.inputs.includes(name) ? this.of(step, name) : [],
    );

  /** Puts a step's answer in the form that the scenarios expect of it. */
  readonly conform: Conform = (step, answer) =>
    remember(this.conformers, step, () =>
      conformingTo(this.of(step, EXPECTED), this.definition.objects),
    )(answer);

  private of(step: OwnStep, parameter: string): Value[] {
    return valuesWritten(this.written(), step, parameter, this.definition.objects);
  }
}
