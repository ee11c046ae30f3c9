import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import { expect } from 'chai';
import { mancala } from '../src/katas/mancala';
import { readBoardTable } from '../src/katas/mancala/board-table';
import type { Player } from '../src/katas/mancala/domain/layout';
import { NOBODYS_TURN } from '../src/katas/mancala/driver';
import { fromTable } from '../src/katas/mancala/lines/case-table';
import { requireOutcome } from '../src/katas/mancala/outcomes';
import { assertNo, REFERENCE_ONLY, type KataWorld } from './world';

async function setOrCheckBins(world: KataWorld, table: string[][]): Promise<void> {
  const bins = readBoardTable(table);
  if (world.isChecking) assertNo(await world.driver(mancala).differenceFrom(bins));
  else await world.driver(mancala).setBins(bins);
}

Given('a new (Mancala )board', async function (this: KataWorld) {
  await this.driver(mancala).start();
});

When('{player} plays bin {number}', async function (this: KataWorld, player: Player, bin: number) {
  await this.driver(mancala).play([bin], this.allowsRefusal, player);
});

When(
  'bin(s) {numbers} is/are/has/have (been )played',
  async function (this: KataWorld, bins: number[]) {
    await this.driver(mancala).play(bins, this.allowsRefusal);
  },
);

When('the board is reset', async function (this: KataWorld) {
  await this.driver(mancala).reset();
});

When('a second board plays bin(s) {numbers}', async function (this: KataWorld, bins: number[]) {
  await this.driver(mancala).playElsewhere(bins);
});

Then(/^the board (?:is|should be):?$/, async function (this: KataWorld, table: DataTable) {
  await setOrCheckBins(this, table.raw());
});

Then('the bins are/should (be ){numbers}', async function (this: KataWorld, bins: number[]) {
  await setOrCheckBins(this, [bins.map(String)]);
});

Then("it is/should (be ){player}'s turn", async function (this: KataWorld, player: Player) {
  const board = this.driver(mancala);
  if (this.isChecking)
    expect(await board.turn(), board.noting('the turn')).to.equal(`player ${player}`);
  else await board.setTurn(player);
});

Then(
  'bin {number} holds {number} stone(s)',
  async function (this: KataWorld, bin: number, stones: number) {
    const board = this.driver(mancala);
    expect(await board.stonesIn(bin), board.noting(`the stones in bin ${bin}`)).to.equal(stones);
  },
);

Then('the (Mancala )game {is} over', async function (this: KataWorld, isOver: boolean) {
  const turn = await this.driver(mancala).turn();
  if (isOver) expect(turn, 'the turn').to.equal(NOBODYS_TURN);
  else expect(turn, 'the turn').to.be.oneOf(['player 1', 'player 2']);
});

Then('the move is accepted', async function (this: KataWorld) {
  expect(await this.driver(mancala).outcome(), 'the outcome').to.equal('NoError');
});

Then('the move is refused with {word}', async function (this: KataWorld, error: string) {
  expect(await this.driver(mancala).outcome(), 'the outcome').to.equal(requireOutcome(error));
});

Then('the error says {string}', REFERENCE_ONLY, function (this: KataWorld, message: string) {
  expect(this.driver(mancala).refusal()?.message, 'the message').to.equal(message);
});

Then('these Mancala cases hold:', async function (this: KataWorld, table: DataTable) {
  await this.driver(mancala).checkCases(fromTable(table.raw()));
});
