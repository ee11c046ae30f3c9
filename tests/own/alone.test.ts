import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classOf, compareIn, inFolder } from '../support/class';
import { COUNTERS, counting, COUNTING_SOLUTION, COUNTING_YAML } from '../support/counters';
import { folderWith, katarefJson } from '../support/kataref';
import { withoutSandbox } from '../support/machine';
import { featureOf, kataWith } from '../support/own-kata';
import { HAS, SLOW } from '../support/tools';

const MISTAKE = 'mistakes:\n  forgets:\n    replace: ["calls.count(way)", "1"]\n';

describe.for(Object.entries(COUNTERS))('in %s', SLOW, ([language, { ways, files }]) => {
  const test = it.skipIf(!HAS[language] || !HAS.python);
  const code = inFolder('code', files);

  test('neither the order of the scenarios nor running one alone changes a verdict', async () => {
    // Alone, a first count gives 1. It gives 2 only where another scenario has left a trace.
    const cases = ways.flatMap((way) => [
      { steps: counting(way, 1, 2), verdict: 'passed' },
      { steps: counting(way, 2), verdict: 'failed' },
    ]);
    const orders = fc.tuple(
      fc.shuffledSubarray(cases, { minLength: cases.length }),
      fc.constantFrom(...cases),
    );
    let runs = 0;
    const holds = async ([shuffled, lone]) => {
      const env = runs++ % 2 === 0 ? {} : withoutSandbox();
      for (const some of [shuffled, [lone]]) {
        const steps = some.map((one) => one.steps);
        const { cwd } = kataWith(COUNTING_YAML, steps, code);
        const { verdicts } = await katarefJson(['run', 'k', '--impl', 'code'], { cwd, env });
        expect(verdicts).toEqual(some.map(({ verdict }) => verdict));
      }
    };
    await fc.assert(fc.asyncProperty(orders, holds), { seed: 21, numRuns: 2, endOnFailure: true });
  });

  test("in a class, state costs no mark and fails no classmate's case", async () => {
    const { cwd } = kataWith(
      COUNTING_YAML + MISTAKE,
      ways.slice(1, 3).flatMap((way) => [counting(way, 1), counting(way, 1, 2)]),
      { 'k/solution/s.py': COUNTING_SOLUTION },
    );
    const theirs = featureOf(counting(ways[1], 1, 2, 3), counting(ways[1], 1, 2, 3, 4));
    const folder = folderWith(classOf({ ana: files, ben: { 'a.feature': theirs } }));
    const { grades } = await compareIn(path.join(cwd, 'k'), folder);
    expect(grades.ana).toMatchObject({ score: '100', classmates_passed: '2' });
  });
});

describe.skipIf(!HAS.python)('the hunt', SLOW, () => {
  const { files } = COUNTERS.python;
  const yaml = `${COUNTING_YAML}hunt:\n  way: [dataclass, decimal]\n`;
  const scenarios = [counting('decimal', 1)];

  it.for([
    ['code', COUNTING_SOLUTION, files['counter.py']],
    ['solution', files['counter.py'], COUNTING_SOLUTION],
  ])('accuses nobody where the %s keeps state', async ([, solution, code]) => {
    const { hunt } = kataWith(yaml, scenarios, { 'k/solution/s.py': solution, 'code/s.py': code });
    const { findings, tried, output } = await hunt();
    expect([findings, tried?.games], output).toEqual([[], 500]);
  });
});

const ORDERS = {
  python: ['a.py', 'import random\ndef order(words): return [*set(words), random.random()]'],
  java: [
    'A.java',
    'import java.util.*; class A { static Object order(String[] words) { return List.of(new ArrayList<>(Set.of(words)), Math.random()); } }',
  ],
  node: ['a.js', 'function order(words) { return [Math.random()]; }'],
};

it.for(Object.entries(ORDERS))(
  'in %s, sets and random numbers are the same in every process',
  SLOW,
  async ([language, [file, text]], { skip }) => {
    skip(!HAS[language]);
    const yaml = 'then:\n  the order of {words} is {expected}: order(words)';
    const step = 'Then the order of [a, b, c, d, e, f, g, h] is null';
    const { judge } = kataWith(yaml, [step, step], { [`code/${file}`]: text });
    const runs = await Promise.all([judge(), judge()]);
    const answers = runs.flatMap(({ scenarios }) =>
      scenarios.map(({ message }) => /(?:actual: +|but returns )(\[.*)/.exec(message)[1]),
    );
    expect(answers).toEqual(Array(4).fill(answers[0]));
  },
);

describe.skipIf(!HAS.python)('in Python', () => {
  it("a scenario that holds only for the order of the solution's set is refused", async () => {
    const yaml = 'then:\n  the order of {words} is {expected}: order(words)';
    const files = { 'k/solution/s.py': 'def order(words): return list(set(words))' };
    const ask = (expected) => [`Then the order of [a, b, c, d, e, f] is ${expected}`];
    const { stderr } = await kataWith(yaml, ask('[]'), files).run('run', 'k');
    expect(stderr).toContain('answers differently twice');
  });

  it('code that seeds its own dice, or reads a file that it opened while loading, runs as it would alone', async () => {
    const { judge } = kataWith(
      'then:\n  the roll is {expected}: roll()\n  the line is {expected}: line()',
      [...Array(2).fill('Then the roll is true'), ...Array(2).fill('Then the line is "a\\n"')],
      {
        'dice/a.py':
          'import random\nrandom.seed(4)\ndef roll(): return random.random() == random.Random(4).random()\ndef line(): return "a\\n"',
        'reader/a.py':
          'data = open("data.txt")\ndef roll(): return True\ndef line(): return data.readline()',
        'reader/data.txt': 'a\nb\n',
      },
    );
    for (const impl of ['dice', 'reader'])
      expect((await judge(impl)).verdicts).toEqual(Array(4).fill('passed'));
  });

  it('a slow step gets its whole deadline, however many have timed out in its loop', async () => {
    const { judge } = kataWith(
      'then:\n  working for {seconds} gives {expected}: work(seconds)',
      [9, 9, 9, 9, 0.2].map((seconds) => `Then working for ${seconds} gives true`),
      {
        'code/a.py':
          'from time import process_time as now\ndef work(seconds):\n    end = now() + seconds\n    while now() < end: pass\n    return True',
      },
    );
    const { verdicts } = await judge('code', '--timeout', '0.5');
    expect(verdicts).toEqual([...Array(4).fill('timed-out'), 'passed']);
  });

  it('the way in which a scenario ends its process is told, and costs no other', async () => {
    const { judge } = kataWith(
      'then:\n  ending by {way} gives {expected}: end(way)',
      [0, 1, 2, 3].map((way) => `Then ending by ${way} gives true`),
      {
        'code/a.py':
          'import os, sys\ndef end(way): return [lambda: os._exit(0), lambda: sys.exit(3), os.abort, lambda: True][way]()',
      },
    );
    const { verdicts, scenarios } = await judge();
    expect(verdicts).toEqual(['crashed', 'crashed', 'crashed', 'passed']);
    expect(scenarios[1].message).toContain('exit code 3');
  });
});
