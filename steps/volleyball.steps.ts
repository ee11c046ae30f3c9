import { Given, Then, When } from '@cucumber/cucumber';
import { assert, expect } from 'chai';
import { volleyball } from '../src/katas/built-in/volleyball';
import type { Score } from '../src/katas/built-in/volleyball/driver';
import { show } from '../src/support/text';
import { REFERENCE_ONLY, type KataWorld } from './world';

Given(
  'a (new )volleyball game between {name} and {name}',
  async function (this: KataWorld, home: string, away: string) {
    await this.driver(volleyball).start(home, away);
  },
);

Given('play has reached {points}', async function (this: KataWorld, score: Score) {
  await this.driver(volleyball).reachScore(score);
});

When('a point goes to {name}', async function (this: KataWorld, team: string) {
  await this.driver(volleyball).winPoints(team, 1);
});

When(
  '{count} point(s) go(es) to {name}',
  async function (this: KataWorld, points: number, team: string) {
    await this.driver(volleyball).winPoints(team, points);
  },
);

When('{count} random point(s) is/are played', async function (this: KataWorld, points: number) {
  await this.driver(volleyball).playRandomPoints(points);
});

When('the game is played until it is over', async function (this: KataWorld) {
  await this.driver(volleyball).playBy('playUntilOver');
});

Then('the (volleyball )game {is} over', async function (this: KataWorld, isOver: boolean) {
  expect(await this.driver(volleyball).read('isGameOver'), 'isGameOver()').to.equal(isOver);
});

Then('the announcement is/should (be ){string}', async function (this: KataWorld, text: string) {
  expect(await this.driver(volleyball).read('makeAnnouncement'), 'the announcement').to.equal(text);
});

Then('one of the two teams is announced as the winner', async function (this: KataWorld) {
  const game = this.driver(volleyball);
  const announcements = game.teams.names.map((team) => `${team} won!`);
  expect(await game.read('makeAnnouncement'), 'the announcement').to.be.oneOf(announcements);
});

Then('each team wins some of {count} games', async function (this: KataWorld, games: number) {
  const game = this.driver(volleyball);
  const announced = [...new Set(await game.announcementsOf(games))].sort();
  const expected = game.teams.names.map((team) => `${team} won!`).sort();
  expect(announced, `what ${games} games announce`).to.deep.equal(expected);
});

Then('random points go to both teams', async function (this: KataWorld) {
  const game = this.driver(volleyball);
  const favoured = (await Promise.all([game.alwaysFavours(1), game.alwaysFavours(2)])).indexOf(
    true,
  );
  assert(favoured < 0, `All of 40 random points went to ${game.teams.names[favoured]}.`);
});

Then(
  'the game {is} equal to one between {name} and {name} at {points}',
  async function (this: KataWorld, isEqual: boolean, home: string, away: string, score: Score) {
    expect(await this.driver(volleyball).equalsGame([home, away], score), 'equals()').to.equal(
      isEqual,
    );
  },
);

Then("the game's text names both teams", async function (this: KataWorld) {
  const game = this.driver(volleyball);
  const text = await game.read('toString');
  assert(game.namesBothTeams(text), `toString() should name both teams, but it is ${show(text)}.`);
});

Then(
  "the game's text changes when a point goes to {name}",
  async function (this: KataWorld, team: string) {
    const game = this.driver(volleyball);
    const [before, , after] = await Promise.all([
      game.read('toString'),
      game.winPoints(team, 1),
      game.read('toString'),
    ]);
    expect(after, 'toString()').not.to.equal(before);
  },
);

Then(
  "the game's text differs from that at {points}",
  async function (this: KataWorld, score: Score) {
    expect(
      await this.driver(volleyball).textDiffersFromThatAt(score),
      'whether toString() differs',
    ).to.equal(true);
  },
);

Given(
  'the random seed is {number}',
  REFERENCE_ONLY,
  async function (this: KataWorld, seed: number) {
    await this.driver(volleyball).restartWith({ seed });
  },
);

Given('the odds go by vowels', REFERENCE_ONLY, async function (this: KataWorld) {
  await this.driver(volleyball).restartWith({ oddsByVowels: true });
});

Then(
  'the scoreboard shows {points}',
  REFERENCE_ONLY,
  async function (this: KataWorld, score: Score) {
    const game = this.driver(volleyball);
    if (this.isChecking) expect(await game.scores(), 'the scores').to.deep.equal(score);
    else await game.restartWith({ homeScore: score[0], awayScore: score[1] });
  },
);

When(
  '{count} points are played in one call',
  REFERENCE_ONLY,
  async function (this: KataWorld, points: number) {
    await this.driver(volleyball).playBy('playManyPoints', points);
  },
);

Then(
  'the scores add up to {number}',
  REFERENCE_ONLY,
  async function (this: KataWorld, total: number) {
    const [home = 0, away = 0] = await this.driver(volleyball).scores();
    expect(home + away, 'the points played').to.equal(total);
  },
);

Then(
  'a second game with that seed ends the same',
  REFERENCE_ONLY,
  async function (this: KataWorld) {
    expect(await this.driver(volleyball).equalsReplay(), 'equals()').to.equal(true);
  },
);

Then(
  "the first team's chance of a point is {number} in {number}",
  REFERENCE_ONLY,
  async function (this: KataWorld, share: number, whole: number) {
    expect(await this.driver(volleyball).read('homeChance'), 'the chance').to.equal(share / whole);
  },
);

Then(
  'the first team wins between {number}% and {number}% of {count} games',
  REFERENCE_ONLY,
  async function (this: KataWorld, least: number, most: number, games: number) {
    const fraction = await this.driver(volleyball).fractionOfHomeWins(games);
    expect(fraction, 'the fraction of wins').to.be.within(least / 100, most / 100);
  },
);
