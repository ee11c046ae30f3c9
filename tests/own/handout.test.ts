// @module-tag slow
import { appendFileSync, cpSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { katarefJson, read } from '../support/kataref';
import { featureOf, kataWith } from '../support/own-kata';
import { HAS } from '../support/tools';

const TILL = `class Till:
    def __init__(self, float_in_pounds):
        self.takings = float_in_pounds

    def sell(self, price):
        self.takings += price
`;
const YAML =
  'given:\n  a till: till = Till(0)\nwhen:\n  I sell for {n}: till.sell(n)\nthen:\n  it has {expected}: till.takings\n';
const SALE = 'Given a till; When I sell for 2; Then it has 2';
const HIDDEN =
  'Feature: b\n@hidden\nScenario: s\nGiven a till\nWhen I sell for 0.5\nThen it has 0.5';

async function handout(files, language, yaml = YAML) {
  const kata = kataWith(yaml, [SALE], { 'k/solution/shop_till.py': TILL, ...files });
  const ended = await kata.command('init', 'k', 'home', '--lang', language);
  return { ...ended, home: path.join(kata.cwd, 'home'), cwd: kata.cwd };
}

describe.runIf(HAS.python).concurrent("a handout's skeleton", () => {
  it("has the solution's file name, parameter names and type hints", async () => {
    const { home } = await handout(
      { 'k/solution/shop_till.py': TILL.replace('price)', 'price: float)') },
      'python',
    );
    expect(readdirSync(home)).toContain('shop_till.py');
    expect(read(home, 'shop_till.py').match(/def .*/g)).toEqual([
      'def __init__(self, float_in_pounds):',
      'def sell(self, price: float):',
    ]);
  });

  it.for([
    ['a hidden scenario', { 'k/features/b.feature': HIDDEN }, YAML],
    [
      'the hunt',
      {
        'k/solution/shop_till.py': TILL.replace(
          '+= price',
          '+= price * 0.9 if price > 50 else price',
        ),
      },
      `${YAML}hunt:\n  n: 1..99\n`,
    ],
  ])('has a type that holds a decimal which only %s shows', async ([, files, yaml]) => {
    const { home } = await handout(files, 'java', yaml);
    expect(read(home, 'Till.java')).toContain('public double getTakings()');
  });

  it('has a type that the solution declares in another language', async () => {
    const { home } = await handout(
      { 'k/solution/shop_till.py': TILL.replace('price)', 'price: float)') },
      'java',
    );
    expect(read(home, 'Till.java')).toContain('void sell(double price)');
  });
});

describe.runIf(HAS.python).concurrent('a handout', () => {
  it('comes with a warning only where there are no rules', async () => {
    expect((await handout({}, 'python')).stderr).toContain('has no RULES.md');
    expect((await handout({ 'k/RULES.md': '# Rules' }, 'python')).stderr).toBe('');
  });

  it.for(['mine.feature', 'k/features/a.feature'])(
    "neither blames right code for a student's scenario in %s, nor gives marks for it",
    async (file) => {
      const { home, cwd } = await handout({}, 'python');
      cpSync(path.join(cwd, 'k/solution'), home, { recursive: true });
      const scenario = (total) =>
        `Scenario: mine\nGiven a till\nWhen I sell for 3\nThen it has ${total}\n`;
      appendFileSync(
        path.join(home, file),
        `${file === 'mine.feature' ? 'Feature: m' : ''}\n${scenario(3)}${scenario(4)}`,
      );
      const run = () => katarefJson(['run', './k', '.', '--impl', '.'], { cwd: home });
      const { scenarios, causes, stdout } = await run();
      expect(scenarios.map(({ verdict, marks }) => [verdict, marks])).toEqual([
        ['passed', 1],
        ['passed', 0],
        ['failed', 0],
      ]);
      expect([causes, stdout]).toEqual([
        [],
        expect.stringContaining('Your code and this scenario of yours disagree'),
      ]);

      // A handout of an earlier release has no list, and all in its features folder is the instructor's.
      rmSync(path.join(home, 'k/.handed-out'));
      expect((await run()).causes).toHaveLength(file === 'mine.feature' ? 0 : 1);
    },
  );

  it("refuses a student's rule about the source, as marking does", async () => {
    const { home, cwd } = await handout({}, 'python');
    cpSync(path.join(cwd, 'k/solution'), home, { recursive: true });
    appendFileSync(
      path.join(home, 'mine.feature'),
      featureOf(`${SALE}; And the code does not use "max"`),
    );
    const { verdicts } = await katarefJson(['run', './k', 'mine.feature', '--impl', '.'], {
      cwd: home,
    });
    expect(verdicts).toEqual(['invalid']);
  });

  it('does not take an untouched skeleton for a refusal', async () => {
    const { home } = await handout({}, 'typescript', `${YAML}errors: [ValueError]\n`);
    const { stdout } = await katarefJson(['run', './k', '--impl', '.'], { cwd: home });
    expect(stdout).toContain('not written yet');
    expect(stdout).not.toContain('meant to refuse');
  });

  it("gives no second mark for a copy of the instructor's scenario", async () => {
    const { home, cwd } = await handout({}, 'python');
    cpSync(path.join(cwd, 'k/solution'), home, { recursive: true });
    cpSync(path.join(home, 'k/features/a.feature'), path.join(home, 'a.feature'));
    const { scenarios } = await katarefJson(['run', './k', '.', '--impl', '.'], { cwd: home });
    expect(scenarios.map(({ file, marks }) => [file, marks])).toEqual([
      ['a.feature', 0],
      [path.join('k', 'features', 'a.feature'), 1],
    ]);
  });
});
