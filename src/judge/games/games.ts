import type { Host } from '../../execution/host';
import type { Tried } from '../../katas/gameplay';
import type { Rules } from '../../katas/house-rules';
import type { Kata } from '../../katas/kata';
import { distinctBy, itemAt, once, remember } from '../../support/collections';
import { InputError } from '../../support/errors';
import type { Json } from '../../support/json';
import { runBatch } from '../batch/recording';
import type { Variant } from '../batch/variant';
import type { Wordings } from '../cucumber/wordings';
import { Positions } from './positions';
import { recordGame, type PlayedGame, type RecordedGame } from './record-game';
import type { Scope } from './scope';
import { divergenceOf, type Divergence, type Game, type Position } from './trace';

const UNPLAYABLE = 'Its values are too long for a step, or do not fit into a table.';

/** How some program played a game. */
export interface Play extends PlayedGame {
  readonly game: KnownGame;
  readonly divergence: Divergence | undefined;
}

/** A game, with all that is known of how it has been played. */
export interface KnownGame extends Game, RecordedGame {
  /** The opening, and then each move. */
  positions(): readonly Position[];
  readonly plays: WeakMap<PlayedGame | Variant, Play>;
}

/** Plays games of one kata: each once on the reference or a variant of it, and then on anybody's code. */
export class Games {
  private readonly known = new Map<string, KnownGame>();
  private readonly positions: Positions;

  constructor(
    private readonly kata: Kata,
    rules: Rules,
    private readonly wordings: Wordings,
    private readonly reference: Variant,
    private readonly scope?: Scope,
  ) {
    this.positions = new Positions(kata.gameplay, rules);
  }

  /** A game loses each move that is outside the assignment, and ends before any that the reference cannot play. */
  async of(
    moveLists: readonly Json[][],
    onTried?: (tried: Tried<Json>[]) => void,
  ): Promise<KnownGame[]> {
    const { gameplay } = this.kata;
    const keyed = moveLists.map((moves) => ({ moves, key: JSON.stringify(moves) }));
    const unknown = distinctBy(
      keyed.filter(({ key }) => !this.known.has(key)),
      ({ key }) => key,
    );
    const fresh = unknown.map(({ key, moves: given }) => {
      const all = given.filter((move) => this.scope?.allows(move) ?? true);
      const moves = all.filter((move) => gameplay.canPlay(move));
      onTried?.(all.flatMap((move) => (moves.includes(move) ? [] : { move, whyNot: UNPLAYABLE })));
      return { key, moves, ...recordGame(moves, this.kata, this.wordings) };
    });
    const traced = await this.reference.run(fresh.map(({ recording }) => recording));
    const cut = new Map<string, Json[]>();
    for (const [at, { key, moves, recording, ends }] of fresh.entries()) {
      const tried = this.triedIn(moves, itemAt(traced, at));
      onTried?.(tried);
      const expected = itemAt(traced, at).trace.map(({ observed }, played) =>
        this.scope ? this.scope.narrow(observed, moves.slice(0, played)) : observed,
      );
      const kept = tried.flatMap(({ move, observation }, index) =>
        observation && expected[index + 1] ? [gameplay.trimmed?.(move, observation) ?? move] : [],
      );
      if (kept.length < moves.length || kept.some((move, index) => move !== moves[index]))
        cut.set(key, kept);
      else
        remember(this.known, key, () => ({
          moves,
          expected: expected.map((seen) => seen ?? {}),
          recording,
          ends,
          positions: once(() => this.positions.of(moves)),
          plays: new WeakMap<PlayedGame | Variant, Play>(),
        }));
    }
    const shorter = cut.size > 0 ? await this.of([...cut.values()]) : [];
    [...cut.keys()].forEach((key, at) => remember(this.known, key, () => itemAt(shorter, at)));
    return keyed.flatMap(({ key }) => this.known.get(key) ?? []);
  }

  /** A play that could not be begun has an empty trace. The games after the last halt that is allowed are left out. */
  async play(known: readonly KnownGame[], host: Host, mostHalts?: number): Promise<Play[]> {
    let halts = 0;
    const isEnough = ({ trace }: PlayedGame): boolean =>
      (halts += Number(trace.at(-1)?.halt !== undefined)) === mostHalts;
    const recordings = known.map(({ recording }) => recording);
    const traced = await runBatch(recordings, host, mostHalts === undefined ? undefined : isEnough);
    return traced.map((one, at) => this.playOf(itemAt(known, at), one));
  }

  async playMoves(moveLists: readonly Json[][], host: Host): Promise<Play[]> {
    return this.play(await this.of(moveLists), host);
  }

  async playOn(known: readonly KnownGame[], variant: Variant): Promise<Play[]> {
    const unplayed = known.filter(({ plays }) => !plays.has(variant));
    const traced = await variant.run(unplayed.map(({ recording }) => recording));
    unplayed.forEach((game, at) => game.plays.set(variant, this.playOf(game, itemAt(traced, at))));
    return known.map(({ plays }) => plays.get(variant) as Play);
  }

  private triedIn(
    moves: readonly Json[],
    { trace: [opening, ...after], whyNotRun }: PlayedGame,
  ): Tried<Json>[] {
    if (!opening || opening.halt)
      throw new InputError(`The reference cannot start a game. ${whyNotRun ?? opening?.note}`);
    return after.map(({ observed: observation, halt, note = '' }, at) => {
      const move = moves[at] ?? null;
      const whyNot = halt ? note : this.kata.gameplay.whyUnwritable(move, observation);
      return whyNot === undefined
        ? { move, observation }
        : { move, whyNot, unwritable: observation };
    });
  }

  private playOf(game: KnownGame, traced: PlayedGame): Play {
    return remember(game.plays, traced, () => {
      const divergence = divergenceOf(game.expected, traced.trace, this.kata.gameplay);
      return { ...traced, game, divergence };
    });
  }
}
