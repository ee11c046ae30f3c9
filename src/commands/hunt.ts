import { diagnose } from '../diagnose/diagnose';
import { Hunter, MOST_HALTS, type HuntSummary } from '../diagnose/hunt/hunter';
import { alone } from '../execution/host';
import { runBatch } from '../judge/batch/recording';
import type { Referee } from '../judge/referee';
import { Selection } from '../judge/selection/selection';
import type { Subject } from '../judge/subject/subject';
import type { Cause } from '../model/cause';
import { isFault } from '../model/verdict';
import { proveSolution } from '../proof/solution';
import { hiddenLast } from '../scenarios/hidden';
import { itemAt, using } from '../support/collections';
import { InputError } from '../support/errors';
import { count } from '../support/text';

export interface HuntResult extends HuntSummary {
  /** Those that fail scenarios of the kata come first. */
  readonly findings: readonly Cause[];
  /** The kata's scenarios that could not be run, and why the first could not. */
  readonly notRun?: { readonly scenarios: number; readonly why: string };
  /** Such as which files were judged, where there was a choice. */
  readonly remarks: readonly string[];
}

/** Runs the kata's own suite and then the hunt on somebody's code, and tells the cause of all that goes wrong. */
export async function hunt(
  referee: Referee,
  subject: Subject,
  { tags, seed }: { tags?: string; seed?: number },
): Promise<HuntResult> {
  await proveSolution(referee);
  const selection = new Selection([referee], { tags, isForOthersCode: true });
  const suite = hiddenLast(await selection.bundled(referee));
  selection.refuseUnknownTags();
  const { whyNoHunt } = referee.kata.gameplay;
  if (whyNoHunt !== undefined) throw new InputError(whyNoHunt);
  const games = referee.gamesWithin(tags);
  const hunter = new Hunter(referee, games, seed);
  await hunter.games();
  return using(subject.open(), async (host) => {
    let halts = 0;
    const judgements = await runBatch(
      suite.map(({ steps }) => referee.record(steps).recording),
      alone(host),
      ({ verdict }) => (halts += Number(isFault(verdict) && verdict !== 'failed')) === MOST_HALTS,
    );
    const judged = judgements.map((judgement, at) => ({ scenario: itemAt(suite, at), judgement }));
    const { readable } = subject;
    const {
      causes,
      hunt: summary,
      remarks,
    } = await diagnose(judged, { referee, games, host, hunter, readable });
    if (host.machineFault !== undefined) throw new InputError(host.machineFault);
    if (!summary || (summary.tried.moves === 0 && causes.length === 0 && !summary.whyNotRun))
      throw new InputError(
        `Nothing to hunt in: ${tags === undefined ? 'the kata' : '--tags'} leaves no move.`,
      );
    const notRun = judgements.filter(({ verdict }) => verdict === 'not-run');
    return {
      findings: causes,
      ...summary,
      notRun: notRun[0] && { scenarios: notRun.length, why: notRun[0].message ?? '' },
      remarks: [...(host.remarks ?? []), ...remarks, ...describeLeft(suite.length - judged.length)],
    };
  });
}

function describeLeft(scenarios: number): string[] {
  const why = `The code hung or crashed in ${MOST_HALTS} scenarios of the kata`;
  return scenarios > 0
    ? [`${why}, so hunt left out the last ${count(scenarios, 'scenario')}.`]
    : [];
}
