import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mismatchOf } from '../../src/katas/own/values/compare';
import { contrastValues } from '../../src/katas/own/values/contrast';
import { readValue, valuePatternFor } from '../../src/katas/own/values/read';
import { writeValue } from '../../src/katas/own/values/write';
import { asTyped } from '../../src/scenarios/as-typed';

const contrast = (expected, actual) =>
  contrastValues(expected, actual, mismatchOf(expected, actual));

it.each([
  ['-3', -3],
  ['2.0', { number: '2.0' }],
  ['None', null],
  ['True', true],
  ['007', '007'],
  ["'it\\'s\\n'", "it's\n"],
  ['[a, "b c", (1,)]', ['a', 'b c', { tuple: [1] }]],
  ['{a: {1, 2}}', { map: [['a', { set: [1, 2] }]] }],
  ['__import__', '__import__'],
])('%s is read as data', (text, value) => expect(readValue(text)).toEqual(value));

it.each([
  ['[1, 2', 'a comma or ] is wanted at the end'],
  ['[two words]', 'needs quotes'],
  ['{1: 2, 3}', 'half a set'],
  [`${'['.repeat(9)}${']'.repeat(9)}`, 'limit of 8 levels'],
  [`[${'0,'.repeat(10_001)}]`, 'limit of 10,000 items'],
])('a broken value is refused with its cause (%#)', (text, cause) =>
  expect(() => readValue(text)).toThrow(cause),
);

it.each([
  ['2', '2.0', true],
  ['1000000', '1000001', false],
  ['257507.21', '257507', false],
  ['257507.21', '257507.2', false],
  ['257507.20', '257507.23', false],
  ['250000000.21', '250000000', false],
  ['1000000', '1000000.5', false],
  ['1000000000000', '1000000000000.5', false],
  ['3.9756e-19', '0', false],
  ['4.0044e-10', '-3.337e-10', false],
  ['18446744073709551615', '1.8446744073709552e19', false],
  ['2432902008176640000', '2.43290200817664e18', true],
  ['3', '2.9999999999999996', true],
  ['1.666667', '1.6666666666666667', true],
  ['12345.68', '12345.6789', true],
  ['6.022141e23', '6.02214076e23', true],
  ['1.234568e10', '12345678901.2', true],
  ['Infinity', 'Infinity', true],
  ['Infinity', '-Infinity', false],
  ['Infinity', '"Infinity"', false],
  ['NaN', 'NaN', true],
  ['9'.repeat(400), '9'.repeat(400), true],
  ['9'.repeat(400), `${'9'.repeat(399)}8`, false],
  ['0.0', '0.0000000001', true],
  ['0.001', '0.001002', false],
  ['2', '"2"', false],
  ['1', 'true', false],
  ['null', '0', false],
  ['[1, 2]', '(1, 2)', true],
  ['[1, 2]', '[2, 1]', false],
  ['[1, 2]', '{1, 2}', false],
  ['{1, 0.3}', '{0.30000001, 1}', true],
  ['{1, 2}', '[2, 1, 1]', false],
  ['{"a": 1, "b": 2}', '{"b": 2, "a": 1}', true],
  ['{"a": 1}', '{"a": 1, "b": 2}', false],
  ['{1: 2}', '{"1": 2}', false],
  ['{}', '[]', true],
])('whether %s matches %s is %s', (expected, actual, matches) =>
  expect(mismatchOf(readValue(expected), readValue(actual)) === undefined).toBe(matches),
);

it.each([
  ['257507.21', '257507.2', true],
  ['257507.21', '257507.0', false],
  ['0.3', '0.30000004', true],
  ['2000000', '2000000.5', false],
  ['16777217', '1.6777216E7', false],
])("whether %s matches a Java float's %s is %s", (expected, float, matches) =>
  expect(mismatchOf(readValue(expected), { float }) === undefined).toBe(matches),
);

it('any value, once written into a step, is read back as one that matches it', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        fc.constant(null),
        fc.boolean(),
        fc.integer(),
        fc.double({ noNaN: true, min: -1e300, max: 1e300 }),
      ),
      fc.string({
        unit: fc.oneof(
          fc.constantFrom(...' \t\n"\'\\’\u00a0]'),
          fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
        ),
      }),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.array(tie('value'), { maxLength: 3 }).map((set) => ({ set })),
      fc
        .uniqueArray(fc.tuple(fc.string(), tie('value')), {
          maxLength: 3,
          selector: ([key]) => key,
        })
        .map((map) => ({ map })),
    ),
  }));
  const step = new RegExp(`^it is (${valuePatternFor()})$`);
  const holds = (one) =>
    !mismatchOf(readValue(step.exec(asTyped(`it is ${writeValue(one)}`))[1]), one);
  fc.assert(fc.property(value, holds), { seed: 1, numRuns: 2_000 });
});

it('a failure shows where large values first differ, and white space', () => {
  const rows = Array.from({ length: 50 }, (_, at) => [at, at]);
  expect(contrast(rows, rows.with(41, [41, 0]))).toContain(
    'first differ at [41][1]:\n  expected: 41\n  actual:   0',
  );
  expect(contrast('a\nb c\nd', 'a\nb\tc \nd')).toContain(
    'line 2, column 2:\n  expected: "b c\\n"\n  actual:   "b\\tc \\n"',
  );
});
