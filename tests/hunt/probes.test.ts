import { expect, it } from 'vitest';
import { kalaha } from '../../src/katas/built-in/kalaha';
import { mancala } from '../../src/katas/built-in/mancala';
import { fromTable } from '../../src/katas/built-in/mancala/lines/case-table';
import { goalsOf } from '../../src/katas/built-in/mancala/probes/goals';
import { BoardPosition } from '../../src/katas/built-in/mancala/probes/position';
import { searchEvents } from '../../src/katas/built-in/mancala/probes/search';
import { boardRules } from '../../src/katas/built-in/mancala/rules';
import { tally } from '../../src/katas/built-in/sides';
import { volleyball } from '../../src/katas/built-in/volleyball';
import { rulesOf } from '../../src/katas/house-rules';
import { ownScenarios } from '../../src/katas/kata-files';

/** It passes over moves that are refused. */
const positionAfter = (moves, rules) =>
  moves.reduce(
    (at, bin) => (at.legalMoves().includes(bin) ? at.after(bin) : at),
    BoardPosition.start(rules),
  );

it.for([mancala, kalaha])(
  'the bundled $name suite has every kind of event that the probes have',
  (kata) => {
    const rules = boardRules(rulesOf(kata));
    const missing = new Set(searchEvents(rules).keys());
    expect(missing.size).toBeGreaterThan(200);
    for (const { isLine, steps } of ownScenarios(kata)) {
      const played = /^pits (.*) are played/.exec(steps[1]?.text)?.[1];
      const moves = isLine
        ? fromTable(steps[0].table)[0].moves
        : (played?.split(',').map(Number) ?? []);
      for (let at = positionAfter(moves, rules); at.parent; at = at.parent) {
        for (const event of goalsOf(at)) missing.delete(event);
      }
    }
    expect([...missing]).toEqual([]);
  },
);

it('the volleyball probes pass through every score that play can reach, up to 30', () => {
  const passed = volleyball.gameplay
    .probes({})
    .flatMap(({ moves }) => moves.map((_, at) => tally(moves.slice(0, at + 1)).join()));
  const isOver = (a, b) => Math.max(a, b) >= 21 && Math.abs(a - b) >= 2;
  const reachable = new Set(['0,0']);
  for (const score of reachable) {
    const [a, b] = score.split(',').map(Number);
    if (!isOver(a, b) && Math.max(a, b) < 30) reachable.add(`${a + 1},${b}`).add(`${a},${b + 1}`);
  }
  expect([...reachable].filter((score) => !passed.includes(score))).toEqual(['0,0']);
});
