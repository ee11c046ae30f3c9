import path from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDefinition } from '../../src/katas/own/definition';
import { readRanges } from '../../src/katas/own/hunt/ranges/reader';
import { readValue } from '../../src/katas/own/values/read';
import { writeValue } from '../../src/katas/own/values/write';
import { folderWith } from '../support/kataref';

const objects = { Node: ['value', 'next'], Tree: ['value', 'children'] };

function rangeOf(written: string) {
  const yaml = `objects: ${JSON.stringify(objects)}\nthen:\n  f of {x} is {expected}: f(x)\nhunt:\n  x: ${written}\n`;
  const definition = readDefinition(path.join(folderWith({ 'kata.yaml': yaml }), 'kata.yaml'));
  return readRanges(definition).byName.get('x');
}

it.for([
  ['-50..50', /^-?\d+$/, '0'],
  ['2.5..9.75', /^\d\.\d+$/, '3.00'],
  ['{ text: "[c-z]a{2,4}" }', /^"[c-z]a+"$/, undefined],
  ['{ tuple: 1..9, length: 2..4 }', /^\(\d(, \d){1,3}\)$/, '(1, 1)'],
  ['{ tuple: [a, b], length: 1..2 }', /^\("[ab]",( "[ab]")?\)$/, '("a",)'],
  ['{ tuple: [1..3, [a, b]] }', /^\([1-3], "[ab]"\)$/, '(1, "a")'],
  ['{ list: 0..9, length: 2..5, sorted: true, distinct: true }', /^\[\d(, \d)+\]$/, '[0, 1]'],
  ['{ set: 0..9, length: 2..3 }', /^\{\d(, \d){1,2}\}$/, '{0, 1}'],
  ['{ map: [[a, b], 5..9], length: 1..2 }', /^\{"[ab]": \d(, "[ab]": \d)?\}$/, '{"a": 5}'],
  ['{ Node: [0..9, Node] }', /^(Node\(\d, ){1,10}null\)+$/, 'Node(0, null)'],
  ['{ Tree: [0..9, { list: Tree, length: 0..3 }] }', /^(?!.*null)Tree\(/, 'Tree(0, [])'],
])('%s gives values of its form, and shrinks them to the simplest', ([written, form, simplest]) => {
  const range = rangeOf(written);
  const values = fc.sample(range.values, { seed: 1, numRuns: 60 });
  expect(new Set(values.map(writeValue)).size).toBeGreaterThan(2);
  for (let value of values) {
    expect(writeValue(readValue(writeValue(value), { objects }))).toBe(writeValue(value));
    for (let next = value; next !== undefined; next = range.simpler(value)[0]) {
      value = next;
      expect([writeValue(value), range.holds(value)]).toEqual([expect.stringMatching(form), true]);
    }
    if (simplest !== undefined) expect(writeValue(value)).toBe(simplest);
  }
});

it.for([
  ['0..9', '3.25'],
  ['0..9', '3.0'],
  ['0..9', '10'],
  ['0.0..9.0', '3.125'],
])('%s does not hold %s', ([written, value]) => {
  expect(rangeOf(written).holds(readValue(value))).toBe(false);
});
