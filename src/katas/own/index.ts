import { statSync } from 'node:fs';
import path from 'node:path';
import { sourceAt } from '../../languages';
import type { SourceFile } from '../../languages/source/source-file';
import { HANDED_OUT_FILE, readHandedOut } from '../../scenarios/handed-out-list';
import { isLibrary } from '../../submissions/libraries';
import type { Hosting } from '../../submissions/open';
import { once } from '../../support/collections';
import { InputError } from '../../support/errors';
import { isFolder, isInside } from '../../support/files';
import { ownFiles, type Entry } from '../../support/folders';
import { LIMITS, MEGABYTE } from '../../support/limits';
import { oneLine } from '../../support/text';
import type { Gameplay } from '../gameplay';
import { KATA_FILE_NAME, type Kata } from '../kata';
import { withMistakes } from '../mistake';
import { bothGameplays } from './both-gameplays';
import type { Checks } from './checks/checks';
import { checksOf } from './checks/checks-file';
import { readDefinition, type Definition } from './definition';
import type { KataFile } from './definition/kata-file';
import { refuseLacking } from './definition/lacking';
import { publicMembersOf } from './definition/public-members';
import { digestOf } from './digest';
import { OwnDriver } from './driver';
import { Examples } from './examples';
import { gameplayOf, type HuntTerms } from './gameplay';
import { fillRanges } from './hunt/ranges/made';
import { readRanges, type Ranges } from './hunt/ranges/reader';
import { readMistakes } from './mistakes';
import { mutantsOf } from './mutants';
import { answered } from './program/answer';
import { programGameplayOf } from './program/hunt/gameplay';
import { SOLUTION_RUNS_FILE, SolutionRuns } from './program/solution-runs';
import { readSolution, Solution, type Change } from './solution';
import { stepDefinitionsOf } from './step-definitions';

const FOLDERS = { solution: 'solution', features: 'features', starters: 'starters' };

/** What is in this folder is put beside all code. */
export const GIVEN_FOLDER = 'files';

/** The words by which code in any of our languages gets random numbers. */
const CHANCE = /^(random|(Secure|ThreadLocal|Splittable)?Random|randomInt|shuffle|s?rand|secrets)$/;

export interface OwnKata extends Kata<OwnDriver, Change | undefined> {
  readonly definition: Definition;
  readonly solutionRuns: SolutionRuns;
  readonly ranges: Ranges;
  /** The solution's. A handout has none. */
  readonly sources: readonly SourceFile[];
}

