import { ANSWERS_DIFFERENTLY } from '../diagnose/hunt/hunter';
import type { Session } from '../execution/session';
import { runAlone } from '../judge/batch/alone';
import { recordChecks } from '../judge/batch/scenario';
import { Variant } from '../judge/batch/variant';
import type { Judgement } from '../judge/judgement';
import type { Referee } from '../judge/referee';
import { Selection } from '../judge/selection/selection';
import { judgeMarked, OTHER_DRAWS } from '../judge/validate';
import { placeOf, type Scenario } from '../model/scenario';
import { isHidden } from '../scenarios/hidden';
import { range, using } from '../support/collections';
import { InputError } from '../support/errors';
import { sameJson } from '../support/json';
import { count, indent, oneLine } from '../support/text';

const FAILURES_SHOWN = 5;
/** Each gives the solution's sets another order. */
const SEEDS_FOR_AUTHOR = 4;

/** A reference that is somebody's code judges nobody until it has loaded and passed the kata's own features. */
export async function proveSolution(referee: Referee, { isForAuthor = false } = {}): Promise<void> {
  const { kata, rules, reference } = referee;
  await reference.run([
    recordChecks((session) => session, [(session: Session) => session.perform()]),
  ]);
  const solution = kata.reference.unproved;
  if (!solution) return;
  await solution.proveChecks();
  const refuse = (cause: string, results: [Scenario, string | undefined][]): void =>
    refuseFailures(cause, results, isForAuthor);
  const suite = new Selection([referee], { isForOthersCode: false }).of(referee.ownScenarios());
  refuse(
    "The kata's own features cannot all be run",
    suite.map((one) => [one, one.problem]),
  );

  const recordings = suite.map(({ steps }) => referee.record(steps).recording);
  const messagesOf = (judgements: Judgement[]) =>
    judgements.map((one) => messageOn(one, isForAuthor));
  const first = messagesOf(await judgeMarked(suite, recordings, referee));
  const seeds = solution.drawsAtRandom ? OTHER_DRAWS : isForAuthor ? SEEDS_FOR_AUTHOR : 1;
  for (const seed of range(1, seeds)) {
    const second = await using(new Variant(kata, rules, [], seed), async (again) => {
      // Twice over, so that each scenario comes after all the others once.
      const together = messagesOf(await again.run([...recordings, ...recordings]));
      if (sameJson(together, [...first, ...first])) return first;
      solution.isolate();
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
  if (!first.some(Boolean)) return;
  // The solution's own exceptions may quote its text, and a student may read a grader's log.
  const inFull = isForAuthor
    ? messagesOf(await using(solution.openAsCode(), (host) => runAlone(recordings, host)))
    : first;
  refuse(
    [
      "The solution does not pass the kata's own scenarios. Mend the solution, the scenario or the kata",
      ...(kata.answer
        ? []
        : [
            'Where a message says "actual", that is the solution. An exception that the assignment asks for goes under "errors"',
          ]),
    ].join('. '),
    suite.map((one, at) => [one, first[at] && (inFull[at] ?? first[at])]),
  );
}

function messageOn({ message, outcome }: Judgement, isForAuthor: boolean): string | undefined {
  if (outcome?.brokenCheck === undefined) return message;
  const why = isForAuthor
    ? outcome.brokenCheck
    : '"kataref check KATA --bundled" says where and why.';
  return `${message}\nThe check breaks down on the solution's answer. ${why}`;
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
