import { Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'chai';
import { tennis } from '../src/katas/tennis';
import type { KataWorld } from './world';

Given(
  '(a )new (tennis )game between {name} and {name}( starts)',
  async function (this: KataWorld, first: string, second: string) {
    await this.driver(tennis).start(first, second);
  },
);

Given('(a )new (tennis )game( starts)', async function (this: KataWorld) {
  await this.driver(tennis).start();
});

When('{name} wins/scores a/the ball/point', async function (this: KataWorld, player: string) {
  await this.driver(tennis).winBalls(player, 1);
});

When('{name} scores', async function (this: KataWorld, player: string) {
  await this.driver(tennis).winBalls(player, 1);
});

When(
  '{name} wins/scores {count} ball(s)/point(s)/time(s)( in a row)',
  async function (this: KataWorld, player: string, balls: number) {
    await this.driver(tennis).winBalls(player, balls);
  },
);

When('a second game reaches {score}', async function (this: KataWorld, written: string) {
  await this.driver(tennis).playElsewhere(written);
});

Then('(the )score {is} {score}', async function (this: KataWorld, holds: boolean, written: string) {
  const game = this.driver(tennis);
  if (!holds)
    expect(await game.score(), 'the score').not.to.equal(await game.possibleCallFor(written));
  else if (this.isChecking)
    expect(await game.score(), 'the score').to.equal(await game.callFor(written));
  else await game.reachScore(written);
});

Then(
  '{name} has/should (have )(won )(scored ){count} ball(s)/point(s)',
  async function (this: KataWorld, player: string, points: number) {
    const game = this.driver(tennis);
    if (this.isChecking)
      expect(await game.pointsOf(player), `the points of ${player}`).to.equal(points);
    else await game.reachPoints(player, points);
  },
);

Then('{name} has/should (have )won( the game)', async function (this: KataWorld, player: string) {
  const game = this.driver(tennis);
  if (this.isChecking)
    expect(await game.score(), 'the score').to.equal(await game.callFor(`${player} won`));
  else await game.reachScore(`${player} won`);
});

Then('neither/nobody (player )has won', async function (this: KataWorld) {
  expect(await this.driver(tennis).score(), 'the score').not.to.match(/ won$/);
});
