import { Hunter } from '../diagnose/hunt/hunter';
import { remarksOnRules } from '../judge/other-rules';
import type { Referee } from '../judge/referee';
import { resultOf, type ScenarioResult } from '../judge/result';
import { firstScenarios, limitOnCalls } from '../judge/selection/allowance';
import { REFERENCE_ONLY_TAG } from '../judge/selection/lint';
import { Selection } from '../judge/selection/selection';
import { explainWrong, validate } from '../judge/validate';
import type { RecordedScenario } from '../judge/vocabulary';
import type { Place } from '../model/pointer';
import { keyOf, placeOf, type Scenario } from '../model/scenario';
import { mistakesCaughtBy, type MistakeResult } from '../proof/catching';
import { knownMistakesOf } from '../proof/known-mistakes';
import { proveMistakes } from '../proof/mistakes';
import { proveSolution } from '../proof/solution';
import { eachScenario, findSources, scenarioFilesAmong, type Reading } from '../scenarios/load';
import { CacheEntry } from '../support/cache';
import { itemAt, remember } from '../support/collections';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { ownFiles } from '../support/folders';
import { count } from '../support/text';

export interface CheckedScenario extends ScenarioResult {
  /** It can be read, and the reference fails it. */
  readonly isWrong: boolean;
  /** Ways in which it is right but wasteful. */
  readonly notes: string[];
}

export interface CheckResult {
  readonly scenarios: CheckedScenario[];
  readonly mistakes: CheckedMistake[];
  /** Where the scenarios end that count for a mark, if there are more. */
  readonly note?: string;
  /** In the proof of a kata: the lines of its solution that the hunt never runs. */
  readonly unreached?: readonly Place[];
}

export interface CheckedMistake extends Omit<MistakeResult, 'by'> {
  readonly caughtBy?: Pick<Scenario, 'file' | 'line' | 'name'>;
}

/** Judges the scenarios themselves, or with no paths the bundled suite as other code meets it. */
export async function check(
  referee: Referee,
  paths: readonly string[],
  { isMarking = false, tags }: { isMarking?: boolean; tags?: string } = {},
): Promise<CheckResult> {
  await proveSolution(referee, { isForAuthor: paths.length === 0 });
  const selection = new Selection([referee], {
    tags,
    isForOthersCode: paths.length === 0 || isMarking,
    isGraded: true,
  });
  const { reading } = selection;
  const { scenarios: given, note } = isMarking
    ? firstScenarios(
        eachScenario(
          findSources(
            paths.filter((given) => hasScenarios(given, reading)),
            '.',
            reading,
          ),
          reading,
        ),
      )
    : { scenarios: selection.read(paths) };
  const planned =
    paths.length === 0
      ? await selection.bundled(referee)
      : selection.theirOwn(given, (file) => file);
  selection.refuseUnknownTags();
  if (planned.length === 0 && !isMarking)
    throw new InputError(
      `Nothing to check: there are no scenarios ${paths.length === 0 ? `in the kata's ${referee.kata.files.features} folder` : 'but those of the handout'}. Write one.`,
    );
  const scenarios: CheckedScenario[] = [];
  const right = new Map<string, RecordedScenario & { scenario: Scenario }>();
  const firstOfKind = new Map<string, Scenario>();
  const validations = await validate(planned, referee);
  const remarks = await remarksOnRules(
    planned.filter((one) => validations.get(one)?.verdict === 'failed'),
    referee,
  );
  const limited = limitOnCalls();
  for (const [scenario, whole] of validations) {
    const validation = isMarking ? limited(whole) : whole;
    const recorded = validation.verdict === 'passed' ? validation.recorded : undefined;
    const notes = recorded ? await notesOn(scenario, recorded, firstOfKind, referee) : [];
    const isWrong = validation.verdict === 'failed';
    const judgement = isWrong
      ? {
          verdict: 'invalid' as const,
          message:
            `${await explainWrong(validation, referee)}\n\n${remarks.get(scenario) ?? ''}`.trimEnd(),
        }
      : validation;
    scenarios.push({ ...resultOf(scenario, referee.kata, judgement), isWrong, notes });
    // As in a class, where they are not run.
    if (recorded && !scenario.tags.includes(REFERENCE_ONLY_TAG))
      remember(right, keyOf(scenario), () => ({ ...recorded, scenario }));
  }
  const catchers = [...right.values()].map(({ scenario: { file, line, name } }) => ({
    file,
    line,
    name,
  }));
  const graded = await grade(right, referee, paths.length === 0, tags);
  return {
    scenarios,
    note,
    unreached:
      paths.length === 0 && referee.kata.reference.unproved
        ? await new Hunter(referee).unreached()
        : undefined,
    mistakes: graded.map(({ by, ...mistake }) => ({ ...mistake, caughtBy: catchers[by ?? NaN] })),
  };
}

function hasScenarios(given: string, reading: Reading): boolean {
  return !isFolder(given) || scenarioFilesAmong(ownFiles(given), reading).length > 0;
}

/** Each mistake of somebody's solution is a process, so what they show is kept between commands. */
async function grade(
  suite: ReadonlyMap<string, RecordedScenario>,
  referee: Referee,
  isBundled: boolean,
  tags: string | undefined,
): Promise<MistakeResult[]> {
  const { reference } = referee.kata;
  const key = ['caught', reference.digest(), referee.rules, isBundled, tags, ...suite.keys()];
  const entry = new CacheEntry<MistakeResult[]>(key);
  const known = entry.read();
  if (known) return known;
  const mistakes = await knownMistakesOf(referee, tags);
  const results = itemAt(await mistakesCaughtBy([[...suite.values()]], mistakes, referee), 0);
  const needsProof = isBundled && reference.unproved;
  return entry.keep(needsProof ? await proveMistakes(results, mistakes, referee) : results);
}

async function notesOn(
  scenario: Scenario,
  { moves = [] }: RecordedScenario,
  firstOfKind: Map<string, Scenario>,
  { kata, games }: Referee,
): Promise<string[]> {
  const notes: string[] = [];
  let key = keyOf(scenario);
  if (scenario.isLine) {
    // A line stops at the first move that is refused.
    const refused = itemAt(await games.of([moves]), 0).expected.findIndex((seen) =>
      kata.gameplay.isRefusal?.(seen),
    );
    const played = refused < 0 ? moves.length : refused;
    key = JSON.stringify(moves.slice(0, played));
    if (played < moves.length)
      notes.push(
        `Move ${played} is refused, so the ${count(moves.length - played, 'move')} after it will never be played.`,
      );
  }
  const original = firstOfKind.get(key);
  if (original) notes.push(`It repeats ${placeOf(original)}.`);
  else firstOfKind.set(key, scenario);
  return notes;
}
