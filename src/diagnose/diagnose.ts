import type { Play } from '../judge/games/games';
import type { Cause } from '../model/cause';
import type { Scenario } from '../model/scenario';
import { isFault } from '../model/verdict';
import { isHidden } from '../scenarios/hidden';
import { using } from '../support/collections';
import { Attribution } from './attribution';
import { CauseList } from './cause-list';
import type { Judged } from './failure';
import type { HuntSummary } from './hunt/hunter';
import type { Inspection } from './inspection';
import { Locator } from './locate/locator';
import { StepCauses } from './step-causes';

export interface Diagnosed {
  /** Those that cost marks come first. Every failed scenario is in exactly one. */
  readonly causes: Cause[];
  readonly hunt?: HuntSummary;
  /** What went wrong in kataref itself, if anything. */
  readonly remarks: string[];
  /** The failed scenarios that a fault of the hunt explains, each as it was played move by move. */
  readonly plays: ReadonlyMap<Scenario, Play>;
  /** Those of some other games that show nothing new. */
  readonly lookingAlike: (plays: readonly Play[]) => Promise<Set<Play>>;
}

/** The one way from verdicts to their causes, for `run`, `hunt` and `compare` alike. */
export function diagnose(judged: readonly Judged[], inspection: Inspection): Promise<Diagnosed> {
  const { referee, host, hunter, readable } = inspection;
  return using(readable && new Locator(readable), async (locator) => {
    const { faults = [], summary, right } = (await hunter?.hunt(host, locator)) ?? {};
    const open = judged.filter(({ scenario }) => !isHidden(scenario));
    const attribution = new Attribution(referee, faults);
    const list = new CauseList(
      inspection,
      faults,
      attribution,
      new StepCauses(referee, open, locator, right),
    );
    // Hidden scenarios come last, so that nothing of them shows in what students are told.
    for (const some of [open, judged.filter(({ scenario }) => isHidden(scenario))])
      await list.add(some.filter(({ judgement }) => isFault(judgement.verdict)));
    return {
      causes: list.causes(),
      hunt: summary,
      remarks: locator?.breakdown === undefined ? [] : [locator.breakdown],
      plays: list.plays(),
      lookingAlike: (plays) => attribution.lookingAlike(plays),
    };
  });
}
