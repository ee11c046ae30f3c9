import { createHash } from 'node:crypto';
import type { Host } from '../../execution/host';
import type { Games, Play } from '../../judge/games/games';
import type { Referee } from '../../judge/referee';
import type { Mistake } from '../../katas/mistake';
import type { Finding } from '../../model/cause';
import { PLAIN_DIALECT } from '../../model/dialect';
import { pointAlike } from '../../model/pointer';
import { groupBy, once, spread } from '../../support/collections';
import type { Json } from '../../support/json';
import { NOT_LOCATED, type Located, type Locator } from '../locate/locator';
import { symptomsOf, Tally, type Fault, type Symptom } from './faults';
import { findingOf, ruleOf, titleOf } from './finding';
import { MistakeFinder } from './mistake-finder';
import { cluesTo, rightSamples } from './samples';
import { shrink } from './shrink';
import { Conditions, type Condition } from './when/conditions';

const SAMPLES_OF_A_KIND = 4;

export type NamedFault = Fault & { readonly mistake?: Mistake };

/** A finding of the hunt, with the faults that it stands for. The first of those gave it its place. */
export interface HuntedFault {
  readonly finding: Finding;
  readonly example: Symptom;
  readonly faults: readonly [NamedFault, ...NamedFault[]];
  readonly accountsFor: Located['accountsFor'];
  readonly condition?: Condition;
}

/** A variable that is never set is one fault, in however many lines it is read. */
function makeOneSlip({ actual: one }: Symptom, { actual: other }: Symptom): boolean {
  return one.thrown?.isForgiven === true && one.thrown.inWords === other.thrown?.inWords;
}

/** What one program's plays show of why it goes wrong. */
export class Explainer {
  private readonly symptoms: Symptom[];
  private readonly mistakeFinder: MistakeFinder;
  private readonly conditions: Conditions;
  private readonly tally = once(
    () => new Tally(this.plays, this.symptoms, this.referee.kata.gameplay),
  );

  readonly right = once(() => rightSamples(this.plays, this.referee.kata.gameplay));

  constructor(
    private readonly referee: Referee,
    private readonly source: Games,
    private readonly plays: readonly Play[],
    private readonly host: Host,
    freshGames: () => Promise<Json[][]>,
  ) {
    this.conditions = new Conditions(referee.kata.gameplay, plays, {
      games: freshGames,
      source,
      host,
    });
    this.symptoms = symptomsOf(plays);
    this.mistakeFinder = new MistakeFinder(referee);
  }

