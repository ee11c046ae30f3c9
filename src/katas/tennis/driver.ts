import type { Instruction } from '../../hosts/protocol';
import type { Session } from '../../hosts/session';
import { repeat } from '../../support/collections';
import { invalid, VerdictError } from '../../support/errors';
import type { Json } from '../../support/json';
import { show } from '../../support/text';
import type { Driver } from '../kata';
import { pointsBetween, Sides, tally, type Side } from '../sides';
import { readScore, requireScore } from './score-wording';

const ROLES = [
  /^(player ?(1|a|one)|(the )?(first player|server))$/i,
  /^(player ?(2|b|two)|(the )?(second player|receiver))$/i,
] as const;

/** The prefix tells its objects from those of another game. */
export function newGame([first, second]: readonly [string, string], prefix = '') {
  const [one, two] = [`${prefix}player1`, `${prefix}player2`];
  return {
    player1: ['new', one, 'Player', [first]],
    player2: ['new', two, 'Player', [second]],
    game: ['new', `${prefix}game`, 'TennisGame', [{ ref: one }, { ref: two }]],
  } satisfies Record<string, Instruction>;
}

export function winBall(side: Side, prefix = ''): Instruction {
  return ['call', `${prefix}player${side}`, 'winBall', []];
}

export const READ_SCORE: Instruction = ['get', 'game', 'score'];

export class TennisDriver implements Driver {
  private balls: Side[] = [];
  private isOnlyGame = true;
  private sides: Sides | undefined;

  constructor(private readonly session: Session) {}

  get moves(): Side[] | undefined {
    return this.isOnlyGame ? this.balls : undefined;
  }

  async start(first = 'player 1', second = 'player 2'): Promise<Sides> {
    this.sides = new Sides([first, second], ROLES);
    this.balls = [];
    await this.session.perform(...Object.values(newGame(this.sides.names)));
    return this.sides;
  }

  async winBalls(player: string, balls: number): Promise<void> {
    await this.play(repeat((await this.players()).sideOf(player), balls));
  }

  async reachScore(written: string): Promise<void> {
    const { points } = requireScore(written, await this.players());
    await this.play(pointsBetween(this.balls, points));
  }

  async reachPoints(player: string, points: number): Promise<void> {
    const side = (await this.players()).sideOf(player);
    const missing = points - tally(this.balls)[side === 1 ? 0 : 1];
    if (missing < 0) throw invalid(`${player} already has more points. Start a new game first.`);
    await this.play(repeat(side, missing));
  }

  /** Plays another game, with players of its own, which must leave this one alone. */
  async playElsewhere(written: string): Promise<void> {
    await this.players();
    const others = new Sides(['player 1', 'player 2'], ROLES);
    const balls = pointsBetween([], requireScore(written, others).points);
    this.isOnlyGame = false;
    await this.session.perform(
      ...Object.values(newGame(['Cleo', 'Dan'], 'second ')),
      ...balls.map((side) => winBall(side, 'second ')),
    );
  }

  async score(): Promise<string> {
    await this.players();
    const score = await this.session.perform(READ_SCORE);
    if (typeof score === 'string') return score;
    throw new VerdictError('failed', `The score should be text, but it is ${show(score)}.`);
  }

  async pointsOf(player: string): Promise<Json> {
    const side = (await this.players()).sideOf(player);
    return this.session.perform(['get', `player${side}`, 'score']);
  }

  /** The call that a written score stands for. Other text stands for itself, and so fails. */
  async callFor(written: string): Promise<string> {
    return readScore(written, await this.players())?.call ?? written;
  }

  /** As `callFor`, but refuses other text: the score is never that, so denying it checks nothing. */
  async possibleCallFor(written: string): Promise<string> {
    return requireScore(written, await this.players()).call;
  }

  private async play(balls: Side[]): Promise<void> {
    this.balls.push(...balls);
    if (balls.length > 0) await this.session.perform(...balls.map((side) => winBall(side)));
  }

  private async players(): Promise<Sides> {
    return this.sides ?? this.start();
  }
}
