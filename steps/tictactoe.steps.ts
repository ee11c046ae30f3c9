import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import { assert, expect } from 'chai';
import { tictactoe } from '../src/katas/built-in/tictactoe';
import { REFERENCE_ONLY, type KataWorld } from './world';

Given(
  'an empty {number} by {number} board',
  function (this: KataWorld, width: number, height: number) {
    this.driver(tictactoe).emptyBoard(width, height);
  },
);

Given('this tic-tac-toe board:', function (this: KataWorld, table: DataTable) {
  this.driver(tictactoe).drawnBoard(table.raw());
});

Then(
  'the move {string} {is} valid',
  async function (this: KataWorld, move: string, isValid: boolean) {
    const game = this.driver(tictactoe);
    expect(await game.isValid(move), `isValid("${move}")`).to.equal(isValid);
    assert(await game.hasKeptBoard(), `isValid("${move}") changes the board. It must only look.`);
  },
);

When('the player types {texts}', async function (this: KataWorld, answers: string[]) {
  await this.driver(tictactoe).type(answers);
});

Then('the view returns {string}', async function (this: KataWorld, move: string) {
  expect(await this.driver(tictactoe).returned(), 'the move').to.equal(move);
});

Then(/^the dialogue (?:is|should be):?$/, async function (this: KataWorld, table: DataTable) {
  const asText = (lines: string[]): string => `${lines.join('\n')}\n`;
  const expected = table.raw().map((row) => row.join(' '));
  expect(asText(await this.driver(tictactoe).dialogue()), 'the dialogue').to.equal(
    asText(expected),
  );
});

Given(
  'a validator that refuses {count} answer(s) and accepts the next',
  REFERENCE_ONLY,
  function (this: KataWorld, refusals: number) {
    this.driver(tictactoe).scriptValidator([...new Array<boolean>(refusals).fill(false), true]);
  },
);

When(
  'two people play by typing {texts}',
  REFERENCE_ONLY,
  async function (this: KataWorld, answers: string[]) {
    await this.driver(tictactoe).playTwoHumans(answers);
  },
);

Then('the result is {string}', REFERENCE_ONLY, async function (this: KataWorld, result: string) {
  expect(await this.driver(tictactoe).askTable('result'), 'the result').to.equal(result);
});

Then('the board is shown as:', REFERENCE_ONLY, async function (this: KataWorld, picture: string) {
  expect(await this.driver(tictactoe).askTable('picture'), 'the board').to.equal(picture);
});

Then(
  'the computer, as {word}, takes space {number}',
  REFERENCE_ONLY,
  async function (this: KataWorld, mark: string, space: number) {
    expect(await this.driver(tictactoe).askComputer('computerChoice', mark), 'the space').to.equal(
      space,
    );
  },
);

Then(
  'the computer, as {word}, loses to no way of playing',
  REFERENCE_ONLY,
  async function (this: KataWorld, mark: string) {
    const results = await this.driver(tictactoe).askComputer('possibleResults', mark);
    expect([`${mark} wins`, 'A draw'], 'the results').to.include.members(results as string[]);
  },
);
