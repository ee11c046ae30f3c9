import path from 'node:path';
import { isLibrary } from '../../submissions/libraries';
import type { Hosting } from '../../submissions/open';
import { once } from '../../support/collections';
import { InputError } from '../../support/errors';
import { isFolder, isInside } from '../../support/files';
import { oneLine } from '../../support/text';
import type { Gameplay } from '../gameplay';
import { KATA_FILE_NAME, type Kata } from '../kata';
import { withMistakes } from '../mistake';
import { bothGameplays } from './both-gameplays';
import { readDefinition, type Definition } from './definition';
import type { KataFile } from './definition/kata-file';
import { refuseLacking } from './definition/lacking';
import { publicMembersOf } from './definition/public-members';
import { digestOf } from './digest';
import { OwnDriver } from './driver';
import { conformingToFeatures } from './examples';
import { gameplayOf } from './gameplay';
import { readMistakes } from './mistakes';
import { mutantsOf } from './mutants';
import { answered } from './program/answer';
import { programGameplayOf } from './program/hunt/gameplay';
import { SOLUTION_RUNS_FILE, SolutionRuns } from './program/solution-runs';
import { readSolution, Solution, type Change } from './solution';
import { stepDefinitionsOf } from './step-definitions';

const FOLDERS = { solution: 'solution', features: 'features', starters: 'starters' };

export interface OwnKata extends Kata<OwnDriver, Change | undefined> {
  readonly definition: Definition;
  readonly solutionRuns: SolutionRuns;
}

/** The kata in a folder with a kata.yaml. `hosting` is how its solution is started. */
export async function loadOwnKata(root: string, hosting: Hosting): Promise<OwnKata> {
  const name = oneLine(path.basename(path.resolve(root)));
  const written = readDefinition(path.join(root, KATA_FILE_NAME));
  const { file } = written;
  const libraries = librariesOf(file, root);
  const folder = path.join(root, FOLDERS.solution);
  const files = isFolder(folder) ? await readSolution(folder) : undefined;
  const sources = files?.sources ?? [];
  refuseLacking(written, sources);
  const signature = {
    ...written.signature,
    publicMembers: publicMembersOf(written, sources),
    fileNames: [name, ...sources.map(({ stem }) => stem)],
  };
  const definition = { ...written, signature };
  const solution =
    files &&
    new Solution(files, definition, {
      ...hosting,
      libraries: [...libraries, ...(hosting.libraries ?? [])],
    });
  const solutionRuns = solution
    ? new SolutionRuns(() => solution.open())
    : SolutionRuns.storedAt(path.join(root, SOLUTION_RUNS_FILE));
  const knowledge = {
    conform: conformingToFeatures(path.join(root, FOLDERS.features)),
    solutionRuns,
    sourceNames: sources.map(({ stem }) => stem),
  };
  const [program] = definition.programs.names;
  return {
    definition,
    solutionRuns,
    name,
    files: { ...FOLDERS, root },
    houseRules: {},
    handedIn: { signature },
    libraries,
    open(_rules, chosen, seed) {
      if (solution) return solution.open(withMistakes(undefined, chosen), seed);
      throw new InputError(
        `This needs the kata's solution, and there is no ${folder}. With a handout, use "kataref run ${root} --impl YOUR_CODE" and "kataref steps ${root}".`,
      );
    },
    mistakes: files ? readMistakes(file, files) : [],
    drive: (session, isGame, ahead) => new OwnDriver(definition, session, isGame, knowledge, ahead),
    answer:
      program === undefined ? undefined : (scenario) => answered(scenario, program, solutionRuns),
    close: () => solutionRuns.close(),
    gameplay: gameplayFor(definition, solutionRuns),
    steps: stepDefinitionsOf(definition),
    reference: {
      isWithheld: !solution,
      secrets: solution ? [folder] : [],
      // Wrong solutions in somebody's own text cannot be combined.
      mistakesAtOnce: 1,
      digest: once(() => digestOf(root, partsOf(file.data))),
      mutants: () => mutantsOf(sources, program !== undefined),
      unproved: solution && {
        folder,
        openAsCode: () => solution.open({ path: folder }),
        isolate: () => void (solution.needsScenariosAlone = true),
      },
    },
  };
}

function gameplayFor(definition: Definition, solutionRuns: SolutionRuns): Gameplay<OwnDriver> {
  const { programs, steps } = definition;
  if (programs.names.length === 0) return gameplayOf(definition);
  const ofRuns = programGameplayOf(definition, programs, solutionRuns);
  return steps.some(({ calls }) => calls.length > 0)
    ? bothGameplays(gameplayOf(definition), ofRuns)
    : ofRuns;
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
