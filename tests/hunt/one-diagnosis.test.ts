import { describe, expect, it } from 'vitest';
import { BOARD, compareIn, compareUnconfined, inFolder } from '../support/class';
import { folderWith, katarefJson, read } from '../support/kataref';
import { featureOf, kataWith } from '../support/own-kata';
import { changed } from '../support/solutions';
import { HAS } from '../support/tools';

const WALLET = `class Wallet:
    def __init__(self, cash):
        self.cash = cash
    def buy(self, price):
        if self.cash > price:
            self.cash -= price
    def fine(self, amount):
        self.cash -= min(amount, self.cash)
`;
const [BUY_LINE, FINE_LINE] = [5, 8];
const FINES_BELOW_ZERO = changed(WALLET, 'min(amount, self.cash)', 'amount');
const SPENDS_ALL_TOO = changed(FINES_BELOW_ZERO, 'cash > price', 'cash >= price');

const STEPS = `given:
  a wallet with {cash}: w = Wallet(cash)
when:
  I buy for {price}: w.buy(price)
  I am fined {amount}: w.fine(amount)
then:
  it holds {expected}: w.cash
mistakes:
  gives things away:
    replace: ['self.cash -= price', 'pass']
`;
/** No fine in them is ever more than the wallet holds. */
const RANGES = 'hunt:\n  cash: [5, 10]\n  price: [5, 10]\n  amount: [0]\n';
const SCENARIOS = [
  'Given a wallet with 9; When I buy for 2; Then it holds 7',
  'Given a wallet with 30; When I am fined 50; Then it holds 0',
];

const walletKata = (yaml, source, scenarios = SCENARIOS, files = {}) =>
  kataWith(yaml, scenarios, { 'k/solution/w.py': WALLET, 'class/ana/w.py': source, ...files });

/** What run, and the feedback of a class of one, give as the causes. They must be the same. */
async function causesOf(kata, classFolder) {
  const [run, { out }] = await Promise.all([
    katarefJson(['run', kata, '--impl', '.'], { cwd: `${classFolder}/ana` }),
    compareIn(kata, classFolder),
  ]);
  const { scenarios, implementations } = JSON.parse(read(out, 'results.json'));
  const told = ({ title, rule, mistake, where }, failed) => ({
    ...{ title, rule, mistake, where },
    lines: [...new Set(failed.map(({ line }) => line))].sort(),
  });
  const inFeedback = implementations[0].findings.map((finding) =>
    told(
      finding,
      scenarios.filter((one) => finding.cases.includes(one.case)),
    ),
  );
  const inRun = run.causes.map((cause) =>
    told(
      cause,
      cause.scenarios.map((at) => run.scenarios[at]),
    ),
  );
  expect(inFeedback).toEqual(inRun);
  expect(run.causes.flatMap((cause) => cause.scenarios)).toHaveLength(
    run.verdicts.filter((verdict) => verdict !== 'passed').length,
  );
  return { causes: inRun, page: read(out, 'feedback/ana.html') };
}

const placed = (line, lines) => ({ where: [{ file: 'w.py', from: line, to: line }], lines });

describe.skipIf(!HAS.python).concurrent('run and the feedback give the same causes', () => {
  it.for([
    ['with no hunt', STEPS],
    ['where the hunt misses the fault', STEPS + RANGES],
  ])('%s', async ([, yaml]) => {
    const { cwd } = walletKata(yaml, FINES_BELOW_ZERO);
    const { causes, page } = await causesOf(`${cwd}/k`, `${cwd}/class`);
    expect(causes).toMatchObject([placed(FINE_LINE, [6])]);
    expect(page).toMatch(
      /a\.feature:6 s1 \(failed\).*Look at w\.py:8|Look at w\.py:8.*a\.feature:6 s1 \(failed\)/s,
    );
  });

  it('where the hunt finds another fault, which costs no mark', async () => {
    const { cwd } = walletKata(STEPS + RANGES, SPENDS_ALL_TOO);
    const { causes } = await causesOf(`${cwd}/k`, `${cwd}/class`);
    expect(causes).toMatchObject([placed(FINE_LINE, [6]), placed(BUY_LINE, [])]);
  });

  it('where one check notices two faults', async () => {
    const spendsAll = 'Given a wallet with 4; When I buy for 4; Then it holds 4';
    const { cwd } = walletKata(STEPS, SPENDS_ALL_TOO, [...SCENARIOS, spendsAll]);
    const { causes } = await causesOf(`${cwd}/k`, `${cwd}/class`);
    expect(causes).toMatchObject([placed(FINE_LINE, [6]), { lines: [10] }]);
  });

  it("where the hunt's fault needs a step that the failed scenario lacks", async () => {
    const forgetsPurchases = changed(
      FINES_BELOW_ZERO,
      'self.cash -= price',
      'self.cash = len([price])',
    );
    const bothSteps = `${STEPS}hunt:\n  cash: [50]\n  price: 2..9\n  amount: [0]\n`;
    const { cwd } = walletKata(bothSteps, forgetsPurchases);
    const { causes } = await causesOf(`${cwd}/k`, `${cwd}/class`);
    expect(causes.map(({ lines }) => lines)).toEqual([[2], [6]]);
  });

  it('in a built-in kata', async () => {
    const source = changed(BOARD, 'bins[last] + bins[opposite]', 'bins[last] + bins[opposite] + 1');
    const { causes } = await causesOf('mancala', folderWith(inFolder('ana', { 'm.py': source })));
    expect(causes).toMatchObject([{ title: 'Captures go wrong' }]);
  });
});

