import path from 'node:path';
import { isLibrary } from '../../hosts/libraries';
import type { Hosting } from '../../hosts/open';
import { once } from '../../support/collections';
import { InputError } from '../../support/errors';
import { isFolder, isInside } from '../../support/files';
import { oneLine } from '../../support/text';
import { KATA_FILE_NAME, type Kata } from '../kata';
import { withMistakes } from '../mistake';
import { readDefinition, type Definition } from './definition';
import type { KataFile } from './definition/kata-file';
import { refuseLacking } from './definition/lacking';
import { digestOf } from './digest';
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
  const libraries = librariesOf(file, root);
  const solution = isFolder(folder)
    ? new Solution(folder, definition, {
        ...hosting,
        libraries: [...libraries, ...(hosting.libraries ?? [])],
      })
    : undefined;
  refuseLacking(definition, solution?.sources ?? []);
  const mistakes = solution ? readMistakes(file, solution) : [];
  return {
    definition,
    name: oneLine(path.basename(path.resolve(root))),
    files: { ...FOLDERS, root },
    houseRules: {},
    handedIn: { signature },
    libraries,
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
      digest: once(() => digestOf(root, partsOf(file.data))),
      openAsCode: () => solution.open({ path: folder }),
      mutants: () => mutantsOf(solution.sources),
    },
  };
}

/** They are handed out, so none may hold anything that is not. */
function librariesOf(file: KataFile, root: string): string[] {
  const withheld = [FOLDERS.solution, FOLDERS.features, 'mistakes'].map((name) =>
    path.join(root, name),
  );
  return (file.data.libraries ?? []).map((given, at) => {
    const location = path.join(root, given);
    if (
      !isInside(root, location) ||
      withheld.some((one) => isInside(one, location) || isInside(location, one))
    )
      file.refuse(
        ['libraries', at],
        "Keep a library in a place of its own inside the kata's folder, such as lib/.",
      );
    if (!isLibrary(location))
      file.refuse(['libraries', at], `There is no jar or folder ${location}.`);
    return location;
  });
}

/** All that sways a verdict. */
function partsOf({ mistakes, libraries }: KataFile['data']): string[] {
  const wrong = Object.values(mistakes ?? {}).flatMap(({ solution }) => solution ?? []);
  const { solution, features } = FOLDERS;
  return [KATA_FILE_NAME, solution, features, 'mistakes', ...wrong, ...(libraries ?? [])];
}
