import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MancalaException } from '../../src/katas/built-in/mancala/domain/errors';
import { STANDARD_RULES } from '../../src/katas/built-in/mancala/domain/house-rules';
import { MancalaBoard } from '../../src/katas/built-in/mancala/domain/mancala-board';

function play(moves: number[], rules = {}) {
  const board = new MancalaBoard({ ...STANDARD_RULES, ...rules });
  for (const move of moves) board.move(move);
  return board;
}

function errorOf(action: () => unknown) {
  try {
    action();
    return undefined;
  } catch (error) {
    return error;
  }
}

describe('errors', () => {
  it.each([
    [[1.5], { name: 'BinIndexOutOfRangeError', binNumber: 1.5 }],
    [[NaN], { name: 'BinIndexOutOfRangeError' }],
    [[9], { name: 'WrongPlayerError', playerNumber: 2 }],
    [[0, 6], { name: 'WrongPlayerError', playerNumber: 1 }],
    [[6], { name: 'AttemptToMoveFromStoreError', binNumber: 6 }],
    [[3, 3], { name: 'AttemptToMoveFromEmptyBinError', binNumber: 3 }],
  ])('%j throws %j', (moves, expected) => {
    const error = errorOf(() => play(moves));
    expect(error).toBeInstanceOf(MancalaException);
    expect(error).toMatchObject(expected);
  });
});

describe('house rules', () => {
  it('opponentStore=store makes either store a store error', () => {
    expect(() => play([13], { opponentStore: 'store' })).toThrow('Attempt to move from store');
    expect(() => play([12], { opponentStore: 'store' })).toThrow('Player moving out of turn');
  });

  it('sweep=false leaves the leftovers in place, and still counts them', () => {
    const board = play([], { sweep: false });
    board.bins = [0, 0, 0, 0, 0, 1, 10, 9, 0, 0, 0, 0, 0, 3];
    board.move(5);
    expect(board.bins).toEqual([0, 0, 0, 0, 0, 0, 11, 9, 0, 0, 0, 0, 0, 3]);
    expect(board.winners()).toEqual([2]);
  });
});

describe('in any game', () => {
  const rules = fc.record({
    stones: fc.integer({ min: 1, max: 8 }),
    emptyCapture: fc.boolean(),
    sweep: fc.boolean(),
  });
  const moves = fc.array(fc.integer({ min: -1, max: 14 }), { maxLength: 400, size: 'max' });

  it('stones are conserved, and a refused move changes nothing', () => {
    const property = fc.property(rules, moves, (houseRules, attempts) => {
      const board = play([], houseRules);
      for (const bin of attempts) {
        const before = JSON.stringify(board);
        if (errorOf(() => board.move(bin))) expect(JSON.stringify(board)).toBe(before);
        expect(board.bins.reduce((a, b) => a + b)).toBe(12 * houseRules.stones);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
