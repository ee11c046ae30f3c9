import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { KATAS } from '../../katas/built-in';
import { ownScenarios } from '../../katas/kata-files';
import { placeOf, type Scenario, type WrittenScenario } from '../../model/scenario';
import { writeFeature } from '../../scenarios/write-gherkin';
import { isFolder } from '../../support/files';
import { PACKAGE_ROOT } from '../../support/package';

const GENERATED = '.generated/scenarios.feature';

/**
 * The paths for stock `cucumber-js`: the features, and one more that is written here. It holds
 * each line of the scenario files, and a failing scenario for whatever cannot be read.
 */
export function prepareFeatures(commandLine: readonly string[]): string[] {
  // Cucumber would add our paths to those on its command line, not replace them.
  if (commandLine.some((word) => /\.feature(:\d+)*$/.test(word) || isFolder(word))) return [];
  const scenarios = KATAS.flatMap((kata) =>
    ownScenarios(kata)
      .filter((scenario) => scenario.isLine ?? scenario.problem)
      .map((scenario) => toWritten(scenario, kata.name)),
  );
  const file = path.join(PACKAGE_ROOT, GENERATED);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, writeFeature('Scenario files', scenarios));
  return ['features', GENERATED];
}

function toWritten(scenario: Scenario, kata: string): WrittenScenario {
  const { name, problem, tags, steps } = scenario;
  return {
    name: `${placeOf(scenario)} ${name}`,
    tags: [`@${kata}`, ...tags],
    steps:
      problem === undefined
        ? steps
        : [{ keyword: 'Then', text: 'it can be read:', docString: problem }],
  };
}
