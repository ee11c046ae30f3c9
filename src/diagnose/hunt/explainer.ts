import type { Host } from '../../execution/host';
import type { Games, Play } from '../../judge/games/games';
import type { Referee } from '../../judge/referee';
import type { Mistake } from '../../katas/mistake';
import type { Finding } from '../../model/cause';
import { pointAlike } from '../../model/pointer';
import { groupBy, once, spread } from '../../support/collections';
import { NOT_LOCATED, type Located, type Locator } from '../locate/locator';
import { symptomsOf, Tally, type Fault, type Symptom } from './faults';
import { findingOf, ruleOf } from './finding';
import { MistakeFinder } from './mistake-finder';
import { cluesTo, rightSamples } from './samples';
import { shrink } from './shrink';

const SAMPLES_OF_A_KIND = 4;

export type NamedFault = Fault & { readonly mistake?: Mistake };

/** A finding of the hunt, with the faults that it stands for. The first of those gave it its place. */
export interface HuntedFault {
  readonly finding: Finding;
  readonly example: Symptom;
  readonly faults: readonly [NamedFault, ...NamedFault[]];
  readonly accountsFor: Located['accountsFor'];
}

/** What one program's plays show of why it goes wrong. */
export class Explainer {
  private readonly symptoms: Symptom[];
  private readonly mistakeFinder: MistakeFinder;
  private readonly tally = once(
    () => new Tally(this.plays, this.symptoms, this.referee.kata.gameplay),
  );

  constructor(
    private readonly referee: Referee,
    private readonly source: Games,
    private readonly plays: readonly Play[],
    private readonly host: Host,
  ) {
    this.symptoms = symptomsOf(plays);
    this.mistakeFinder = new MistakeFinder(referee);
  }

  /** One for each cause, shortest first. `isShort` tells the plays that need no shrinking. */
  async findings(isShort: (play: Play) => boolean, locator?: Locator): Promise<HuntedFault[]> {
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
      ...(located?.[at] ?? NOT_LOCATED),
    }));
    // A named mistake, or else the fault that showed the place, stands for the others there.
    const rank = ({ fault, isShared }: (typeof all)[number]): number =>
      fault.mistake ? 0 : 1 + Number(isShared);
    const groups: { first: (typeof all)[number]; others: NamedFault[] }[] = [];
    for (const one of all.sort((a, b) => rank(a) - rank(b))) {
      const same = groups.find(
        ({ first }) => !one.fault.mistake && pointAlike(first.pointer, one.pointer),
      );
      if (same) same.others.push(one.fault);
      else groups.push({ first: one, others: [] });
    }
    return groups
      .map(({ first: { fault, short, told, pointer, accountsFor }, others }): HuntedFault => {
        const symptoms = [fault, ...others].flatMap((one) => one.symptoms);
        const rule =
          fault.event === undefined ? null : ruleOf(fault.event, symptoms, this.tally(), gameplay);
        return {
          finding: { ...told, rule, ...pointer },
          example: short,
          faults: [fault, ...others],
          accountsFor,
        };
      })
      .sort((a, b) => a.finding.moves.length - b.finding.moves.length);
  }

  houseRules(): Promise<string[]> {
    return this.symptoms.length > 0
      ? this.mistakeFinder.findHouseRules(this.plays)
      : Promise.resolve([]);
  }

  /** Those that known mistakes explain, and then the rest. */
  private async faults(): Promise<NamedFault[]> {
    const { symptoms, plays } = this;
    if (symptoms.length === 0) return [];
    const kinds = groupBy(symptoms, ({ observable, position }) =>
      [observable, ...position.events].join(),
    );
    const samples = [...kinds.values()].flatMap((kind) => spread(kind, SAMPLES_OF_A_KIND));
    const explanation = await this.mistakeFinder.findMistakes(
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

  private async shortest(
    { symptoms, event, mistake }: NamedFault,
    isShort: (play: Play) => boolean,
  ): Promise<Symptom> {
    const { kata } = this.referee;
    const symptom =
      symptoms.find(({ position }) => position.events.includes(event ?? '')) ?? symptoms[0];
    if (isShort(symptom.play)) return symptom;
    const short = await shrink({ symptoms: [symptom], event }, kata.gameplay, (simpler) =>
      this.source.playMoves(simpler, this.host),
    );
    return !mistake || (await this.reproducedBy(mistake, [short.play])).length > 0
      ? short
      : symptom;
  }

  private reproducedBy(mistake: Mistake, plays: readonly Play[]): Promise<Play[]> {
    return this.mistakeFinder.reproducedBy(this.referee.variant([mistake]), plays);
  }
}