/** The kata in a folder with a kata.yaml. `hosting` is how its solution is started. */
export async function loadOwnKata(root: string, hosting: Hosting): Promise<OwnKata> {
  const name = oneLine(path.basename(path.resolve(root)));
  const folder = path.join(root, FOLDERS.solution);
  const files = isFolder(folder) ? await readSolution(folder) : undefined;
  const sources = files?.sources ?? [];
  const written = readDefinition(path.join(root, KATA_FILE_NAME), functionsIn(sources));
  const { file } = written;
  const libraries = librariesOf(file, root);
  const givenFiles = givenFilesIn(path.join(root, GIVEN_FOLDER));
  refuseLacking(
    written,
    sources.length > 0
      ? [...sources, ...givenFiles.map(sourceAt).filter(({ language }) => language)]
      : [],
  );
  const signature = {
    ...written.signature,
    publicMembers: publicMembersOf(written, sources),
    fileNames: [name, ...sources.map(({ stem }) => stem)],
  };
  const definition = { ...written, signature };
  const ownHosting = {
    ...hosting,
    givenFiles,
    libraries: [...libraries, ...(hosting.libraries ?? [])],
  };
  const solution = files && new Solution(files, definition, ownHosting);
  const examples = new Examples(path.join(root, FOLDERS.features), definition);
  // A program's runs are too slow to search for its boundaries, but most of those are numbers in its text.
  const ranges = readRanges(
    definition,
    examples.givenTo,
    definition.programs.names.length > 0 ? numbersIn(sources) : [],
  );
  const checks = await checksOf(root, definition, ranges, ownHosting);
  const drawsAtRandom = sources.some((source) =>
    [...source.words()].some((word) => CHANCE.test(word)),
  );
  const solutionRuns = solution
    ? new SolutionRuns(() => solution.open())
    : SolutionRuns.storedAt(path.join(root, SOLUTION_RUNS_FILE));
  const knowledge = {
    conform: examples.conform,
    checks,
    solutionRuns,
    sourceNames: sources.map(({ stem }) => stem),
  };
  const [program] = definition.programs.names;
  return {
    definition,
    solutionRuns,
    ranges,
    sources,
    name,
    files: { ...FOLDERS, root },
    houseRules: {},
    handedIn: { signature },
    libraries,
    givenFiles,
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
    close: async () => void (await Promise.all([solutionRuns.close(), checks?.close()])),
    gameplay: gameplayFor(definition, solutionRuns, {
      ranges,
      drawsAtRandom,
      prepare: () => fillRanges(ranges, checks),
    }),
    steps: stepDefinitionsOf(definition),
    reference: {
      isWithheld: !solution,
      handedOut: readHandedOut(path.join(root, HANDED_OUT_FILE)),
      secrets: [...(solution ? [folder] : []), ...(checks ? [checks.source.location] : [])],
      // Wrong solutions in somebody's own text cannot be combined.
      mistakesAtOnce: 1,
      digest: once(() => digestOf(root, partsOfKata(file.data, checks))),
      mutants: () => mutantsOf(sources, program !== undefined),
      unproved: solution && {
        folder,
        drawsAtRandom,
        openRewritten: (rewrite) => solution.openRewritten(rewrite),
        proveChecks: async () => checks?.prove(),
        openAsCode: () => solution.open({ path: folder }),
        isolate: () => void (solution.needsScenariosAlone = true),
      },
    },
  };
}

function gameplayFor(
  definition: Definition,
  solutionRuns: SolutionRuns,
  terms: HuntTerms,
): Gameplay<OwnDriver> {
  const { programs, steps } = definition;
  if (programs.names.length === 0) return gameplayOf(definition, terms);
  const ofRuns = programGameplayOf(definition, programs, solutionRuns, terms);
  return steps.some(({ calls }) => calls.length > 0)
    ? bothGameplays(gameplayOf(definition, terms), ofRuns)
    : ofRuns;
}

function functionsIn(sources: readonly SourceFile[]): string[] | undefined {
  const names = sources.flatMap(({ outline: { callables = [], declarations } }) => [
    ...callables.filter(({ kind }) => kind !== 'constructor'),
    ...declarations.filter(({ kind }) => kind === 'other'),
  ]);
  return names.length > 0 ? names.map(({ name }) => name) : undefined;
}

/** But for 0, 1 and 2, which every program has. */
function numbersIn(sources: readonly SourceFile[]): number[] {
  const written = sources.flatMap(
    (source) => source.text().match(/(?<![\w.])\d+(\.\d+)?\b/g) ?? [],
  );
  return [...new Set(written.map(Number))].filter((number) => ![0, 1, 2].includes(number));
}

function givenFilesIn(folder: string): Entry[] {
  const files = isFolder(folder) ? ownFiles(folder) : [];
  const large = files.find(({ location }) => statSync(location).size > LIMITS.fileBytes);
  if (large)
    throw new InputError(
      `${large.location}: It is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB. Give the code a smaller file.`,
    );
  return files;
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
function partsOfKata({ mistakes, libraries }: KataFile['data'], checks?: Checks): string[] {
  const wrong = Object.values(mistakes ?? {}).flatMap(({ solution }) => solution ?? []);
  const { solution, features } = FOLDERS;
  return [
    KATA_FILE_NAME,
    solution,
    features,
    GIVEN_FOLDER,
    ...(checks ? [checks.source.file] : []),
    'mistakes',
    ...wrong,
    ...(libraries ?? []),
  ];
}
