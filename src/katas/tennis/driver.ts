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

export function newGame([first, second]: readonly [string, string]) {
  return {
    player1: ['new', 'player1', 'Player', [first]],
    player2: ['new', 'player2', 'Player', [second]],
    game: ['new', 'game', 'TennisGame', [{ ref: 'player1' }, { ref: 'player2' }]],
  } satisfies Record<string, Instruction>;
}

export function winBall(side: Side): Instruction {
  return ['call', `player${side}`, 'winBall', []];
}

export const READ_SCORE: Instruction = ['get', 'game', 'score'];

export class TennisDriver implements Driver {
  moves: Side[] = [];
  private sides: Sides | undefined;

  constructor(private readonly session: Session) {}

  async start(first = 'player 1', second = 'player 2'): Promise<Sides> {
    this.sides = new Sides([first, second], ROLES);
    this.moves = [];
    await this.session.perform(...Object.values(newGame(this.sides.names)));
    return this.sides;
  }

  async winBalls(player: string, balls: number): Promise<void> {
    await this.play(repeat((await this.players()).sideOf(player), balls));
  }

  async reachScore(written: string): Promise<void> {
    const { points } = requireScore(written, await this.players());
    await this.play(pointsBetween(this.moves, points));
  }

  async reachPoints(player: string, points: number): Promise<void> {
    const side = (await this.players()).sideOf(player);
    const missing = points - tally(this.moves)[side === 1 ? 0 : 1];
    if (missing < 0) throw invalid(`${player} already has more points. Start a new game first.`);
    await this.play(repeat(side, missing));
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
    this.moves.push(...balls);
    if (balls.length > 0) await this.session.perform(...balls.map(winBall));
  }

  private async players(): Promise<Sides> {
    return this.sides ?? this.start();
  }
}
