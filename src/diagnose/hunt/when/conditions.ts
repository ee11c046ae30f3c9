import type { Host } from '../../../execution/host';
import type { Games, KnownGame, Play } from '../../../judge/games/games';
import type { Position } from '../../../judge/games/trace';
import type { Gameplay, Traits } from '../../../katas/gameplay';
import { chunks, distinctBy, groupBy, itemAt, range, remember } from '../../../support/collections';
import type { Json } from '../../../support/json';
import { count, formatNumber } from '../../../support/text';
import { stopOf, type Symptom } from '../faults';
import { bestFormula, type Case, type Formula } from './formulas';

/** Code that is wrong this often is wrong "nearly always". Below the first share, a condition is looked for first. */
const NEARLY_ALL = { surely: 0.97, atLeast: 0.92, ofAtLeast: 12 };

/** A condition is tried on so many fresh inputs, and all but this share of them must go wrong. */
const FRESH = { most: 40, least: 10, share: 0.97 };

/** A hang takes long to see again. */
const FRESH_FOR_HANG = 4;

/** The inputs with which some code goes wrong. */
export interface Condition {
  /** Such as "when xs is empty". */
  readonly phrase: string;
  /** Completes "the code is ...". */
  readonly rule: string;
  /** It is true of only some inputs. */
  readonly isNarrow?: boolean;
  covers(symptom: Symptom): boolean;
}

interface PlayedCase extends Case {
  /** Cases with the same one are the same. */
  readonly key: unknown;
}

/** The same games serve a whole class, so their traits are worked out once. */
const knownTraits = new WeakMap<Position, Traits>();

/** Describes the inputs with which one program goes wrong, where a description holds up on fresh inputs. */
export class Conditions {
  constructor(
    private readonly gameplay: Gameplay<never>,
    private readonly plays: readonly Play[],
    /** Games that the hunt has not used, and a way to play them. */
    private readonly fresh: { games(): Promise<Json[][]>; source: Games; host: Host },
  ) {}

  async of(
    symptoms: readonly Symptom[],
    event: string | undefined,
  ): Promise<Condition | undefined> {
    if (!this.gameplay.traitsAt) return undefined;
    const own = new Set(symptoms.map(({ play }) => play));
    const isHang = symptoms.some(({ actual }) => actual.halt);
    const stops = new Set(symptoms.map(({ stoppedBy }) => stoppedBy));
    const way = this.plays.some((play) => play.divergence && !own.has(play)) ? ' in this way' : '';
    let cases = distinctCases(
      this.plays.flatMap((play) => this.casesIn(play, event, own.has(play))),
    );
    // Where hardly anything goes right, this fault stands out only against the cases of the others.
    if (cases.length < NEARLY_ALL.ofAtLeast || shareOfWrong(cases) >= NEARLY_ALL.atLeast)
      cases = distinctCases([
        ...cases,
        ...this.plays.flatMap((play) =>
          this.casesIn(play, event, true).map((one) => ({ ...one, isWrong: false })),
        ),
      ]);
    // What fresh inputs refute may still show a better condition.
    for (let tries = isHang ? 1 : 2; tries > 0; tries--) {
      const share = shareOfWrong(cases);
      const isOften = cases.length >= NEARLY_ALL.ofAtLeast && share >= NEARLY_ALL.atLeast;
      const formula = isOften && share >= NEARLY_ALL.surely ? undefined : bestFormula(cases);
      if (!formula) return isOften ? this.nearlyAlways(cases, way) : undefined;
      const added = await this.freshCases(
        formula,
        { event, stops },
        cases,
        isHang ? FRESH_FOR_HANG : FRESH.most,
      );
      const isConfirmed = holdsUp(formula, cases, added, isHang);
      cases = [...cases, ...added.cases];
      if (isConfirmed) return this.conditionBy(formula, cases, way);
    }
    return undefined;
  }

  private nearlyAlways(cases: readonly Case[], way: string): Condition {
    const wrong = cases.filter(({ isWrong }) => isWrong).length;
    const phrase =
      wrong === cases.length ? 'for every input that was tried' : 'for nearly every input';
    return {
      phrase,
      rule: `wrong${way} in ${this.describeShare(wrong, cases.length, '')}`,
      covers: () => true,
    };
  }

  private conditionBy(formula: Formula, cases: readonly Case[], way: string): Condition {
    const [inside = [], outside = []] = [true, false].map((holds) =>
      cases.filter(({ traits }) => formula.holds(traits) === holds),
    );
    const [wrong = 0, elsewhere = 0] = [inside, outside].map(
      (some) => some.filter(({ isWrong }) => isWrong).length,
    );
    const others = `, and in ${elsewhere === 0 ? 'none' : formatNumber(elsewhere)} of the other ${formatNumber(outside.length)}`;
    return {
      phrase: `when ${formula.text}`,
      isNarrow: true,
      rule: `wrong${way} in ${this.describeShare(wrong, inside.length, 'such ')}${outside.length > 0 ? others : ''}`,
      covers: ({ play, at }) => at > 0 && formula.holds(this.traitsAt(play.game, at)),
    };
  }

