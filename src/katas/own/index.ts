import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Hosting } from '../../hosts/open';
import { InputError } from '../../support/errors';
import { isFolder } from '../../support/files';
import { ownFiles } from '../../support/folders';
import { oneLine } from '../../support/text';
import { KATA_FILE_NAME, type Kata } from '../kata';
import { withMistakes } from '../mistake';
import { readDefinition, type Definition } from './definition';
import { refuseLacking } from './definition/lacking';
import { OwnDriver } from './driver';
import { gameplayOf } from './gameplay';
import { readMistakes } from './mistakes';
import { mutantsOf } from './mutants';
import { Solution, type Change } from './solution';
import { stepDefinitionsOf } from './step-definitions';

const FOLDERS = { solution: 'solution', features: 'features', starters: 'starters' };

export interface OwnKata extends Kata<OwnDriver, Change | undefined> {
  readonly definition: Definition;
}

/** The kata in a folder with a kata.yaml. `hosting` is how its solution is started. */
export function loadOwnKata(root: string, hosting: Hosting): OwnKata {
  const definition = readDefinition(path.join(root, KATA_FILE_NAME));
  const { file, signature } = definition;
  const folder = path.join(root, FOLDERS.solution);
  const solution = isFolder(folder) ? new Solution(folder, definition, hosting) : undefined;
  refuseLacking(definition, solution?.sources ?? []);
  const mistakes = solution ? readMistakes(file, solution) : [];
  return {
    definition,
    name: oneLine(path.basename(path.resolve(root))),
    files: { ...FOLDERS, root },
    houseRules: {},
    handedIn: { signature },
    open(_rules, chosen) {
      if (solution) return solution.open(withMistakes(undefined, chosen));
      throw new InputError(
        `This needs the kata's solution, and there is no ${folder}. With a handout, use "kataref run ${root} --impl YOUR_CODE" and "kataref steps ${root}".`,
      );
    },
    mistakes,
    drive: (session, isGame) => new OwnDriver(definition, session, isGame),
    gameplay: gameplayOf(definition),
    steps: stepDefinitionsOf(definition),
    isHandout: !solution,
    solution: solution && {
      folder,
      digest: digestOf(root, file.data.mistakes ?? {}),
      openAsCode: () => solution.open({ path: folder }),
      mutants: () => mutantsOf(solution.sources),
    },
  };
}

/** Of all that sways a verdict, wherever the folder lies. */
function digestOf(root: string, mistakes: Record<string, { solution?: string }>): string {
  const wrong = Object.values(mistakes).flatMap(({ solution }) => solution ?? []);
  const parts = [KATA_FILE_NAME, FOLDERS.solution, FOLDERS.features, 'mistakes', ...wrong];
  const hash = createHash('sha256');
  for (const part of parts) {
    const location = path.join(root, part);
    const files = isFolder(location)
      ? ownFiles(location)
      : existsSync(location)
        ? [{ file: '', location }]
        : [];
    for (const one of files)
      hash.update(`\0${part}\0${one.file}\0`).update(readFileSync(one.location));
  }
  return hash.digest('hex');
}
