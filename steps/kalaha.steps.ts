import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import { assert, expect } from 'chai';
import { kalaha } from '../src/katas/built-in/kalaha';
import { describeAnswer, outcomeOf, winnersOf } from '../src/katas/built-in/kalaha/driver';
import { readBoardTable } from '../src/katas/built-in/mancala/board-table';
import type { Player } from '../src/katas/built-in/mancala/domain/layout';
import { assertNo, REFERENCE_ONLY, type KataWorld } from './world';

Given('a new (Kalaha )game', async function (this: KataWorld) {
  await this.driver(kalaha).start(1, 2, false);
});

Given(
  'user {number} starts a game against user {number}',
  async function (this: KataWorld, first: number, second: number) {
    await this.driver(kalaha).start(first, second, this.allowsRefusal);
  },
);

When(
  '{player} plays/picks/chooses pit {number}',
  async function (this: KataWorld, player: Player, pit: number) {
    await this.driver(kalaha).play([{ player, pit }], this.allowsRefusal);
  },
);

When(
  'pit(s) {numbers} is/are/has/have (been )played',
  async function (this: KataWorld, pits: number[]) {
    await this.driver(kalaha).play(pits, this.allowsRefusal);
  },
);

When(
  'the client sends POST {word} with:',
  async function (this: KataWorld, path: string, body: string) {
    await this.driver(kalaha).request('POST', path, body, this.allowsRefusal);
  },
);

When(
  'the client sends PATCH {word} with:',
  async function (this: KataWorld, path: string, body: string) {
    await this.driver(kalaha).request('PATCH', path, body, this.allowsRefusal);
  },
);

When('the client sends GET {word}', REFERENCE_ONLY, async function (this: KataWorld, path: string) {
  await this.driver(kalaha).request('GET', path, undefined, this.allowsRefusal);
});

Then('the request is accepted', async function (this: KataWorld) {
  const answer = await this.driver(kalaha).answer();
  assert(answer.status === 200, `The answer should be 200, but it is ${describeAnswer(answer)}.`);
});

Then('the request is refused', async function (this: KataWorld) {
  const answer = await this.driver(kalaha).answer();
  assert(
    outcomeOf(answer).request === 'refused',
    `The answer should be 4xx, but it is ${describeAnswer(answer)}.`,
  );
});

Then(
  'the response code is {number}',
  REFERENCE_ONLY,
  async function (this: KataWorld, code: number) {
    expect((await this.driver(kalaha).answer()).status, 'the response code').to.equal(code);
  },
);

Then('the answer is 200 with:', async function (this: KataWorld, json: string) {
  const { expected, actual } = await this.driver(kalaha).fieldsNamedIn(json);
  expect(actual, 'the game').to.deep.equal(expected);
});

Then(/^the holes (?:are|should be):?$/, async function (this: KataWorld, table: DataTable) {
  assertNo(await this.driver(kalaha).differenceFrom(readBoardTable(table.raw())));
});

Then('the holes are/should (be ){numbers}', async function (this: KataWorld, holes: number[]) {
  assertNo(await this.driver(kalaha).differenceFrom(readBoardTable([holes.map(String)])));
});

Then('the (game )status is/should (be ){word}', async function (this: KataWorld, status: string) {
  expect((await this.driver(kalaha).game()).gameBoardStatus, 'gameBoardStatus').to.equal(
    status.toUpperCase(),
  );
});

Then('the winner(s) is/are user(s) {numbers}', async function (this: KataWorld, ids: number[]) {
  const winners = ids.map((id) => ({ id, name: `Player${id}` }));
  expect(winnersOf(await this.driver(kalaha).game()), 'winners').to.deep.equal(
    winnersOf({ winners }),
  );
});

Then('there is no winner yet', async function (this: KataWorld) {
  expect(winnersOf(await this.driver(kalaha).game()), 'winners').to.deep.equal([]);
});
