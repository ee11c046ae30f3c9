import { Given, Then, When } from '@cucumber/cucumber';
import { assert, expect } from 'chai';
import { tennis } from '../src/katas/built-in/tennis';
import type { TennisDriver } from '../src/katas/built-in/tennis/driver';
import { readScore, requireScore } from '../src/katas/built-in/tennis/score-wording';
import type { Json } from '../src/support/json';
import { show } from '../src/support/text';
import type { KataWorld } from './world';

Given(
  '(a )new (tennis )game between {name} and {name}( starts)',
  async function (this: KataWorld, first: string, second: string) {
    await this.driver(tennis).start([first, second]);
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
  '{name} wins/scores {count} ball(s)/point(s)/time(s)',
  async function (this: KataWorld, player: string, balls: number) {
    await this.driver(tennis).winBalls(player, balls);
  },
);

When(
  '{name} wins/scores {count} ball(s)/point(s)/time(s) in a row',
  async function (this: KataWorld, player: string, balls: number) {
    await this.driver(tennis).winBalls(player, balls);
  },
);

When('a second game reaches {score}', async function (this: KataWorld, written: string) {
  await this.driver(tennis).playElsewhere(written);
});

/** The call that a written score stands for. Other text stands for itself, and so fails. */
const callFor = (written: string, { players }: TennisDriver): string =>
  readScore(written, players)?.call ?? written;

/** Denying a score checks nothing unless there is one. */
async function scoreText(game: TennisDriver): Promise<Json> {
  const score = await game.score();
  const hint = score === null ? ' Is a return missing?' : '';
  assert(typeof score === 'string', `The score should be text, but it is ${show(score)}.${hint}`);
  return score;
}

async function reachOrCheck(world: KataWorld, written: string): Promise<void> {
  const game = world.driver(tennis);
  if (world.isChecking) expect(await scoreText(game), 'the score').to.equal(callFor(written, game));
  else await game.reachScore(written);
}

Then('(the )score {is} {score}', async function (this: KataWorld, holds: boolean, written: string) {
  if (holds) return reachOrCheck(this, written);
  const game = this.driver(tennis);
  expect(await scoreText(game), 'the score').not.to.equal(requireScore(written, game.players).call);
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
  await reachOrCheck(this, `${player} won`);
});

Then('{name} wins( the game)', async function (this: KataWorld, player: string) {
  if (this.isUnderThen) await reachOrCheck(this, `${player} won`);
  else await this.driver(tennis).winGame(player);
});

Then('it is/should (be )deuce', async function (this: KataWorld) {
  await reachOrCheck(this, 'deuce');
});

Then('{name} has/should (have )(the )advantage', async function (this: KataWorld, player: string) {
  await reachOrCheck(this, `advantage ${player}`);
});

Then('neither/nobody (player )has won', async function (this: KataWorld) {
  expect(await scoreText(this.driver(tennis)), 'the score').not.to.match(/ won$/);
});