describe.skipIf(!HAS.python).concurrent('a cause', () => {
  it('is found by hunt where only the bundled suite shows it', async () => {
    const { code, findings, stdout } = await walletKata(STEPS + RANGES, FINES_BELOW_ZERO).hunt(
      'class/ana',
    );
    expect([code, findings]).toMatchObject([
      1,
      [{ where: [{ from: FINE_LINE }], scenarios: [{ name: 's1' }] }],
    ]);
    expect(stdout).not.toContain('No difference');
  });

  it('that only a hidden scenario shows is kept out of the feedback', async () => {
    const hidden = `@hidden\nFeature: h\nScenario: s\n${SCENARIOS[1].replaceAll('; ', '\n')}`;
    const { cwd } = walletKata(STEPS, FINES_BELOW_ZERO, [SCENARIOS[0]], {
      'k/features/h.feature': hidden,
    });
    const { out, grades } = await compareIn(`${cwd}/k`, `${cwd}/class`);
    expect(grades.ana.score).toBe('50');
    expect(read(out, 'feedback/ana.html')).not.toMatch(/it holds 0|w\.py:8/);
  });

  it('is told for an open scenario that a hidden one repeats, and stays hidden where it is saved', async () => {
    const hidden = `@hidden\n${featureOf(SCENARIOS[1])}`;
    const twins = walletKata(STEPS, FINES_BELOW_ZERO, SCENARIOS, {
      'k/features/0.feature': hidden,
    });
    const { out } = await compareIn(`${twins.cwd}/k`, `${twins.cwd}/class`);
    expect(read(out, 'feedback/ana.html')).toContain('Look at w.py:8');
    const { cwd, run } = walletKata(STEPS + RANGES, FINES_BELOW_ZERO, [SCENARIOS[0]], {
      'k/features/0.feature': hidden,
    });
    await run('hunt', 'k', '--impl', 'class/ana', '--save', 'found.feature');
    expect(read(cwd, 'found.feature')).toMatch(/@hidden\s+Scenario: s0/);
  });

  it('counts its own failures', async () => {
    const { findings } = await kataWith(
      'then:\n  half of {n} is {expected}: half(n)\nhunt:\n  n: 0..9',
      ['Then half of 2 is 1'],
      {
        'k/solution/h.py': 'def half(n): return n // 2',
        'code/h.py': 'def half(n):\n    if n == 0: raise KeyError\n    return min(n // 2, 3)',
      },
    ).hunt();
    // Of the ten numbers, 0 throws, 8 and 9 are capped, and seven go right.
    expect(findings.map(({ rule }) => rule).sort()).toEqual([
      'wrong in this way in all 2 such calls that were tried, and in none of the other 8',
      'wrong in this way in the one such call that was tried, and in none of the other 9',
    ]);
  });

  it('is not forged by what the code prints, returns or says as it refuses', async () => {
    const forged = 'The code threw KeyError: x (w.py:2)';
    const source = changed(
      WALLET,
      'self.cash -= price',
      `print("${forged}"); self.cash = "${forged}"`,
    );
    const { causes } = await walletKata(STEPS, source).judge('class/ana');
    expect(causes).toMatchObject([{ title: 'cash goes wrong' }]);
    expect(causes[0].where).not.toContainEqual(expect.objectContaining({ from: 2 }));
  });

  it('a refusal in the words of a full disk costs no new process', async () => {
    const source = (refusal) => `class Refused(Exception): pass\ndef send(n):\n    ${refusal}`;
    const starts = `${folderWith()}/starts`;
    const { cwd } = kataWith(
      'when:\n  I send {n}: send(n)\nthen:\n  sending {n} gives {expected}: send(n)\nerrors: [Refused]\nmistakes:\n  takes all:\n    replace: [raise Refused, pass]',
      ['When I send 0; Then it is refused'],
      {
        'k/solution/s.py': source('raise Refused'),
        'class/ana/s.py': `open(${JSON.stringify(starts)}, "a").write("x")\n${source('raise Refused("File too large")')}`,
        'class/ana/a.feature': featureOf(
          ...[1, 2, 3, 4, 5, 6].map((n) => `When I send ${n}; Then it is refused`),
        ),
      },
    );
    await compareUnconfined(`${cwd}/k`, `${cwd}/class`, '--no-hunt');
    expect(read(starts)).toBe('x');
  });
});

it.concurrent.for([
  ['python', 't.py', 'class Tally:\n    n = 0\n    def add(self, k): self.n += k'],
  ['java', 'Tally.java', 'class Tally { int n; void add(int k) { n += k; } }'],
  ['node', 't.js', 'class Tally { n = 0; add(k) { this.n += k; } }'],
])(
  'in %s, a call that returns nothing fails, and is named',
  async ([language, file, source], { skip }) => {
    skip(!HAS[language]);
    const { scenarios, output } = await kataWith(
      'given:\n  a tally: t = Tally()\nwhen:\n  I add {k}: t = t.add(k)\nthen:\n  it is at {expected}: t.n',
      ['Given a tally; When I add 2; Then it is at 2'],
      { [`code/${file}`]: source },
    ).judge();
    expect(scenarios).toMatchObject([
      { verdict: 'failed', message: expect.stringContaining('add returned nothing') },
    ]);
    expect(output).not.toMatch(/Exception|Error|threw/);
  },
);
