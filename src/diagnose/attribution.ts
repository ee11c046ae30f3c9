import type { Wording } from '../judge/cucumber/wordings';
import type { Play } from '../judge/games/games';
import type { Referee } from '../judge/referee';
import { keyOf } from '../model/scenario';
import { isFault } from '../model/verdict';
import { itemAt, remember } from '../support/collections';
import { sampleFrom, stopIn, wordingsIn, type Failure } from './failure';
import type { HuntedFault, NamedFault } from './hunt/explainer';
import { isOf, symptomsOf } from './hunt/faults';
import { MistakeFinder } from './hunt/mistake-finder';

const SHORTEST_GAMES = 20;

/** Decides which of the hunt's faults really brings a failed scenario about. */
export class Attribution {
  private readonly actions = new Map<HuntedFault, Wording[][]>();

  constructor(
    private readonly referee: Referee,
    private readonly hunted: readonly HuntedFault[],
  ) {}

  /** Without the failures that none of the faults is shown to explain. The surest sign comes first. */
  sure(failures: readonly Failure[]): Promise<Map<Failure, HuntedFault>> {
    return this.by([isItsExample, this.isReproduced, this.isAlike, this.hasSamePlace], failures);
  }

  /** Those that go wrong just when one of the faults is known to. */
  described(failures: readonly Failure[]): Promise<Map<Failure, HuntedFault>> {
    return this.by([this.fitsCondition], failures);
  }

  /** For failures about which the scenarios tell nothing either. */
  likely(failures: readonly Failure[]): Promise<Map<Failure, HuntedFault>> {
    return this.by([this.isLikely], failures);
  }

  private async by(
    signs: Sign[],
    failures: readonly Failure[],
  ): Promise<Map<Failure, HuntedFault>> {
    const found = new Map<Failure, HuntedFault>();
    for (const sign of signs)
      for (const fault of this.hunted) {
        const left = failures.filter((failure) => !found.has(failure));
        const answers = left.length > 0 ? await sign(fault, left) : [];
        for (const [at, failure] of left.entries()) if (answers[at]) found.set(failure, fault);
      }
    return found;
  }

  /** For games that give no marks, it is enough that they look like one of the faults. */
  async lookingAlike(plays: readonly Play[]): Promise<Set<Play>> {
    const alike = plays.filter((play) => this.hunted.some((fault) => looksLike(fault, play)));
    for (const { faults } of this.hunted)
      alike.push(...(await this.reproducedBy(faults[0], plays)));
    return new Set(alike);
  }

  /** The named mistake goes wrong in the same way, or fails the scenario at the same step. */
  private readonly isReproduced: Sign = async ({ faults: [fault] }, failures) => {
    if (!fault.mistake) return [];
    const plays = new Set(
      await this.reproducedBy(
        fault,
        failures.flatMap(({ play }) => play ?? []),
      ),
    );
    const recordings = failures.map(
      ({ scenario }) => this.referee.record(scenario.steps).recording,
    );
    const predicted = await this.referee.variant([fault.mistake]).run(recordings);
    return failures.map(({ play, judgement }, at) => {
      const { verdict, at: step } = itemAt(predicted, at);
      // The mistake must fail the scenario, and not just come up on its way.
      return isFault(verdict) && (play ? plays.has(play) : step === judgement.at);
    });
  };

  /** It throws at the same line or, where the whole state is seen, it goes wrong in the same way. */
  private readonly isAlike: Sign = (fault, failures) =>
    failures.map((failure) => {
      if (failure.judgement.outcome?.thrown?.where) return stopsAlike(fault, failure);
      return !this.referee.kata.gameplay.hidesState && failsAlike(fault, failure);
    });

  private readonly fitsCondition: Sign = (fault, failures) =>
    failures.map(
      ({ play }) =>
        play !== undefined &&
        looksLike(fault, play) &&
        symptomsOf([play]).some((one) => fault.condition?.covers(one)),
    );

  /** With hidden state, many faults show at the same check. So this counts only where nothing better can tell. */
  private readonly isLikely: Sign = (fault, failures) =>
    failures.map(
      (failure) =>
        !fault.accountsFor && failsAlike(fault, failure) && this.actsAlike(fault, failure),
    );

  /** What mends the fault's own examples, or marks them out, does so for this one too. */
  private readonly hasSamePlace: Sign = async ({ accountsFor }, failures) => {
    const wrong = failures.filter((failure) => stopIn(failure) === '');
    const answers = await accountsFor?.(wrong.map((failure) => sampleFrom(failure, this.referee)));
    const accounted = new Set(wrong.filter((_, at) => answers?.[at]));
    return failures.map((failure) => accounted.has(failure));
  };

  /** Some game shows the fault using only actions that this scenario has. */
  private actsAlike(fault: HuntedFault, failure: Failure): boolean {
    const own = wordingsIn(failure, this.referee);
    return this.actionsBefore(fault).some((needed) => needed.every((one) => own.includes(one)));
  }

  /** For each game in which the fault has shown, the wordings of the actions that led up to it. */
  private actionsBefore(fault: HuntedFault): Wording[][] {
    const { wordings, kata } = this.referee;
    return remember(this.actions, fault, () => {
      const games = fault.faults
        .flatMap(({ symptoms }) => symptoms.slice(0, SHORTEST_GAMES))
        .map(
          ({ play, at }) =>
            kata.gameplay.write(play.game.moves.slice(0, at), play.game.expected.slice(0, at + 1))
              .steps,
        );
      return [fault.finding.gherkin.steps, ...games].map((steps) =>
        steps.flatMap(({ text }) => wordings.of(text)).filter(({ keyword }) => keyword === 'When'),
      );
    });
  }

  private async reproducedBy({ mistake }: NamedFault, plays: readonly Play[]): Promise<Play[]> {
    const { referee } = this;
    return mistake
      ? new MistakeFinder(referee).reproducedBy(referee.variant([mistake]), plays)
      : [];
  }
}

/** For each failure, whether it shows this sign of the fault. */
type Sign = (fault: HuntedFault, failures: readonly Failure[]) => boolean[] | Promise<boolean[]>;

/** As where the instructor marks by found.feature. */
const isItsExample: Sign = ({ finding }, failures) =>
  failures.map(({ scenario }) => keyOf(scenario) === keyOf(finding.gherkin));

function stopsAlike({ faults }: HuntedFault, failure: Failure): boolean {
  return faults.some(
    ({ mistake, symptoms }) => !mistake && symptoms[0].stoppedBy === stopIn(failure),
  );
}

/** At the same kind of move. Of many hangs or crashes only a few are played again, and the verdict must do for the rest. */
function failsAlike(fault: HuntedFault, failure: Failure): boolean {
  return failure.play
    ? looksLike(fault, failure.play)
    : stopIn(failure) !== '' && stopsAlike(fault, failure);
}

function looksLike({ faults }: HuntedFault, play: Play): boolean {
  return symptomsOf([play]).some((symptom) =>
    faults.some((fault) => !fault.mistake && isOf(fault, symptom)),
  );
}
