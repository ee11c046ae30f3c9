import fc from 'fast-check';
import { expect, it } from 'vitest';
import { batchesOf } from '../../src/execution/process/batch-message';
import { Conversation } from '../../src/execution/protocol';

const parse = ({ fields }) => JSON.parse(`{${fields}}`);
const scriptsIn = (batch) => {
  const { scenarios, instructions } = parse(batch);
  return scenarios.map((numbers) => numbers.map((number) => instructions[number]));
};

it('batches ask what the conversations do, whatever was asked before', () => {
  // Long names make some lists take several batches.
  const all = [0, 1, 2, 3, 4, 5].map(
    (n) =>
      new Conversation([
        [['new', 'c', 'C', []]],
        [
          ['each', 'c', 'add', [n % 3]],
          ['get', 'c', 'x'.repeat(n % 2 ? 60_000 : 1)],
        ],
      ]),
  );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...all)), (conversations) => {
      expect(batchesOf(conversations).flatMap(scriptsIn)).toEqual(
        conversations.map(({ scripts }) => scripts.flat()),
      );
    }),
    { seed: 1 },
  );
});

it.each([
  [1, ['get', 'c', 'total']],
  [1, ['each', 'c', 'add', [1, 2]]],
  [2, ['each', 'c', 'add', [[1, 2]]]],
  [2, ['call', 'c', 'addAll', [[1, 2]]]],
  [2, ['set', 'c', 'added', [1, 2]]],
  [2, ['double', 'io', { ask: ['a'] }]],
])('two uses take %i of %j', (times, instruction) => {
  const [batch] = batchesOf([new Conversation([[instruction], [instruction]])]);
  expect(parse(batch).instructions).toHaveLength(times);
});

it('conversations that were asked alone are then asked together, in a batch that is kept', () => {
  const all = ['a', 'b', 'c'].map((member) => new Conversation([[['get', 'c', member]]]));
  for (const one of all) batchesOf([one]);
  const [batch, ...others] = batchesOf(all);
  expect(others).toEqual([]);
  expect(batchesOf([...all])[0]).toBe(batch);
});
