import type { Session } from '../hosts/session';
import type { Mistake } from '../katas/mistake';
import { isHidden } from '../scenarios/hidden';
import { placeOf, type Scenario } from '../scenarios/scenario';
import { itemAt, range, using } from '../support/collections';
import { InputError } from '../support/errors';
import { sameJson } from '../support/json';
import { count, indent, oneLine } from '../support/text';
import { runAlone } from './batch/alone';
import { recordChecks } from './batch/scenario';
import { Variant } from './batch/variant';
import type { MistakeResult } from './catching';
import { ANSWERS_DIFFERENTLY, Hunter } from './hunt/hunter';
import type { Judgement } from './judgement';
import type { Referee } from './referee';
import { Selection } from './selection';
import { judgeMarked } from './validate';

const FAILURES_SHOWN = 5;
/** Each gives the solution's sets another order. */
const SEEDS_FOR_AUTHOR = 4;

/** A reference that is somebody's code judges nobody until it has loaded and passed the kata's own features. */
export async function proveSolution(referee: Referee, { isForAuthor = false } = {}): Promise<void> {
  const { kata, rules, reference } = referee;
  if (!kata.solution && !kata.isHandout) return;
  await reference.run([
    recordChecks((session) => session, [(session: Session) => session.perform()]),
  ]);
  const refuse = (cause: string, results: [Scenario, string | undefined][]): void =>
    refuseFailures(cause, results, isForAuthor);
  const suite = new Selection([referee], { isForOthersCode: false }).of(referee.ownScenarios());
  refuse(
    "The kata's own features cannot all be run",
    suite.map((one) => [one, one.problem]),
  );

  const recordings = suite.map(({ steps }) => referee.record(steps).recording);
  const messagesOf = (judgements: Judgement[]) => judgements.map(({ message }) => message);
  const first = messagesOf(await judgeMarked(suite, recordings, referee));
  for (const seed of range(1, isForAuthor ? SEEDS_FOR_AUTHOR : 1)) {
    const second = await using(new Variant(kata, rules, [], seed), async (again) => {
      // Twice over, so that each scenario comes after all the others once.
      const together = messagesOf(await again.run([...recordings, ...recordings]));
      if (sameJson(together, [...first, ...first])) return first;
      kata.solution?.isolate();
      await reference.close();
      return messagesOf(await again.run(recordings, runAlone));
    });
    refuse(
      ANSWERS_DIFFERENTLY,
      suite.map((one, at) => [
        one,
        first[at] === second[at] ? undefined : (first[at] ?? second[at]),
      ]),
    );
  }
  if (!kata.solution || !first.some(Boolean)) return;
  // The solution's own exceptions may quote its text, and a student may read a grader's log.
  const inFull = isForAuthor
    ? messagesOf(await using(kata.solution.openAsCode(), (host) => runAlone(recordings, host)))
    : first;
  refuse(
    'The solution ("actual" below) does not pass the kata\'s own features. Mend the one or the other. An exception that the assignment asks for goes under "errors"',
    suite.map((one, at) => [one, first[at] && (inFull[at] ?? first[at])]),
  );
}

/** A student may read a grader's log, so a hidden scenario is shown to the author alone. */
function refuseFailures(
  cause: string,
  results: [Scenario, string | undefined][],
  isForAuthor: boolean,
): void {
  const failures = results.flatMap(([scenario, message]) => {
    if (message === undefined) return [];
    return isHidden(scenario) && !isForAuthor
      ? `${placeOf(scenario)} is hidden. "kataref check KATA --bundled" shows it.`
      : `${placeOf(scenario)}  ${oneLine(scenario.name)}\n${indent(message)}`;
  });
  const rest = failures.length - FAILURES_SHOWN;
  const shown = [
    ...failures.slice(0, FAILURES_SHOWN),
    ...(rest > 0 ? [`… and ${count(rest, 'more scenario')}`] : []),
  ];
  if (failures.length > 0) throw new InputError([`${cause}.`, ...shown].join('\n\n'));
}

/** Adds to each mistake that the features miss a scenario that would catch it. One that none would is refused. */
export async function proveMistakes(
  results: readonly MistakeResult[],
  mistakes: readonly Mistake[],
  referee: Referee,
): Promise<MistakeResult[]> {
  const { kata, rules } = referee;
  const hunter = new Hunter(referee);
  await hunter.games();
  const proved: MistakeResult[] = [];
  for (const [at, result] of results.entries()) {
    const mistake = itemAt(mistakes, at);
    const scenario = result.caught
      ? undefined
      : await using(kata.open(rules, [mistake]), (host) => hunter.scenarioAgainst(host, mistake));
    if (!result.caught && scenario === undefined) {
      const tried = kata.gameplay.asSteps?.whyNoHunt
        ? 'the features, and there is no hunt'
        : 'the features and the hunt';
      throw new InputError(
        `${mistake.place}: "${mistake.name}" behaves as the solution does in all of ${tried}. Add a scenario that catches it, or drop it.`,
      );
    }
    proved.push({ ...result, scenario });
  }
  return proved;
}
