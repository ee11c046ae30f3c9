import { diagnose, type Diagnosed } from '../diagnose/diagnose';
import { fairHunter } from '../diagnose/hunt/hunter';
import { alone } from '../execution/host';
import { advise, type Advice } from '../judge/blame';
import { runLive } from '../judge/cucumber/run-live';
import { openLiveReference } from '../judge/cucumber/world';
import { describeMoveAt } from '../judge/games/telling';
import type { Judgement } from '../judge/judgement';
import { remarksOnRules } from '../judge/other-rules';
import type { Referee } from '../judge/referee';
import type { Subject } from '../judge/subject/subject';
import { BROKEN_CHECK } from '../judge/validate';
import type { Kata } from '../katas/kata';
import type { Cause } from '../model/cause';
import type { Scenario } from '../model/scenario';
import { hiddenLast } from '../scenarios/hidden';
import { using } from '../support/collections';
import { InputError } from '../support/errors';

export interface Judging {
  /** Somebody's code to judge in place of the reference. */
  readonly subject?: Subject;
  readonly tags?: string;
  /** The result is a mark, so no scenario may be wrong. */
  readonly isMarking?: boolean;
}

const NO_FAIR_HUNT =
  'The hunt was left out, since it could accuse right code in this kata. "kataref check KATA --bundled" says why.';

/** Has Cucumber run one kata's scenarios, and says of each failure whose fault it is, and why. */
export function judgeLive(
  scenarios: readonly Scenario[],
  referee: Referee,
  options: Judging & { readonly studentsOwn: ReadonlySet<Scenario> },
): Promise<{ judgements: Map<Scenario, Judgement>; causes: Cause[]; remarks: string[] }> {
  const { subject, tags } = options;
  return using(subject?.open() ?? openLiveReference(referee.kata, referee.rules), async (host) => {
    const live = await runLive(hiddenLast(scenarios), referee, alone(host));
    // Any report of it would read as a zero, and that would be the student's loss.
    if (host.machineFault !== undefined) throw new InputError(host.machineFault);
    const advice: Map<Scenario, Advice> = subject
      ? await advise(live, referee, { ...options, dialect: host.dialect })
      : new Map([...live].map(([scenario, judgement]) => [scenario, onReference(judgement)]));
    const judged = [...live].flatMap(([scenario, judgement]) => {
      const { verdict, accusesCode } = advice.get(scenario) as Advice;
      return accusesCode || verdict === 'passed' ? { scenario, judgement } : [];
    });
    const games = referee.gamesWithin(tags);
    const isAccused = [...advice.values()].some(({ accusesCode }) => accusesCode);
    const hunter = isAccused ? await fairHunter(referee, games) : undefined;
    const diagnosed = await diagnose(judged, {
      referee,
      games,
      host,
      hunter,
      readable: subject?.readable,
    });
    const wrong = [...advice].flatMap(([one, { verdict, accusesCode }]) =>
      verdict === 'failed' && !accusesCode ? one : [],
    );
    for (const [scenario, remark] of [
      ...remarksOnCauses(diagnosed, referee.kata),
      ...(await remarksOnRules(wrong, referee)),
    ]) {
      const { verdict, message } = advice.get(scenario) as Advice;
      advice.set(scenario, { verdict, message: `${message}\n${remark}`.trimEnd() });
    }
    return {
      judgements: advice,
      causes: diagnosed.causes,
      remarks: [
        ...(host.remarks ?? []),
        ...diagnosed.remarks,
        ...(isAccused && !hunter && !referee.kata.reference.isWithheld ? [NO_FAIR_HUNT] : []),
      ],
    };
  });
}

function onReference(judgement: Judgement): Advice {
  return judgement.outcome?.brokenCheck === undefined
    ? judgement
    : { verdict: 'invalid', message: `${BROKEN_CHECK}\n${judgement.message}` };
}

/** What to add to a scenario's own message, so that it can be read by itself. */
function remarksOnCauses(
  { causes, plays, hunt }: Diagnosed,
  { gameplay }: Kata,
): [Scenario, string][] {
  const options = hunt?.houseRules.join(' ');
  return causes.flatMap(({ scenarios, mistake, hint }) =>
    scenarios.flatMap((scenario): [Scenario, string][] => {
      const play = plays.get(scenario);
      if (!play?.divergence) return [];
      const move = describeMoveAt(gameplay, play.game.moves, play.divergence.at);
      const lines = [
        // With hidden state, the first wrong answer need not be where the code first goes wrong.
        !gameplay.hidesState &&
          `It first goes wrong at ${move}${mistake === null ? '' : `, and behaves like: ${mistake}`}.`,
        gameplay.hidesState && mistake !== null && `It behaves like: ${mistake}.`,
        hint,
        options && `If your course has other house rules, pass ${options}`,
      ];
      return [[scenario, lines.filter(Boolean).join('\n')]];
    }),
  );
}
