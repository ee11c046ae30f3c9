import type { Instruction, Ref } from '../../hosts/protocol';
import type { Session } from '../../hosts/session';
import { range, repeat } from '../../support/collections';
import { invalid } from '../../support/errors';
import type { Json } from '../../support/json';
import type { Driver } from '../kata';
import { pointsBetween, Sides, type Side } from '../sides';
import type { Setup } from './laboratory';

const ROLES = [/^(the )?(home|first)( team)?$/i, /^(the )?(away|second)( team)?$/i] as const;

/** With fewer, a fair coin would let one team win them all more than once in a billion times. */
const FEWEST_GAMES = 32;
const MOST_GAMES = 100;

export function newGame(ref: Ref, names: readonly string[]): Instruction {
  return ['new', ref, 'VolleyballGame', [...names]];
}

export function awardPoints(ref: Ref, points: readonly Side[]): Instruction {
  return ['each', ref, 'playOnePoint', points.map((side) => side === 1)];
}

export class VolleyballDriver implements Driver {
  /** Unknown once chance has had a say. */
  moves: Side[] | undefined = [];
  private setup: Setup | undefined;

  constructor(private readonly session: Session) {}

  get teams(): Sides {
    const { home, away } = this.started();
    return new Sides([home, away], ROLES);
  }

  async start(home: string, away: string): Promise<void> {
    this.setup = { home, away };
    this.moves = [];
    await this.session.perform(newGame('game', this.teams.names));
  }

  async winPoints(team: string, points: number): Promise<void> {
    await this.award(repeat(this.teams.sideOf(team), points));
  }

  async reachScore(score: [number, number]): Promise<void> {
    if (!this.moves) throw invalid('The score is not known any more. Start a new game first.');
    await this.award(pointsBetween(this.moves, score));
  }

  async playRandomPoints(points: number): Promise<void> {
    await this.leaveToChance(...repeat<Instruction>(['call', 'game', 'playOnePoint', []], points));
  }

  async playUntilOver(): Promise<void> {
    await this.leaveToChance(['call', 'game', 'playUntilOver', []]);
  }

  async read(member: string): Promise<Json> {
    this.started();
    return this.session.perform(['get', 'game', member]);
  }

  async equalsGame(names: [string, string], score: [number, number]): Promise<Json> {
    this.started();
    return this.session.perform(
      newGame('other game', names),
      awardPoints('other game', pointsBetween([], score)),
      ['call', 'game', 'equals', [{ ref: 'other game' }]],
    );
  }

  /** The announcements of so many other games, each played out from some level score. */
  async announcementsOf(games: number): Promise<Json[]> {
    if (games < FEWEST_GAMES || games > MOST_GAMES)
      throw invalid(`Use ${FEWEST_GAMES} to ${MOST_GAMES} games: in fewer, luck could decide.`);
    // The scores differ, since code may seed its coin from a clock that has not moved on.
    const scripts = range(1, games).map((game): Instruction[] => [
      awardPoints('other game', pointsBetween([], [game % 20, game % 20])),
      ['call', 'other game', 'playUntilOver', []],
      ['get', 'other game', 'makeAnnouncement'],
    ]);
    return this.playOthers(scripts);
  }

  /** For each of two other games, whether 20 random points all went to the team. */
  async sweepsBy(side: Side): Promise<Json[]> {
    return this.playOthers(
      repeat<Instruction[]>(
        [
          ...repeat<Instruction>(['call', 'other game', 'playOnePoint', []], 20),
          awardPoints('other game', [side]),
          ['get', 'other game', 'isGameOver'],
        ],
        2,
      ),
    );
  }

  /** Starts over with the reference's extra options. */
  async restartWith(options: Partial<Setup>): Promise<void> {
    this.setup = { ...this.started(), ...options };
    await this.leaveToChance(['new', 'game', 'PreparedGame', [this.setup]]);
  }

  async scores(): Promise<[number, number]> {
    return [Number(await this.read('homeScore')), Number(await this.read('awayScore'))];
  }

  async playManyPoints(points: number): Promise<void> {
    await this.leaveToChance(['call', 'game', 'playManyPoints', [points]]);
  }

  async equalsReplay(): Promise<Json> {
    return this.session.perform(
      ['new', 'replay', 'PreparedGame', [this.started()]],
      ['call', 'replay', 'playUntilOver', []],
      ['call', 'game', 'equals', [{ ref: 'replay' }]],
    );
  }

  async fractionOfHomeWins(games: number): Promise<Json> {
    return this.session.perform(
      ['new', 'season', 'Season', [this.started(), games]],
      ['get', 'season', 'homeFraction'],
    );
  }

  /** Performs each script on a new game, and gives its last value. */
  private async playOthers(scripts: Instruction[][]): Promise<Json[]> {
    this.moves = undefined;
    const values: Json[] = [];
    for (const script of scripts)
      values.push(await this.session.perform(newGame('other game', this.teams.names), ...script));
    return values;
  }

  private async award(points: Side[]): Promise<void> {
    this.started();
    this.moves?.push(...points);
    await this.session.perform(awardPoints('game', points));
  }

  private async leaveToChance(...script: Instruction[]): Promise<void> {
    this.started();
    this.moves = undefined;
    if (script.length > 0) await this.session.perform(...script);
  }

  private started(): Setup {
    if (this.setup) return this.setup;
    throw invalid('No game has begun. Begin with: Given a volleyball game between Ants and Bees');
  }
}
