import { describe, expect, it } from 'vitest';
import { kataWith } from '../support/own-kata';
import { HAS } from '../support/tools';

const REFUSING_YAML = `when:
  I try {way}: attempt(way)
then:
  it gives {expected}: attempt(0)
errors: [Exception, Error, RuntimeError, RangeError, LookupError]
names:
  LookupError: [IndexOutOfBoundsException]
`;

/** Each way of failing, with whether it is a refusal by any of those errors. */
const FAILURES = {
  python: [
    'a.py',
    `def attempt(way):
    if way == 0: return attempt(0)
    if way == 1: return None.size
    if way == 2: raise NotImplementedError
    if way == 3: return 1 + ""
    if way == 4: raise TypeError("no")
    return [].pop()`,
    [false, false, false, false, true, true],
  ],
  java: [
    'A.java',
    `class A { static int attempt(int way) {
  if (way == 0) return attempt(0);
  if (way == 1) return ((String) null).length();
  if (way == 2) return 1 / (way - 2);
  if (way == 3) throw new ArithmeticException("no");
  return (new int[0])[way];
} }`,
    [false, false, false, true, true],
  ],
  node: [
    'a.js',
    `function attempt(way) {
  if (way === 0) return attempt(0) + 1;
  if (way === 1) return null.size;
  if (way === 2) return unknown;
  if (way === 3) throw new TypeError('no');
  throw new RangeError('no');
}`,
    [false, false, false, true, true],
  ],
} as const;

it.for(Object.entries(FAILURES))(
  'in %s, a crash is no refusal, unless the kata lists its kind',
  async ([language, [file, code, areRefusals]], { skip }) => {
    skip(!HAS[language]);
    const scenarios = areRefusals.map((_, way) => `When I try ${way}; Then it is refused`);
    const { verdicts } = await kataWith(REFUSING_YAML, scenarios, {
      [`code/${file}`]: code,
    }).judge();
    expect(verdicts).toEqual(areRefusals.map((is) => (is ? 'passed' : 'failed')));
  },
);

describe.skipIf(!HAS.python).concurrent('with a Python solution', () => {
  const hunted = async (yaml, scenarios, solution, ...others) => {
    const files = others.map((code, at) => [`code${at}/s.py`, code]);
    const { hunt } = kataWith(yaml, scenarios, {
      'k/solution/s.py': solution,
      ...Object.fromEntries(files),
    });
    const hunts = await Promise.all(others.map((_, at) => hunt(`code${at}`)));
    return hunts.map(({ findings, output }) => findings?.map(({ moves }) => moves) ?? output);
  };

  it('the hunt asks for no order where the scenarios expect sets, at any depth', async () => {
    const divisors = (numbers) => `def f(n): return {"all": [d for d in ${numbers} if n % d == 0]}`;
    expect(
      await hunted(
        'then:\n  f of {n} is {expected}: f(n)\nhunt: {n: 1..40}',
        ['Then f of 6 is {all: {1, 2, 3, 6}}'],
        ...['range(1, n + 1)', 'range(n, 0, -1)', 'range(1, max(n, 7))'].map(divisors),
      ),
    ).toEqual([[], [['f of 7 is {"all": {1, 7}}']]]);
  });

  it('the hunt takes what cancels out for zero', async () => {
    expect(
      await hunted(
        'then:\n  f of {n} is {expected}: f(n)\nhunt: {n: 1..40}',
        ['Then f of 3 is 0'],
        'def f(n): return n * 0.1 - n / 10',
        'def f(n): return 0',
      ),
    ).toEqual([[]]);
  });

  it('the hunt takes either of two refusals of one wording, but not that of another', async () => {
    const errors = ['Seats', 'Row', 'Late'].map((name) => `class ${name}(Exception): pass\n`);
    const [seats, row] = ['if seats < 1: raise Seats', 'if row < 1: raise Row'];
    const code = (...checks) =>
      `${errors.join('')}def book(seats, row):\n    ${[...checks, 'return 1'].join('\n    ')}`;
    const [swapped, late, lacking] = await hunted(
      `when:\n  I book {seats} in {row}: book(seats, row)\nthen:\n  one costs {expected}: book(1, 1)
errors: [Seats, Row, Late]\nhunt: {seats: -1..5, row: -1..5}`,
      ['When I book 1 in 0; Then it is refused'],
      code(seats, row),
      code(row, seats),
      code(seats, row.replace('Row', 'Late')),
      code(seats),
    );
    expect([swapped, late.length]).toEqual([[], 1]);
    expect(lacking).toEqual([['I book 1 in 0', 'it is refused']]);
  });

  it('one class may be another name for two errors', async () => {
    const slot = (full, empty) => `class ${full}(Exception): pass
${full === empty ? '' : `class ${empty}(Exception): pass`}
class Slot:
    n = 0
    def put(self):
        if self.n: raise ${full}
        self.n = 1
    def take(self):
        if not self.n: raise ${empty}
        self.n = 0`;
    const { judge, hunt } = kataWith(
      `given:\n  a slot: s = Slot()\nwhen:\n  I put: s.put()\n  I take: s.take()\nthen:\n  it holds {expected}: s.n
errors: [Full, Empty]\nnames: {Full: [SlotError], Empty: [SlotError]}\nhunt: {}`,
      [
        'Given a slot; When I put; And I put; Then it is refused with Full',
        'Given a slot; When I take; Then it is refused with Empty',
      ],
      { 'k/solution/s.py': slot('Full', 'Empty'), 'code/s.py': slot('SlotError', 'SlotError') },
    );
    expect([(await judge()).code, (await hunt()).code]).toEqual([0, 0]);
  });

  it('a value in a range means what it means in a scenario', async () => {
    const solution = `def f(x):
    assert repr(x) in ("'02134'", "'0x1F'", "1.0", "'7'", "None")
    return True`;
    const { hunt } = kataWith(
      'then:\n  f of {x} is {expected}: f(x)\nhunt:\n  x: [02134, 0x1F, 1.0, "7", null]',
      ['Then f of 02134 is true'],
      {
        'k/solution/s.py': solution,
        'code/s.py': 'def f(x): return x != "02134" and repr(x) != "1.0"',
      },
    );
    const { findings, tried } = await hunt();
    expect([findings[0].moves, tried.games]).toEqual([['f of "02134" is true'], 500]);
  });

  it.for([
    ['0.01', ['passed', 'failed', 'failed']],
    ['1%', ['passed', 'passed', 'failed']],
  ])('a tolerance of %s holds in scenarios and in the hunt', async ([tolerance, verdicts]) => {
    const { judge, hunt } = kataWith(
      `then:\n  f of {x} is {expected}: f(x)\ntolerance: ${tolerance}\nhunt: {x: 1..2}`,
      [1, 100, 200].map((x) => `Then f of ${x} is ${x}`),
      {
        'k/solution/s.py': 'def f(x): return x',
        'code/s.py': 'def f(x): return x + {100: 0.9, 200: 3}.get(x, 0.01)',
      },
    );
    expect((await judge()).verdicts).toEqual(verdicts);
    // The only fault is the one that those scenarios show.
    expect((await hunt()).findings).toMatchObject([
      { title: 'f goes wrong', moves: [expect.stringMatching(/^f of [12]00 /)] },
    ]);
  });
});
