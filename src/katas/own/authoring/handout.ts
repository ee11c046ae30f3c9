import { existsSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { LANGUAGES } from '../../../languages';
import type { Files } from '../../../languages/skeleton/surface';
import type { Scenario } from '../../../model/scenario';
import type { Value } from '../../../model/value';
import { isHidden, withoutHidden } from '../../../scenarios/hidden';
import { isFeatureFile } from '../../../scenarios/load';
import { isFolder, readText } from '../../../support/files';
import { ownFiles } from '../../../support/folders';
import { wordsOf } from '../../../support/spelling';
import { KATA_FILE_NAME } from '../../kata';
import type { OwnKata } from '..';
import { withBracketsOnPublic } from '../definition/public-members';
import type { OwnStep } from '../definition/steps';
import { valuesWritten } from '../examples';
import { readRanges } from '../hunt/ranges';
import { surfaceOf } from './surface';

const RULES_FILE = 'RULES.md';
const EXAMPLES_OF_A_RANGE = 20;

/** The kata as students get it: no solution, no mistake, no hidden scenario, and no comment that might tell of them. */
export function copyForStudents({ definition, files }: OwnKata): Files {
  const data = withBracketsOnPublic(definition);
  const folder = path.join(files.root ?? '', files.features);
  const features = (isFolder(folder) ? ownFiles(folder) : []).flatMap(
    ({ file, location }): Files => {
      const text = isFeatureFile(file) ? withoutHidden(readText(location)) : undefined;
      return text === undefined ? [] : [[path.join(files.features, file), text]];
    },
  );
  return [
    [KATA_FILE_NAME, stringify({ ...data, mistakes: undefined }, { lineWidth: 0 })],
    ...features,
  ];
}

/** Made from the calls, with types that suit the values in the open scenarios and the ranges. */
export function skeletonOf(
  { definition, name }: OwnKata,
  language: string,
  scenarios: readonly Scenario[],
): Files {
  const ranges = readRanges(definition);
  const steps = scenarios.flatMap((one) => (isHidden(one) ? [] : one.steps));
  const examplesOf = (step: OwnStep, parameter: string): Value[] => {
    const range = ranges.get(parameter);
    return [
      ...valuesWritten(steps, step, parameter),
      ...(range ? fc.sample(range, { seed: 0, numRuns: EXAMPLES_OF_A_RANGE }) : []),
    ];
  };
  const stem = wordsOf(name).replace(/^(?!\p{L})/u, 'kata ');
  return (
    LANGUAGES.find((one) => one.name === language)?.skeleton?.(
      surfaceOf(definition, examplesOf),
      stem,
    ) ?? []
  );
}

export function rulesOf({ files }: OwnKata): Files {
  const location = path.join(files.root ?? '', RULES_FILE);
  return existsSync(location) ? [[RULES_FILE, readText(location)]] : [];
}

/** Step definitions that only an editor reads. */
export function completionOf({ steps }: OwnKata): string {
  const lines = (steps?.all ?? []).map(
    ({ keyword, expression }) => `${keyword}(${JSON.stringify(expression)}, () => {});`,
  );
  const type = `defineParameterType({ name: '${steps?.parameterType.name}', regexp: /.+/ });`;
  return [type, '', ...lines, ''].join('\n');
}
