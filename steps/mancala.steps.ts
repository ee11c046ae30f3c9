import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import { expect } from 'chai';
import { mancala } from '../src/katas/built-in/mancala';
import { readBoardTable } from '../src/katas/built-in/mancala/board-table';
import { STORES, type Player } from '../src/katas/built-in/mancala/domain/layout';
import { A_DRAW, NOBODYS_TURN, wonBy } from '../src/katas/built-in/mancala/driver';
import { fromTable } from '../src/katas/built-in/mancala/lines/case-table';
import { requireOutcome } from '../src/katas/built-in/mancala/outcomes';
import { assertNo, REFERENCE_ONLY, type KataWorld } from './world';

async function setOrCheckBins(world: KataWorld, table: string[][]): Promise<void> {
  const bins = readBoardTable(table);
  if (world.isChecking) assertNo(await world.driver(mancala).differenceFrom(bins));
  else await world.driver(mancala).setBins(bins);
}

async function checkStones(world: KataWorld, bin: number, stones: number): Promise<void> {
  const board = world.driver(mancala);
  expect(await board.stonesIn(bin), board.noting(`the stones in bin ${bin}`)).to.equal(stones);
}

async function checkResult(world: KataWorld, result: string): Promise<void> {
  const board = world.driver(mancala);
  expect(await board.result(), board.noting('the result')).to.equal(result);
}

async function checkOutcome(world: KataWorld, outcome: string): Promise<void> {
  expect(await world.driver(mancala).outcome(), 'the outcome').to.equal(requireOutcome(outcome));
}

Given('a new (Mancala )board/(Mancala )game', async function (this: KataWorld) {
  await this.driver(mancala).start();
});

When(
  '{player} plays/picks/chooses bin {number}',
  async function (this: KataWorld, player: Player, bin: number) {
    await this.driver(mancala).play([bin], this.allowsRefusal, player);
  },
);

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

Then(
  /^the board (?:is|should be|looks like|should look like):?$/,
  async function (this: KataWorld, table: DataTable) {
    await setOrCheckBins(this, table.raw());
  },
);

Then('the following board(:)', async function (this: KataWorld, table: DataTable) {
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

Then('{player} gets/should (get )another turn', async function (this: KataWorld, player: Player) {
  const board = this.driver(mancala);
  board.requireLastMover(player);
  expect(await board.turn(), board.noting('the turn')).to.equal(`player ${player}`);
});

Then(
  'bin {number} holds/has/contains/should (hold )(have )(contain ){number} stone(s)',
  async function (this: KataWorld, bin: number, stones: number) {
    await checkStones(this, bin, stones);
  },
);

Then('bin {number} is/should (be )empty', async function (this: KataWorld, bin: number) {
  await checkStones(this, bin, 0);
});

Then(
  "{player}'s store holds/has/contains/should (hold )(have )(contain ){count} stone(s)",
  async function (this: KataWorld, player: Player, stones: number) {
    await checkStones(this, STORES[player], stones);
  },
);

Then(
  '{player} has/should (have ){count} stone(s) in the/their/his/her store',
  async function (this: KataWorld, player: Player, stones: number) {
    await checkStones(this, STORES[player], stones);
  },
);

Then('{player} has/should (have )won( the game)', async function (this: KataWorld, player: Player) {
  await checkResult(this, wonBy(player));
});

Then('{player} wins( the game)', async function (this: KataWorld, player: Player) {
  await checkResult(this, wonBy(player));
});

Then('the winner is/should (be ){player}', async function (this: KataWorld, player: Player) {
  await checkResult(this, wonBy(player));
});

Then('(the )game/it is/ends/should (be )(end )(in )a draw/tie', async function (this: KataWorld) {
  await checkResult(this, A_DRAW);
});

Then('the (Mancala )game {is} over', async function (this: KataWorld, isOver: boolean) {
  const turn = await this.driver(mancala).turn();
  if (isOver) expect(turn, 'the turn').to.equal(NOBODYS_TURN);
  else expect(turn, 'the turn').to.be.oneOf(['player 1', 'player 2']);
});

Then('the move is accepted', async function (this: KataWorld) {
  await checkOutcome(this, 'NoError');
});

Then('the move is refused with {word}', async function (this: KataWorld, error: string) {
  await checkOutcome(this, error);
});

Then(
  'a/an/the {word}( error)( exception) is/should (be )raised/(be )thrown',
  async function (this: KataWorld, error: string) {
    await checkOutcome(this, error);
  },
);

Then('the error says {string}', REFERENCE_ONLY, function (this: KataWorld, message: string) {
  expect(this.driver(mancala).refusal()?.message, 'the message').to.equal(message);
});

Then('these Mancala cases hold:', async function (this: KataWorld, table: DataTable) {
  await this.driver(mancala).checkCases(fromTable(table.raw()));
});
