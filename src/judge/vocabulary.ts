import type { Kata } from '../katas/kata';
import type { Step } from '../scenarios/scenario';
import { groupBy, remember } from '../support/collections';
import { nearest } from '../support/text';
import { bundledScenarios } from './bundled';
import type { Glue, Wording } from './glue';

const EXAMPLES_COMPARED = 12;
const SUGGESTIONS = 3;

const examplesByKata = new Map<Kata, Map<Wording, Step[]>>();

/** Each wording of the kata, with the bundled steps that use it: examples that are always run. */
export function examplesOf(kata: Kata, glue: Glue): Map<Wording, Step[]> {
  return remember(examplesByKata, kata, () => {
    const steps = bundledScenarios(kata).flatMap((scenario) => scenario.steps);
    const uses = groupBy(steps, (step) => glue.wordingsFor(step.text)[0]);
    const wordings = glue.wordings.filter((wording) => wording.kata === kata.name);
    return new Map(
      wordings.map((wording) => {
        const distinct = groupBy(uses.get(wording) ?? [], (step) => step.text);
        return [wording, [...distinct.values()].map(([first]) => first)];
      }),
    );
  });
}

/** Examples of the wordings that are nearest to an undefined step. */
export function nearestSteps(text: string, katas: readonly Kata[], glue: Glue): Step[] {
  const examples = katas
    .flatMap((kata) => [...examplesOf(kata, glue).values()])
    .flatMap((steps) => steps.slice(0, EXAMPLES_COMPARED));
  const byText = groupBy(examples, (step) => step.text);
  const ranked = nearest(text, [...byText.keys()], 0.7).flatMap(
    (near) => byText.get(near)?.[0] ?? [],
  );
  const byWording = groupBy(ranked, (step) => glue.wordingsFor(step.text)[0]);
  return [...byWording.values()].slice(0, SUGGESTIONS).map(([best]) => best);
}
