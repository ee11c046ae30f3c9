import type { Host } from '../../hosts/protocol';
import type { Mistake } from '../../katas/mistake';
import { isHidden } from '../../scenarios/hidden';
import { groupBy, itemAt, once, spread } from '../../support/collections';
import type { Locator } from '../locate/locator';
import { NOWHERE, pointAlike } from '../locate/pointer';
import type { Referee } from '../referee';
import { Diagnostician } from './diagnosis';
import { isOf, symptomsOf, Tally, type Fault, type Symptom } from './faults';
import { atOddsWith, findingOf, ruleOf, type Finding } from './finding';
import type { Games, Play } from './games';
import { cluesTo, rightSamples } from './samples';
import { shrink } from './shrink';

const SAMPLES_OF_A_KIND = 4;

type NamedFault = Fault & { readonly mistake?: Mistake };

/** A finding, with the faults that it stands for. */
interface Explained {
  readonly finding: Finding;
  readonly faults: NamedFault[];
}

const shows = (play: Play, fault: Fault): boolean =>
  symptomsOf([play]).some((symptom) => isOf(fault, symptom));

/** What one program's plays show of why it goes wrong. */
export class Explainer {
  private readonly symptoms: Symptom[];
  private readonly diagnostician: Diagnostician;
  private readonly tally = once(
    () => new Tally(this.plays, this.symptoms, Boolean(this.referee.kata.gameplay.asSteps)),
  );
  private readonly causes: Explained[] = [];

  constructor(
    private readonly referee: Referee,
    private readonly source: Games,
    private readonly plays: readonly Play[],
    private readonly host: Host,
  ) {
    this.symptoms = symptomsOf(plays);
    this.diagnostician = new Diagnostician(referee);
  }

  /** One for each cause, shortest first. `isShort` tells the plays that need no shrinking. */
  async findings(isShort: (play: Play) => boolean, locator?: Locator): Promise<Finding[]> {
    const { gameplay } = this.referee.kata;
    const shown: { fault: NamedFault; short: Symptom; told: Finding }[] = [];
    for (const fault of await this.faults()) {
      const short = await this.shortest(fault, isShort);
      shown.push({ fault, short, told: findingOf(gameplay, short, fault) });
    }
    shown.sort((a, b) => a.told.moves.length - b.told.moves.length);
    const right = once(() => rightSamples(this.plays, gameplay));
    const located = await locator?.locate(
      shown.map(({ fault, short }) => cluesTo(fault, short, right(), gameplay)),
    );
    const all = shown.map((one, at) => ({
      ...one,
      pointer: NOWHERE,
      isEcho: false,
      ...located?.[at],
    }));
    // A named mistake, or else the fault that showed the place, stands for the others there.
    const rank = ({ fault, isEcho }: (typeof all)[number]): number =>
      fault.mistake ? 0 : 1 + Number(isEcho);
    for (const { fault, told, pointer } of all.sort((a, b) => rank(a) - rank(b))) {
      const same = this.causes.find(
        ({ finding }) => !fault.mistake && pointAlike(finding, pointer),
      );
      same?.faults.push(fault);
      if (same) continue;
      const finding = { ...told, rule: await this.ruleOf(fault), ...pointer };
      this.causes.push({ finding, faults: [fault] });
    }
    return this.causes
      .map(({ finding }) => finding)
      .sort((a, b) => a.moves.length - b.moves.length);
  }

  /** For plays from anywhere else: the finding that accounts for each, where one does. */
  async attribute(plays: readonly Play[]): Promise<Map<Play, Finding>> {
    const found = new Map<Play, Finding>();
    for (const { finding, faults } of this.causes)
      for (const play of await this.reproducedBy(faults[0]?.mistake, plays))
        found.set(play, finding);
    const [only, another] = this.causes;
    for (const play of plays.filter((one) => one.divergence && !found.has(one))) {
      const fits = ({ faults }: Explained): boolean =>
        faults.some((fault) => !fault.mistake && shows(play, fault));
      const isAllThereIs =
        !another && only?.finding.mistake === null && !only.faults[0]?.symptoms[0].manner;
      const cause = isAllThereIs ? only : this.causes.find(fits);
      if (cause) found.set(play, cause.finding);
    }
    return found;
  }

  houseRules(): Promise<string[]> {
    return this.symptoms.length > 0
      ? this.diagnostician.findHouseRules(this.plays)
      : Promise.resolve([]);
  }

  /** Those that known mistakes explain, and then the rest. */
  private async faults(): Promise<NamedFault[]> {
    const { symptoms, plays } = this;
    if (symptoms.length === 0) return [];
    const kinds = groupBy(symptoms, ({ observable, moment }) =>
      [observable, ...moment.events].join(),
    );
    const samples = [...kinds.values()].flatMap((kind) => spread(kind, SAMPLES_OF_A_KIND));
    const explanation = await this.diagnostician.findMistakes(
      plays,
      samples.map(({ play }) => play),
    );
    const isExplained = ({ play }: Symptom): boolean => explanation?.explained.has(play) ?? false;
    const all = this.tally().faultsAmong(symptoms);
    // A mistake that explains only a part of some wider fault would send its author the wrong way.
    if (all.some((fault) => new Set(fault.symptoms.map(isExplained)).size > 1)) return all;
    const named: NamedFault[] = [];
    for (const mistake of explanation?.variant.mistakes ?? []) {
      const reproduced = new Set(
        await this.reproducedBy(
          mistake,
          symptoms.map(({ play }) => play),
        ),
      );
      const [first, ...others] = symptoms.filter(({ play }) => reproduced.has(play));
      if (first) named.push({ ...this.tally().asOne([first, ...others]), mistake });
    }
    return [...named, ...all.filter((fault) => !isExplained(fault.symptoms[0]))];
  }

  private async ruleOf(fault: Fault): Promise<string | null> {
    const { kata, ownScenarios } = this.referee;
    if (fault.event === undefined) return null;
    const counts = ruleOf(fault.event, this.tally(), kata.gameplay);
    if (!kata.solution) return counts;
    const failed = (await this.ownPlays()).flatMap(([scenario, play]) =>
      shows(play, fault) ? scenario : [],
    );
    return atOddsWith(counts, failed, ownScenarios());
  }

  /** The kata's own scenarios, as games. */
  private readonly ownPlays = once(async () => {
    const shown = this.referee.ownScenarios().filter((one) => !isHidden(one) && !one.problem);
    const games = shown.map(({ steps }) => this.referee.record(steps).moves ?? []);
    const plays = await this.source.playMoves(games, this.host);
    return shown.map((scenario, at) => [scenario, itemAt(plays, at)] as const);
  });

  private async shortest(
    { symptoms, event, mistake }: NamedFault,
    isShort: (play: Play) => boolean,
  ): Promise<Symptom> {
    const { kata } = this.referee;
    const symptom =
      symptoms.find(({ moment }) => moment.events.includes(event ?? '')) ?? symptoms[0];
    if (isShort(symptom.play)) return symptom;
    const short = await shrink({ symptoms: [symptom], event }, kata.gameplay, (simpler) =>
      this.source.playMoves(simpler, this.host),
    );
    return !mistake || (await this.reproducedBy(mistake, [short.play])).length > 0
      ? short
      : symptom;
  }

  private async reproducedBy(
    mistake: Mistake | undefined,
    plays: readonly Play[],
  ): Promise<Play[]> {
    return mistake ? this.diagnostician.reproducedBy(this.referee.variant([mistake]), plays) : [];
  }
}
