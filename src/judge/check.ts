import { LocalHost } from '../hosts/local-host';
import { Session } from '../hosts/session';
import type { Kata, Rules } from '../katas/kata';
import { tellGame } from '../katas/sights';
import { referenceTracer } from '../katas/trace';
import { placeOf, type BulkCase, type Scenario } from '../scenarios/scenario';
import { itemAt } from '../support/collections';
import { count, indent } from '../support/text';
import { mistakesCaughtBy, type MistakeResult } from './catching';
import { loadGlue } from './glue';
import { resultOf, type ScenarioResult } from './result';
import { keyOf, screen, type Screening } from './screen';
import { Selection } from './suite';
import type { Trial } from './trial';
import { Vet } from './vet';

export interface CheckedScenario extends ScenarioResult {
  /** It can be read, and the reference fails it. */
  readonly isWrong: boolean;
  /** Ways in which it is right but wasteful. */
  readonly notes: string[];
}

export interface CheckResult {
  readonly scenarios: CheckedScenario[];
  readonly mistakes: MistakeResult[];
}

/** Judges the scenarios themselves, or with no paths the bundled suite as other code meets it. */
export async function check(
  kata: Kata,
  paths: readonly string[],
  rules: Rules,
): Promise<CheckResult> {
  const isForOthersCode = paths.length === 0;
  const selection = new Selection(new Vet(await loadGlue(), [kata], isForOthersCode), {
    isForOthersCode,
  });
  const planned = isForOthersCode
    ? await selection.bundled(kata, rules)
    : selection.at(paths, kata.lines);

  const scenarios: CheckedScenario[] = [];
  const trials: Trial[] = [];
  const firstOfKind = new Map<string, Scenario>();
  for (const [scenario, screening] of await screen(planned, kata, rules)) {
    const notes = screening.trial ? await notesOn(scenario, firstOfKind, kata, rules) : [];
    const isWrong = !screening.trial && screening.verdict !== 'invalid';
    const outcome = isWrong
      ? { verdict: 'invalid' as const, message: await explainWrong(screening, kata, rules) }
      : screening;
    scenarios.push({ ...resultOf(scenario, kata, outcome), isWrong, notes });
    if (screening.trial) trials.push(screening.trial);
  }
  return { scenarios, mistakes: await mistakesCaughtBy(trials, kata, rules) };
}

export async function explainWrong(
  { message, moves }: Screening,
  kata: Kata,
  rules: Rules,
): Promise<string> {
  const verdict = `The reference fails this scenario, so the scenario is wrong. Below, "actual" is the reference.\n${message}`;
  if (!moves) return verdict;
  const trace = itemAt(await referenceTracer(kata, rules).trace([moves]), 0);
  return `${verdict}\n\nThe reference plays it so:\n${indent(tellGame(kata.model, moves, trace))}`;
}

async function notesOn(
  scenario: Scenario,
  firstOfKind: Map<string, Scenario>,
  kata: Kata,
  rules: Rules,
): Promise<string[]> {
  const notes: string[] = [];
  let key = keyOf(scenario);
  if (scenario.bulk) {
    const { moves } = scenario.bulk;
    const played = await movesPlayed(scenario.bulk, kata, rules);
    key = JSON.stringify(moves.slice(0, played));
    if (played < moves.length) {
      notes.push(
        `Move ${played} is refused, so the ${count(moves.length - played, 'move')} after it will never be played.`,
      );
    }
  }
  const original = firstOfKind.get(key);
  if (original) notes.push(`It repeats ${placeOf(original)}.`);
  else firstOfKind.set(key, scenario);
  return notes;
}

/** A line stops at the first move that throws. */
async function movesPlayed({ script, moves }: BulkCase, kata: Kata, rules: Rules): Promise<number> {
  const results = await new Session(new LocalHost(kata.classes(rules, []))).attempt(...script);
  const refusal = results.find((result) => 'threw' in result);
  return refusal ? (refusal.after ?? 0) + 1 : moves.length;
}
