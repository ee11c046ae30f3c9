import type { Exploring } from '../../../katas/gameplay';
import type { Kata, ModelSolution } from '../../../katas/kata';
import { CacheEntry } from '../../../support/cache';
import { itemAt, once, range, spread } from '../../../support/collections';
import type { Json } from '../../../support/json';
import { seededRandom } from '../../../support/random';
import { Grower } from './grower';
import { findReadings, withoutReadings, withReadings } from './readings';
import { RARE_BELOW, Search } from './search';
import { SolutionCopy } from './solution-copy';

/** Code with state needs long scenarios. Plain functions need many, and a few that call twice. */
const RANDOM = { withState: { games: 100, longest: 60 }, plain: { games: 500, longest: 4 } };

/** How many moves every student gets, readings included. */
const MOVES = { random: 2_600, found: 1_400 };

/** A fault at a boundary may show only some moves later. */
const MOVES_AFTER_BOUNDARY = 4;

/** The search is the same for every hunt, so whether a kata is accepted never depends on `--seed`. */
const SEED_OF_SEARCH = 0;

interface Searched {
  /** The kinds of question that change nothing. */
  readonly readings: number[];
  readonly found: Json[][];
}

/** Finds the scenarios of a hunt by trying them on the solution. All that it finds is kept between commands. */
export class Explorer {
  private copy: Promise<SolutionCopy> | undefined;

  constructor(
    private readonly kata: Kata,
    private readonly exploring: Exploring<Json>,
    private readonly solution: ModelSolution,
  ) {}

  /** Those that reach the solution's rare branches and exact boundaries. Throws where the ranges allow no fair hunt. */
  readonly searched = once(async (): Promise<Searched> => {
    const searched = await this.kept(['search'], () => this.search());
    this.exploring.noteReadings(searched.readings);
    return searched;
  });

  async randomGames(seed: number): Promise<Json[][]> {
    const { readings } = await this.searched();
    if (!this.exploring.hasState) return this.drawn(seededRandom(seed));
    return this.kept(['random', seed], async () => {
      const grower = await this.growerFor(seed);
      return this.shared(await this.grown(grower), readings, grower);
    });
  }

  /** A scenario with all that can be read after each move, so that a fault shows at the move that causes it. */
  async withReadings(moves: readonly Json[]): Promise<Json[]> {
    return withReadings(moves, (await this.searched()).readings, this.exploring);
  }

  async close(): Promise<void> {
    const { copy } = this;
    this.copy = undefined;
    await (await copy)?.close();
  }

  private async search(): Promise<Searched> {
    const { exploring } = this;
    const random = seededRandom(SEED_OF_SEARCH);
    const grower = await this.growerFor(SEED_OF_SEARCH);
    const grown = exploring.hasState
      ? await this.grown(grower)
      : await grower.inside(this.drawn(random).map((added) => ({ moves: [], added })));
    const readings = await findReadings(grown, exploring, await this.opened());
    exploring.noteReadings(readings);
    const search = new Search(exploring, await this.opened(), readings, random);
    await search.play(
      exploring.hasState ? await this.shared(grown, readings, grower) : grown,
      true,
    );
    await search.play(
      exploring.written().map((moves) => withReadings(moves, readings, exploring)),
      false,
    );
    await search.run();
    exploring.review(exploring.hasState ? [...grower.tried, ...search.inside] : grower.tried);
    return {
      readings,
      found: await this.finished(search.reached.rare(RARE_BELOW), readings, grower),
    };
  }

  /** Each goes on a little past what it was found for, and reads all from just before that. */
  private async finished(rare: Json[][], readings: number[], grower: Grower): Promise<Json[][]> {
    const { exploring } = this;
    const some = within(rare, MOVES.found);
    const longer = exploring.hasState
      ? await grower.extend(some, () => MOVES_AFTER_BOUNDARY)
      : some;
    const read = longer.map((moves, at) =>
      withReadings(moves, readings, exploring, itemAt(some, at).length - 2),
    );
    const inside = await grower.inside(read.map((added) => ({ moves: [], added })));
    const copy = await this.opened();
    const trials = await copy.play(
      inside.map((moves) => ({ scripts: exploring.scriptsOf(moves) })),
    );
    return within(
      inside.filter((_, at) => !trials[at]?.dependsOnRounding),
      2 * MOVES.found,
    );
  }

  private drawn(random: () => number): Json[][] {
    return range(0, RANDOM.plain.games - 1).map((at) => {
      const opening = this.exploring.opening(random);
      return [...opening, ...this.exploring.further(opening, lengthOf(at, RANDOM.plain), random)];
    });
  }

  private async grown(grower: Grower): Promise<Json[][]> {
    return grower.extend(await grower.openings(RANDOM.withState.games), (at) =>
      lengthOf(at, RANDOM.withState),
    );
  }

  /** With their readings, and as many as a student's share allows, of every length. */
  private async shared(games: Json[][], readings: number[], grower: Grower): Promise<Json[][]> {
    const { exploring } = this;
    const read = games.map((moves) =>
      withReadings(withoutReadings(moves, readings, exploring), readings, exploring),
    );
    const some = spread(
      read,
      Math.ceil((read.length * MOVES.random) / Math.max(1, read.flat().length)),
    );
    const inside = await grower.inside(some.map((added) => ({ moves: [], added })));
    return inside.filter(({ length }) => length > 0);
  }

  private async growerFor(seed: number): Promise<Grower> {
    return new Grower(this.exploring, await this.opened(), seededRandom(seed));
  }

  private opened(): Promise<SolutionCopy> {
    return (this.copy ??= SolutionCopy.open(this.solution, false));
  }

  private async kept<T>(key: unknown[], make: () => Promise<T>): Promise<T> {
    const entry = new CacheEntry<T>([...key, this.kata.reference.digest()]);
    return entry.read() ?? entry.keep(await make());
  }
}

/** Most games are short. */
function lengthOf(at: number, { games, longest }: { games: number; longest: number }): number {
  return Math.ceil(longest * ((at + 1) / games) ** 2);
}

/** The first games, up to so many moves in all. */
function within(games: readonly Json[][], moves: number): Json[][] {
  let left = moves;
  return games.filter(({ length }) => {
    const hasRoom = left > 0;
    left -= length;
    return hasRoom && length > 0;
  });
}
