import { existsSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import type { Files } from '../../../languages/skeleton/surface';
import type { Scenario } from '../../../model/scenario';
import { withoutHidden } from '../../../scenarios/hidden';
import { isFeatureFile } from '../../../scenarios/load';
import { isInputFile } from '../../../scenarios/pairs';
import { isFolder, readText } from '../../../support/files';
import { ownFiles } from '../../../support/folders';
import { KATA_FILE_NAME } from '../../kata';
import type { OwnKata } from '..';
import type { OwnStep } from '../definition/steps';
import type { OwnDriver } from '../driver';
import { SOLUTION_RUNS_FILE } from '../program/solution-runs';
import { dataForStudents } from './withheld';

const RULES_FILE = 'RULES.md';

/** The kata as students get it: no solution, no check, no mistake, no hidden scenario, and no comment that might tell of them. */
export function copyForStudents(kata: OwnKata, needingChecks: readonly Scenario[]): Files {
  const { files } = kata;
  const folder = path.join(files.root ?? '', files.features);
  const features = (isFolder(folder) ? ownFiles(folder) : []).flatMap(
    ({ file, location }): Files => {
      const lines = needingChecks.flatMap((one) =>
        path.resolve(files.root ?? '', one.file) === path.resolve(location) ? one.line : [],
      );
      const text = isFeatureFile(file) ? withoutHidden(readText(location), lines) : undefined;
      return text === undefined ? [] : [[path.join(files.features, file), text]];
    },
  );
  return [[KATA_FILE_NAME, stringify(dataForStudents(kata), { lineWidth: 0 })], ...features];
}

/** The open .in and .out files, and how the solution plays the open runs, which gives the same verdicts at home. */
export async function casesForStudents(
  { solutionRuns }: OwnKata,
  open: readonly (readonly [Scenario, OwnDriver | undefined])[],
): Promise<Files> {
  const histories = open.flatMap(
    ([, driver]) => driver?.program.runs.map(({ history }) => history) ?? [],
  );
  const pairs = open.flatMap(([{ file, steps }]): Files => {
    if (!isInputFile(file)) return [];
    const [typed = '', printed = ''] = steps.map(({ docString }) =>
      docString === undefined ? '' : `${docString}\n`,
    );
    return [
      [file, typed],
      [file.replace(/\.in$/i, '.out'), printed],
    ];
  });
  return histories.length > 0
    ? [...pairs, [SOLUTION_RUNS_FILE, await solutionRuns.stored(histories)]]
    : [];
}

export function rulesOf({ files }: OwnKata): Files {
  const location = path.join(files.root ?? '', RULES_FILE);
  return existsSync(location) ? [[RULES_FILE, readText(location)]] : [];
}

/** Step definitions that only an editor reads. */
export function completionOf({ steps }: OwnKata, withheld: readonly OwnStep[]): string {
  const open = steps?.all.filter(
    ({ pattern }) => !withheld.some(({ wording }) => wording.text === pattern),
  );
  const lines = (open ?? []).map(
    ({ keyword, expression }) => `${keyword}(${JSON.stringify(expression)}, () => {});`,
  );
  const type = `defineParameterType({ name: '${steps?.parameterType.name}', regexp: /.+/ });`;
  return [type, '', ...lines, ''].join('\n');
}