  private describeShare(wrong: number, all: number, such: string): string {
    const unit = `${such}${this.gameplay.terms.case ?? this.gameplay.terms.move}`;
    if (all === 1) return `the one ${unit} that was tried`;
    return `${wrong === all ? 'all' : `${formatNumber(wrong)} of the`} ${count(all, unit)} that were tried`;
  }

  /** Its moves of this kind, as far as it goes right. The wrong move counts only if it is of this fault. */
  private casesIn(
    { game, trace, divergence }: Play,
    event: string | undefined,
    isOfFault: boolean,
  ): PlayedCase[] {
    const last = divergence ? divergence.at - Number(!isOfFault) : trace.length - 1;
    return range(1, Math.max(0, last)).flatMap((at) => {
      if (event !== undefined && !itemAt(game.positions(), at).events.includes(event)) return [];
      const traits = this.traitsAt(game, at);
      return {
        traits,
        isWrong: at === divergence?.at,
        key: traits.key ?? game.positions()[traits.at],
      };
    });
  }

  private traitsAt(game: KnownGame, at: number): Traits {
    return remember(
      knownTraits,
      itemAt(game.positions(), at),
      () => this.gameplay.traitsAt?.(game.moves, game.expected, at) as Traits,
    );
  }

  /** `isExhausted` says that most inputs which came up had been tried before. */
  private async freshCases(
    formula: Formula,
    { event, stops }: { event: string | undefined; stops: ReadonlySet<string> },
    known: readonly PlayedCase[],
    most: number,
  ) {
    const { source, host } = this.fresh;
    const before = new Set(known.map(({ key }) => key));
    const seen = new Set(before);
    const chosen: Json[][] = [];
    let repeats = 0;
    for (const some of chunks(await this.fresh.games(), this.gameplay.hasSlowGames ? 50 : 500)) {
      if (chosen.length >= most) break;
      for (const game of await source.of(some)) {
        const expected = {
          game,
          trace: game.expected.map((observed) => ({ observed })),
          divergence: undefined,
        };
        const fitting = this.casesIn(expected, event, false).filter(({ traits }) =>
          formula.holds(traits),
        );
        const [first] = fitting.filter(({ key }) => !seen.has(key));
        repeats += Number(fitting.length > 0 && !first);
        if (!first || chosen.length >= most) continue;
        seen.add(first.key);
        chosen.push(
          game.moves.slice(
            first.traits.key === undefined || first.traits.needsEarlierMoves
              ? 0
              : first.traits.at - 1,
            this.endOf(game, first.traits.at),
          ),
        );
      }
    }
    const plays = await source.playMoves(chosen, host);
    const cases = distinctCases(
      plays.flatMap((play) =>
        this.casesIn(play, event, stops.has(stopOf(play.divergence?.actual ?? {}))),
      ),
    );
    return {
      cases: cases.filter(({ key, traits }) => !before.has(key) && formula.holds(traits)),
      isExhausted: repeats > chosen.length,
      games: chosen.length,
    };
  }

  /** The number of the last move that has the traits of this one, as the readings after it have. */
  private endOf(game: KnownGame, at: number): number {
    let end = at;
    while (end < game.moves.length && this.traitsAt(game, end + 1).at === at) end++;
    return end;
  }
}

function shareOfWrong(cases: readonly Case[]): number {
  return cases.filter(({ isWrong }) => isWrong).length / cases.length;
}

/** A case is wrong if any of its readings is. A move that goes wrong in only some states counts both ways. */
function distinctCases(cases: readonly PlayedCase[]): PlayedCase[] {
  return [...groupBy(cases, ({ key }) => key).values()].flatMap((alike) =>
    alike[0].traits.key !== undefined && alike[0].traits.needsEarlierMoves
      ? distinctBy(alike, ({ isWrong }) => isWrong)
      : [alike.find(({ isWrong }) => isWrong) ?? alike[0]],
  );
}

/** Where there are few such inputs, as there is only one empty list, the hunt has met most of them already. */
function holdsUp(
  formula: Formula,
  known: readonly Case[],
  { cases, isExhausted, games }: { cases: readonly Case[]; isExhausted: boolean; games: number },
  isHang: boolean,
): boolean {
  const wrong = cases.filter(({ isWrong }) => isWrong).length;
  const before = known.filter(({ traits }) => formula.holds(traits)).length;
  const isEnough =
    cases.length >= (isHang ? FRESH_FOR_HANG : FRESH.least) ||
    (isExhausted && 2 * cases.length >= games) ||
    (cases.length >= 3 && before >= FRESH.least);
  return isEnough && wrong >= FRESH.share * cases.length;
}