  /** One for each cause, shortest first. `isShort` tells the plays that need no shrinking. */
  async findings(isShort: (play: Play) => boolean, locator?: Locator): Promise<HuntedFault[]> {
    const { gameplay } = this.referee.kata;
    const shown: { fault: NamedFault; short: Symptom }[] = [];
    for (const fault of await this.faults())
      shown.push({ fault, short: await this.shortest(fault, isShort) });
    shown.sort((a, b) => a.short.at - b.short.at);

    const located = await locator?.locate(
      shown.map(({ fault, short }) => cluesTo(fault, short, this.right(), gameplay)),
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
        ({ first }) =>
          !one.fault.mistake &&
          (pointAlike(first.pointer, one.pointer) ||
            this.areAlikeAndUnplaced(first, one) ||
            makeOneSlip(first.short, one.short)),
      );
      if (same) same.others.push(one.fault);
      else groups.push({ first: one, others: [] });
    }
    const hunted: HuntedFault[] = [];
    for (const { first, others } of groups)
      hunted.push(await this.tell(first, [first.fault, ...others]));
    return hunted.sort((a, b) => a.finding.moves.length - b.finding.moves.length);
  }

  /** With hidden state, one fault shows in the same reading after many kinds of step. */
  private areAlikeAndUnplaced(
    ...two: (Located & { fault: NamedFault; short: Symptom })[]
  ): boolean {
    const kinds = two.map(({ short: { position, stoppedBy, observable } }) =>
      [position.events[0], stoppedBy, observable].join(),
    );
    const areUnplaced = two.every(
      ({ pointer, fault }) => pointer.where.length === 0 && !fault.mistake,
    );
    return this.referee.kata.gameplay.isToldByScenarios && areUnplaced && kinds[0] === kinds[1];
  }

  /** The faults have one place. The first of them has shown it, and `short` is its example. */
  private async tell(
    { short, pointer, culprit, accountsFor }: Located & { short: Symptom },
    faults: HuntedFault['faults'],
  ): Promise<HuntedFault> {
    const { gameplay } = this.referee.kata;
    const [{ event: own, mistake }] = faults;
    const symptoms = faults.flatMap((one) => one.symptoms);
    const isOfAll = (event: string): boolean =>
      symptoms.every(({ position }) => position.events.includes(event));
    const event =
      own === undefined || isOfAll(own) || !gameplay.isToldByScenarios
        ? own
        : (short.position.events.find(isOfAll) ?? own);
    const alike = symptoms.filter(
      ({ position }) => event === undefined || position.events.includes(event),
    );
    // A slip says why code with state goes wrong, and whatever the state was at the time would only mislead.
    const isExplained = pointer.slip !== undefined && gameplay.exploring?.hasState === true;
    const condition = isExplained ? undefined : await this.conditions.of(alike, event);
    const covered = alike.filter((one) => condition?.covers(one));
    // A shrunk example has lost its readings, so a condition about the state cannot be told from it.
    const isKnownToFit = gameplay.exploring?.hasState && covered.length === alike.length;
    const fitting = !isKnownToFit && !condition?.covers(short) && covered[0];
    const example = fitting ? await this.shrunk({ symptoms: [fitting], event }, condition) : short;
    // Where another fault spoils some of the same inputs, the title cannot promise this one's exception.
    const described = [
      ...alike,
      ...this.symptoms.filter((one) => condition?.isNarrow && condition.covers(one)),
    ];
    const hasSeveralForms = described.some(
      (one) => one.stoppedBy !== example.stoppedBy && !makeOneSlip(one, example),
    );
    const known = {
      event,
      mistake,
      culprit,
      hasSeveralForms,
      when:
        condition &&
        (gameplay.spell?.(condition.phrase, this.host.dialect ?? PLAIN_DIALECT) ??
          condition.phrase),
      slip: pointer.slip,
      dialect: this.host.dialect,
    };
    const rule =
      condition?.rule ??
      (event === undefined
        ? null
        : ruleOf(event, symptoms, this.tally(), gameplay, this.host.dialect));
    const forClass = gameplay.traitsAt && {
      signature: this.signatureOf(symptoms),
      generalTitle: titleOf(gameplay, example, {
        event,
        when: known.when,
        dialect: known.dialect,
        hasSeveralForms: true,
      }),
    };
    return {
      finding: { ...findingOf(gameplay, example, known), rule, ...forClass, ...pointer },
      example,
      faults,
      accountsFor,
      condition,
    };
  }

  /** The same for all code that goes wrong in the same cases. */
  private signatureOf(symptoms: readonly Symptom[]): string {
    const cases = symptoms
      .map(({ play, at }) => JSON.stringify(play.game.moves.slice(0, at)))
      .sort();
    return createHash('sha256').update(cases.join()).digest('hex').slice(0, 12);
  }

  private shrunk(fault: Fault, condition?: Condition): Promise<Symptom> {
    const play = (simpler: Json[][]) => this.source.playMoves(simpler, this.host);
    return shrink(
      fault,
      this.referee.kata.gameplay,
      play,
      (symptom) => condition?.covers(symptom) ?? true,
    );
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
    const symptom =
      symptoms.find(({ position }) => position.events.includes(event ?? '')) ?? symptoms[0];
    if (isShort(symptom.play)) return symptom;
    const short = await this.shrunk({ symptoms: [symptom], event });
    return !mistake || (await this.reproducedBy(mistake, [short.play])).length > 0
      ? short
      : symptom;
  }

  private reproducedBy(mistake: Mistake, plays: readonly Play[]): Promise<Play[]> {
    return this.mistakeFinder.reproducedBy(this.referee.variant([mistake]), plays);
  }
}
