import { DataTable } from '@cucumber/cucumber';
import type { Kata, StepDefinition, StepDefinitions } from '../../katas/kata';
import { buildDefinitions, type CucumberStep } from './internals';
import type { KataWorld } from './world';

/** Makes Cucumber's step definitions for a kata that brings its own. */
export function defineSteps(
  kata: Kata,
  { parameterType, all }: StepDefinitions,
): readonly CucumberStep[] {
  return buildDefinitions((cucumber) => {
    const { name, pattern: regexp, read: transformer } = parameterType;
    cucumber.defineParameterType({ name, regexp, transformer, useForSnippets: false });
    for (const step of all) {
      const wrapperOptions = {
        shownAs: step.pattern,
        takesEitherAttachment: step.takesAttachment,
        isTaken: step.isTaken,
        isForInstructor: step.isForInstructor,
      };
      cucumber[step.keyword](step.expression, { wrapperOptions }, codeOf(step, kata));
    }
  });
}

function codeOf(step: StepDefinition, kata: Kata) {
  function code(this: KataWorld, ...args: unknown[]): unknown {
    const attached = step.takesAttachment
      ? (args[step.valueCount] as DataTable | string)
      : undefined;
    const attachment = attached instanceof DataTable ? attached.raw() : attached;
    return step.perform(this.driver(kata), args.slice(0, step.valueCount), attachment);
  }
  // Cucumber counts a function's parameters.
  return Object.defineProperty(code, 'length', {
    value: step.valueCount + Number(step.takesAttachment),
  });
}
