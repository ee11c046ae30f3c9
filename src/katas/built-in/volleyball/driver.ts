import type { Instruction, Ref } from '../../../execution/protocol';
import type { Session } from '../../../execution/session';
import { invalid } from '../../../model/verdict';
import { range, repeat } from '../../../support/collections';
import { sameJson, type Json } from '../../../support/json';
import type { Driver } from '../../kata';
import { playsOnAfter, pointsBetween, Sides, type Side } from '../sides';
import type { Setup } from './extras';

export type Score = [number, number];

const ROLES = [/^(the )?(home|first)( team)?$/i, /^(the )?(away|second)( team)?$/i] as const;

const POINTS_TO_WIN = 21;
/** With fewer, a fair coin would let one team win them all more than once in a billion times. */
const FEWEST_GAMES = 32;
const MOST_GAMES = 100;

function awardPoints(ref: Ref, points: readonly Side[]): Instruction {
  return ['each', ref, 'playOnePoint', points.map((side) => side === 1)];
}

function randomPoints(ref: Ref, points: number): Instruction[] {
  return repeat<Instruction>(['call', ref, 'playOnePoint', []], points);
}

export class VolleyballDriver implements Driver {
  /** Unknown once chance has had a say. */
  moves: Side[] | undefined = [];
  hasPlayedOn = false;
  private setup: Setup | undefined;

  constructor(private readonly session: Session) {}

  get names(): readonly string[] | undefined {
    return this.setup && [this.setup.home, this.setup.away];
  }

  get teams(): Sides {
    const { home, away } = this.started();
    return new Sides([home, away], ROLES);
  }

  start(home: string, away: string): Promise<Json> {
    this.setup = { home, away };
    this.moves = [];
    return this.session.perform(['new', 'game', 'VolleyballGame', [...this.teams.names]]);
  }

  winPoints(team: string, points: number): Promise<Json> {
    return this.award(repeat(this.teams.sideOf(team), points));
  }

  reachScore(score: Score): Promise<Json> {
    if (!this.moves) throw invalid('The score is not known any more. Start a new game first.');
    return this.award(pointsBetween(this.moves, score));
  }

  playRandomPoints(points: number): Promise<Json> {
    return this.leaveToChance(...randomPoints('game', points));
  }

  /** Calls a method that plays random points. */
  playBy(method: string, ...args: Json[]): Promise<Json> {
    return this.leaveToChance(['call', 'game', method, args]);
  }

  read(member: string): Promise<Json> {
    this.started();
    return this.session.perform(['get', 'game', member]);
  }

  namesBothTeams(text: Json): boolean {
    return typeof text === 'string' && this.teams.names.every((team) => text.includes(team));
  }

  equalsGame(names: readonly string[], score: Score): Promise<Json> {
    this.started();
    return this.inOtherGame(names, score, ['call', 'game', 'equals', [{ ref: 'other' }]]);
  }

  async textDiffersFromThatAt(score: Score): Promise<boolean> {
    const other = this.inOtherGame(this.teams.names, score, ['get', 'other', 'toString']);
    return !sameJson(...(await Promise.all([other, this.read('toString')])));
  }

  /** The announcements of so many other games, each played out from some level score. */
  announcementsOf(games: number): Promise<Json[]> {
    if (games < FEWEST_GAMES || games > MOST_GAMES)
      throw invalid(`Use ${FEWEST_GAMES} to ${MOST_GAMES} games: in fewer, luck could decide.`);
    this.moves = undefined;
    const play: Instruction = ['call', 'other', 'playUntilOver', []];
    // The scores differ, since code may seed its coin from a clock that has not moved on.
    return Promise.all(
      range(1, games).map((game) =>
        this.inOtherGame(this.teams.names, [game % 20, game % 20], play, [
          'get',
          'other',
          'makeAnnouncement',
        ]),
      ),
    );
  }

  /** Whether, in each of two other games, 20 random points all go to the team. */
  async alwaysFavours(side: Side): Promise<boolean> {
    this.moves = undefined;
    const script = [...randomPoints('other', 20), awardPoints('other', [side])];
    const isSwept = () =>
      this.inOtherGame(this.teams.names, [0, 0], ...script, ['get', 'other', 'isGameOver']);
    return sameJson(await Promise.all([isSwept(), isSwept()]), [true, true]);
  }

  /** Starts over with the reference's extra options. */
  restartWith(options: Partial<Setup>): Promise<Json> {
    this.setup = { ...this.started(), ...options };
    return this.leaveToChance(['new', 'game', 'PreparedGame', [this.setup]]);
  }

  async scores(): Promise<number[]> {
    return (await Promise.all([this.read('homeScore'), this.read('awayScore')])).map(Number);
  }

  equalsReplay(): Promise<Json> {
    return this.session.perform(
      ['new', 'replay', 'PreparedGame', [this.started()]],
      ['call', 'replay', 'playUntilOver', []],
      ['call', 'game', 'equals', [{ ref: 'replay' }]],
    );
  }

  fractionOfHomeWins(games: number): Promise<Json> {
    return this.session.perform(
      ['new', 'season', 'Season', [this.started(), games]],
      ['get', 'season', 'homeFraction'],
    );
  }

  private inOtherGame(
    names: readonly string[],
    score: Score,
    ...script: Instruction[]
  ): Promise<Json> {
    const points = awardPoints('other', pointsBetween([], score));
    return this.session.perform(['new', 'other', 'VolleyballGame', [...names]], points, ...script);
  }

  private award(points: Side[]): Promise<Json> {
    this.started();
    this.moves?.push(...points);
    this.hasPlayedOn ||= playsOnAfter(POINTS_TO_WIN, this.moves ?? []);
    return this.session.perform(awardPoints('game', points));
  }

  private leaveToChance(...script: Instruction[]): Promise<Json> {
    this.started();
    this.moves = undefined;
    return this.session.perform(...script);
  }

  private started(): Setup {
    if (this.setup) return this.setup;
    throw invalid('No game has begun. Begin with: Given a volleyball game between Ants and Bees');
  }
}
