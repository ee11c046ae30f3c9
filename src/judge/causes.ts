import type { Host } from '../hosts/protocol';
import { thrownAt } from '../hosts/session';
import type { Scenario } from '../scenarios/scenario';
import { groupBy, itemAt } from '../support/collections';
import { InputError } from '../support/errors';
import type { Json } from '../support/json';
import type { Advice } from './advice';
import type { Cause } from './cause';
import { symptomsOf } from './hunt/faults';
import { titleOf, type Diagnosis, type Finding } from './hunt/finding';
import type { Play } from './hunt/games';
import { Hunter } from './hunt/hunter';
import { contrast, describeMoveAt } from './hunt/telling';
import { NOTE } from './hunt/trace';
import type { Locator } from './locate/locator';
import { pointAlike } from './locate/pointer';
import { placeOfException, StepCauses, type Failure } from './step-causes';
import type { Referee } from './referee';

export interface Causes {
  /** The one to mend first comes first. */
  readonly causes: Cause[];
  /** What to add to a scenario's own message. */
  readonly remarks: Map<Scenario, string>;
}

interface Judged {
  readonly host: Host;
  readonly locator?: Locator;
  readonly tags?: string;
}

/** Sorts failures by their cause: by a hunt where their moves show it, and else by the step that fails. */
export async function causesOf(
  advice: ReadonlyMap<Scenario, Advice>,
  referee: Referee,
  judged: Judged,
): Promise<Causes> {
  const failures = [...advice]
    .flatMap(([scenario, { accusesCode, ...judgement }]): Failure[] =>
      accusesCode ? [{ ...judgement, scenario, ...referee.record(scenario.steps) }] : [],
    )
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  const { traced, houseRules } = await trace(failures, referee, judged).catch(withoutHunt);
  const causes: Cause[] = [...groupBy(traced, ([, { finding }]) => finding)].map(
    ([finding, alike]) => {
      const [[failure, { play }]] = alike;
      const scenarios = alike.map(([{ scenario }]) => scenario);
      return {
        ...diagnosisOf(finding, play, referee),
        scenarios,
        difference: earlierDifference(failure, play, referee),
      };
    },
  );
  const passed = [...advice].flatMap(([one, { verdict }]) => (verdict === 'passed' ? one : []));
  let others = failures.filter((failure) => !traced.has(failure));
  for (const cause of causes) others = await without(cause, others, referee);
  for (const other of await new StepCauses(referee, passed, judged.locator).of(others)) {
    const same = causes.find((cause) => pointAlike(cause, other));
    if (same) for (const scenario of other.scenarios) same.scenarios.push(scenario);
    else causes.push(other);
  }
  const remarks = [...traced].map(
    ([{ scenario }, one]) => [scenario, remarkOn(one, houseRules, referee)] as const,
  );
  return { causes, remarks: new Map(remarks) };
}

/** Gives a named mistake those of the failures that it would bring about too, and returns the rest. */
async function without(cause: Cause, failures: Failure[], referee: Referee): Promise<Failure[]> {
  const mistake = referee.mistakes.find(({ name }) => name === cause.mistake);
  if (!mistake) return failures;
  const judgements = await referee
    .variant([mistake])
    .run(failures.map(({ recording }) => recording));
  const parts = groupBy(failures.entries(), ([at, failure]) => judgements[at]?.at === failure.at);
  for (const [, { scenario }] of parts.get(true) ?? []) cause.scenarios.push(scenario);
  return parts.get(false)?.map(([, failure]) => failure) ?? [];
}

function lengthOf({ recording }: Failure): number {
  return recording.conversation.calls;
}

interface Traced {
  readonly play: Play;
  readonly finding: Finding;
}

/** Plays each game again, move by move. A rule or a mistake is named only if a whole hunt bears it out. */
async function trace(
  failures: readonly Failure[],
  referee: Referee,
  { host, locator, tags }: Judged,
) {
  const traced = new Map<Failure, Traced>();
  const games = failures.filter(({ moves }) => moves);
  if (games.length === 0 || referee.kata.isHandout) return { traced, houseRules: [] };
  const source = referee.gamesWithin(tags);
  const hunt = await new Hunter(referee, source).hunt(host, locator);
  if (!hunt.result.findings.length) return { traced, houseRules: [] };
  const plays = await source.playMoves(
    games.map(({ moves }) => moves as Json[]),
    host,
  );
  const findings = await hunt.attribute(plays);
  games.forEach((failure, at) => {
    const play = itemAt(plays, at);
    const finding = findings.get(play);
    // A game may throw in something that the scenario never asks for.
    const thrown = thrownAt(play.divergence?.actual[NOTE]);
    const throwsElsewhere = thrown !== undefined && thrown !== placeOfException(failure);
    if (finding && !throwsElsewhere) traced.set(failure, { play, finding });
  });
  return { traced, houseRules: hunt.result.houseRules };
}

/** The verdicts stand, even where a kata's ranges allow no fair hunt. */
function withoutHunt(error: unknown): Awaited<ReturnType<typeof trace>> {
  if (error instanceof InputError) return { traced: new Map(), houseRules: [] };
  throw error;
}

/** A title with no rule tells of one move, which must be the scenario's own. */
function diagnosisOf(finding: Finding, play: Play, { kata }: Referee): Diagnosis {
  const { rule, mistake, hint, where, lines, evidence } = finding;
  const title =
    rule === null ? titleOf(kata.gameplay, itemAt(symptomsOf([play]), 0)) : finding.title;
  return { title, rule, mistake, hint, where, lines, evidence };
}

function earlierDifference({ scenario, at = 0 }: Failure, play: Play, referee: Referee) {
  const { game, divergence } = play;
  const noticedAfter = referee.record(scenario.steps.slice(0, at + 1)).moves?.length ?? 0;
  return divergence && divergence.at < noticedAfter
    ? contrast(referee.kata.gameplay, game, divergence)
    : undefined;
}

function remarkOn({ play, finding }: Traced, houseRules: string[], { kata }: Referee): string {
  const { mistake, hint } = finding;
  const where = describeMoveAt(kata.gameplay, play.game.moves, play.divergence?.at ?? 0);
  const lines = [
    (mistake !== null || !kata.gameplay.asSteps) &&
      `It first goes wrong at ${where}${mistake === null ? '' : `, and behaves like: ${mistake}`}.`,
    hint,
    houseRules.length > 0 && `If your course has other house rules, pass ${houseRules.join(' ')}`,
  ];
  return lines.filter(Boolean).join('\n');
}
