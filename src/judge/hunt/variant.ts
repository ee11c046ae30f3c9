import { LocalHost } from '../../hosts/local-host';
import type { Kata, Rules } from '../../katas/kata';
import type { Mistake } from '../../katas/model';
import {
  divergenceOf,
  referenceTracer,
  type Divergence,
  type Trace,
  Tracer,
} from '../../katas/trace';
import { itemAt } from '../../support/collections';
import type { Json } from '../../support/json';

/** A game, and how the reference plays it. */
export interface Game {
  readonly moves: Json[];
  readonly expected: Trace;
  readonly isRandom?: boolean;
}

/** How some program played a game. */
export interface Play {
  readonly game: Game;
  readonly trace: Trace;
  readonly divergence: Divergence | undefined;
}

export async function gamesOf(
  moveLists: readonly Json[][],
  kata: Kata,
  rules: Rules,
): Promise<Game[]> {
  const traces = await referenceTracer(kata, rules).trace(moveLists);
  return moveLists.map((moves, at) => ({ moves, expected: itemAt(traces, at) }));
}

/** Games that could not be begun are left out. */
export async function playGames(games: readonly Game[], tracer: Tracer): Promise<Play[]> {
  const traces = await tracer.trace(games.map((game) => game.moves));
  return games
    .map((game, at) => ({
      game,
      trace: itemAt(traces, at),
      divergence: divergenceOf(game.expected, itemAt(traces, at)),
    }))
    .filter((play) => play.trace.length > 0);
}

/** The reference with some mistakes or other house rules. It plays each game once, when asked. */
export class Variant {
  private readonly plays = new WeakMap<Game, Play>();
  private readonly tracerOf: () => Tracer;

  constructor(
    kata: Kata,
    readonly rules: Rules,
    readonly mistakes: readonly Mistake[],
  ) {
    const classes = kata.classes(rules, mistakes);
    // A tracer for each game, since several implementations may be diagnosed at once.
    this.tracerOf = () => new Tracer(kata.model, new LocalHost(classes));
  }

  async play(game: Game): Promise<Play> {
    const play = this.plays.get(game) ?? itemAt(await playGames([game], this.tracerOf()), 0);
    this.plays.set(game, play);
    return play;
  }
}
