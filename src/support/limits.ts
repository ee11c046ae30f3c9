export const MEGABYTE = 1024 * 1024;

/** Input past one of these is refused. docs/limits.md lists them for users. */
export const LIMITS = {
  fileBytes: 10 * MEGABYTE,
  submissionFiles: 5_000,
  submissionBytes: 100 * MEGABYTE,
  packageFiles: 20_000,
  archivesDeep: 3,
  classFiles: 100_000,
  classBytes: 1_000 * MEGABYTE,
  scenarios: 50_000,
  scenariosOfStudent: 2_000,
  callsInScenario: 5_000,
  callsOfStudent: 200_000,
  moves: 1_000,
  /** Every language's whole numbers reach this far. */
  wholeNumber: 2 ** 31 - 1,
  stepsInScenario: 1_000,
  stepCharacters: 10_000,
  /** What is typed into a program, what it prints, and each file of a scenario. The runners have it too. */
  programBytes: MEGABYTE,
  typedLines: 50_000,
  kataFileBytes: 100 * 1024,
  kataFileDepth: 10,
  wordings: 200,
  mistakes: 50,
  expandedFeatureBytes: 20 * MEGABYTE,
};
