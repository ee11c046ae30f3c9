import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { keyOf, type Scenario } from '../model/scenario';
import { itemAt, range, repeat, using } from '../support/collections';
import { indent } from '../support/text';
import { runAlone, runUnmarked } from './batch/alone';
import type { Recorded } from './batch/recording';
import type { StepJudgement } from './batch/scenario';
import { Variant } from './batch/variant';
import { tellGame } from './games/telling';
import { PASSED, type Judgement } from './judgement';
import type { Referee } from './referee';
import type { RecordedScenario } from './vocabulary';

/** A scenario that leans on luck passes this many more games once in a million times. */
const GAMES_OF_CHANCE = 20;

/** One that holds for every other draw gets through these once in 4,000 times. */
export const OTHER_DRAWS = 12;

const LUCKY_DRAW =
  'This scenario holds only for some of the random numbers that the solution may draw, so right code could fail it. With other numbers:';

export const BROKEN_CHECK =
  "A check of the kata breaks down on the solution's own answer here, so this scenario counts against nobody. The kata's author must mend the check.";

/** What the reference makes of a scenario. */
export interface Validation extends Pick<Judgement, 'verdict' | 'message'> {
  /** The whole scenario if it holds. If the reference fails it, as far as that step, to see who agrees with it. */
  readonly recorded?: RecordedScenario;
}

/** The reference decides validity: a scenario that it fails accuses nobody. */
export async function validate(
  scenarios: readonly Scenario[],
  referee: Referee,
  { areMarked = false } = {},
): Promise<Map<Scenario, Validation>> {
  const validations = new Map<Scenario, Validation>(
    scenarios.map((scenario) => [scenario, { verdict: 'invalid', message: scenario.problem }]),
  );
  const readable = scenarios.filter(({ problem }) => problem === undefined);
  const all = readable.map(({ steps }) => referee.record(steps));
  const recordings = all.map(({ recording }) => recording);
  const judgements = areMarked
    ? await judgeMarked(readable, recordings, referee)
    : await referee.reference.run(recordings, runUnmarked);
  for (const [index, scenario] of readable.entries()) {
    const { verdict, message, outcome, at = 0 } = itemAt(judgements, index);
    if (outcome?.brokenCheck !== undefined)
      validations.set(scenario, { verdict: 'invalid', message: `${BROKEN_CHECK}\n${message}` });
    else if (verdict === 'passed')
      validations.set(scenario, await unlessLucky(itemAt(all, index), referee));
    else if (verdict !== 'failed')
      validations.set(scenario, { verdict: 'invalid', message: unplayable(verdict, message) });
    else
      validations.set(scenario, {
        verdict,
        message,
        recorded: referee.recordUpTo(scenario.steps, at),
      });
  }
  if (referee.kata.reference.unproved?.drawsAtRandom) await ruleOutLuckyDraws(validations, referee);
  return validations;
}

/** A scenario that holds only for the solution's own random numbers would accuse right code. */
async function ruleOutLuckyDraws(
  validations: Map<Scenario, Validation>,
  { kata, rules }: Referee,
): Promise<void> {
  const held = [...validations].flatMap(([scenario, { verdict, recorded }]) =>
    verdict === 'passed' && recorded ? { scenario, recording: recorded.recording } : [],
  );
  const draws = await pLimit(availableParallelism()).map(range(1, OTHER_DRAWS), (seed) =>
    using(new Variant(kata, rules, [], seed), (again) =>
      again.run(
        held.map(({ recording }) => recording),
        runUnmarked,
      ),
    ),
  );
  for (const [at, { scenario }] of held.entries()) {
    const unlucky = draws
      .map((draw) => itemAt(draw, at))
      .find(({ verdict }) => verdict !== 'passed');
    if (unlucky)
      validations.set(scenario, {
        verdict: 'invalid',
        message: `${LUCKY_DRAW}\n${unlucky.message}`,
      });
  }
}

/** Each alone, and only once for a command where it passes, since that can take a process a scenario. */
export async function judgeMarked(
  scenarios: readonly Scenario[],
  recordings: readonly Recorded<StepJudgement>[],
  { reference, passedAlone }: Referee,
): Promise<StepJudgement[]> {
  const all = scenarios.map((one, at) => ({ key: keyOf(one), recording: itemAt(recordings, at) }));
  const unknown = all.filter(({ key }) => !passedAlone.has(key));
  const judged = await reference.run(
    unknown.map(({ recording }) => recording),
    runAlone,
  );
  const judgements = new Map(unknown.map((one, at) => [one, itemAt(judged, at)]));
  for (const [{ key }, { verdict }] of judgements) if (verdict === 'passed') passedAlone.add(key);
  return all.map((one) => judgements.get(one) ?? PASSED);
}

function unplayable(verdict: Judgement['verdict'], message = ''): string {
  return verdict === 'invalid'
    ? message
    : `The reference cannot play this scenario, so it counts against nobody.\n${message}`;
}

async function unlessLucky(
  recorded: RecordedScenario,
  { kata, reference }: Referee,
): Promise<Validation> {
  const again = await reference.run(
    repeat(recorded.recording, kata.hasChance && !recorded.moves ? GAMES_OF_CHANCE : 0),
  );
  const unlucky = again.find(({ verdict }) => verdict !== 'passed');
  if (!unlucky) return { verdict: 'passed', recorded };
  return {
    verdict: 'failed',
    message: `This scenario passes only by luck, with some of the random points.\n${unlucky.message}`,
  };
}

export async function explainWrong(
  { message, recorded }: Validation,
  referee: Referee,
): Promise<string> {
  const verdict = `The reference fails this scenario, so the scenario is wrong. This is what the reference does:\n${message}`;
  // Moves that hide their state would show no more than the message does.
  const isTold = recorded?.moves && !referee.kata.gameplay.hidesState;
  const [game] = await referee.games.of(isTold ? [recorded.moves] : []);
  return game
    ? `${verdict}\n\nThe reference plays it so:\n${indent(tellGame(referee.kata.gameplay, game))}`
    : verdict;
}
