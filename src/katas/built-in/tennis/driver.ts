import type { Instruction } from '../../../execution/protocol';
import type { Session } from '../../../execution/session';
import { invalid } from '../../../model/verdict';
import { repeat } from '../../../support/collections';
import type { Json } from '../../../support/json';
import type { Driver } from '../../kata';
import { isWonAt, playsOnAfter, pointsBetween, Sides, tally, type Side } from '../sides';
import { requireScore } from './score-wording';

const ROLES = [
  /^(player ?(1|a|one)|(the )?(first player|server))$/i,
  /^(player ?(2|b|two)|(the )?(second player|receiver))$/i,
] as const;
const UNNAMED = ['player 1', 'player 2'] as const;

export const POINTS_TO_WIN = 4;

function newGame(game: string, [first, second]: readonly [string, string]): Instruction[] {
  const [one, two] = [`${game} player 1`, `${game} player 2`];
  return [
    ['new', one, 'Player', [first]],
    ['new', two, 'Player', [second]],
    ['new', game, 'TennisGame', [{ ref: one }, { ref: two }]],
  ];
}

function winBalls(game: string, balls: readonly Side[]): Instruction[] {
  return balls.map((side) => ['call', `${game} player ${side}`, 'winBall', []]);
}

export class TennisDriver implements Driver {
  hasPlayedOn = false;
  private balls: Side[] = [];
  private isOnlyGame = true;
  private sides: Sides | undefined;

  constructor(private readonly session: Session) {}

  get moves(): Side[] | undefined {
    return this.isOnlyGame ? this.balls : undefined;
  }

  get names(): readonly string[] | undefined {
    return this.sides?.names;
  }

  /** A scenario that starts no game is given one. */
  get players(): Sides {
    return this.sides ?? this.prepareGame(UNNAMED);
  }

  start(names: readonly [string, string] = UNNAMED): Promise<Json> {
    this.prepareGame(names);
    return this.session.perform();
  }

  winBalls(player: string, balls: number): Promise<Json> {
    return this.play(repeat(this.players.sideOf(player), balls));
  }

  /** Gives them every ball until they have won. */
  winGame(player: string): Promise<Json> {
    const [first, second] = tally(this.balls);
    const [own, other] = this.players.sideOf(player) === 1 ? [first, second] : [second, first];
    if (isWonAt(POINTS_TO_WIN, [first, second]))
      throw invalid(
        'The game has been won already. To check who has won, write this step under Then.',
      );
    return this.winBalls(player, Math.max(POINTS_TO_WIN, other + 2) - own);
  }

  reachScore(written: string): Promise<Json> {
    return this.play(pointsBetween(this.balls, requireScore(written, this.players).points));
  }

  reachPoints(player: string, points: number): Promise<Json> {
    const missing = points - tally(this.balls)[this.players.sideOf(player) === 1 ? 0 : 1];
    if (missing < 0) throw invalid(`${player} already has more points. Start a new game first.`);
    return this.winBalls(player, missing);
  }

  /** Plays another game, with players of its own, which must leave this one alone. */
  playElsewhere(written: string): Promise<Json> {
    const balls = pointsBetween([], requireScore(written, this.players).points);
    this.isOnlyGame = false;
    return this.session.perform(
      ...newGame('second', ['Cleo', 'Dan']),
      ...winBalls('second', balls),
    );
  }

  score(): Promise<Json> {
    this.sides ??= this.players;
    return this.session.perform(['get', 'game', 'score']);
  }

  pointsOf(player: string): Promise<Json> {
    return this.session.perform(['get', `game player ${this.players.sideOf(player)}`, 'score']);
  }

  private prepareGame(names: readonly [string, string]): Sides {
    this.sides = new Sides(names, ROLES);
    this.balls = [];
    this.session.prepare(...newGame('game', names));
    return this.sides;
  }

  private play(balls: Side[]): Promise<Json> {
    this.balls.push(...balls);
    this.hasPlayedOn ||= playsOnAfter(POINTS_TO_WIN, this.balls);
    return this.session.perform(...winBalls('game', balls));
  }
}
