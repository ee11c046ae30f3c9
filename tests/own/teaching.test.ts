import { cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { withoutHidden } from '../../src/scenarios/hidden';
import { classOf, compareIn } from '../support/class';
import { folderWith, kataref, katarefJson, read } from '../support/kataref';
import { BANK, BANK_YAML, bankWith, DEPOSITS, featureOf, kataWith } from '../support/own-kata';
import { SHELF_FEATURE, SHELF_YAML, SHELVES } from '../support/shelves';
import { changed } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const textBelow = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(path.join(folder, file)).isFile())
    .map((file) => `${file}\n${read(folder, file)}`)
    .join('\n');

it('hidden rules, scenarios and examples leave a feature, with the comments beside them', () => {
  const open =
    'Feature: f\n  Scenario Outline: open\n    Then <a>\n    Examples:\n      | a |\n      | 1 |';
  const hidden = `
    # secret
    @hidden
    Examples:
      | a |
      | 2 |
  @slow @Hidden
  Scenario: secret
    Then 3
  # secret
  Rule: secret
    Background:
      Given 4
    @hidden
    Scenario: secret
      Then 5`;
  expect(withoutHidden(open + hidden)).toBe(`${open}\n`);
  expect(withoutHidden(`@hidden\n${open}`)).toBeUndefined();
});

describe.skipIf(!HAS.python).concurrent('with the bank kata', () => {
  const SOLUTION = changed(
    BANK,
    'self.balance -= amount',
    'self.balance -= amount or SECRET_fee\n        print("SECRET print")',
  );
  const SECRETS = {
    'solution/bank.py': `# SECRET comment\n${SOLUTION}`,
    'kata.yaml': `# SECRET note\n${BANK_YAML}mistakes:\n  charges a fee:\n    replace: ["amount or SECRET_fee", "amount + 1"]`,
    'features/bank.feature': `${featureOf(DEPOSITS)}@hidden\nScenario: SECRET name\nGiven a new account\nWhen I deposit 98765\nThen the balance is 98765`,
    'features/notes.txt': 'SECRET',
  };

  it('neither a handout nor the feedback holds the solution or a hidden scenario', async () => {
    const { cwd } = bankWith(SECRETS);
    const at = (name) => path.join(cwd, name);
    expect((await kataref(['init', 'bank', 'class/ana', '--lang', 'python'], { cwd })).code).toBe(
      0,
    );
    const handout = textBelow(at('class/ana'));
    cpSync(at('class/ana'), at('class/ben'), { recursive: true });
    writeFileSync(at('class/ben/bank.py'), changed(BANK, '+= amount', '+= min(amount, 9000)'));
    writeFileSync(at('class/ben/bank/kata.yaml'), 'never: read');
    const own = [
      'When I withdraw 0 dollars',
      'When I withdraw 1 dollar',
      'When I depsit 3',
      'When I deposit "x"',
    ];
    writeFileSync(
      at('class/ben/bank/features/own.feature'),
      featureOf(...own.map((step) => `Given a new account; ${step}; Then it is refused`)),
    );
    const { out, grades } = await compareIn(at('bank'), at('class'));
    expect([grades.ana.scenarios, grades.ben.scenarios, grades.ben.invalid_scenarios]).toEqual([
      '0',
      '4',
      '3',
    ]);
    expect(read(out, 'feedback/ben.html')).toContain('It fails 1 hidden scenario');
    expect(read(out, 'report.html')).toContain('98765');
    expect(handout).toContain('I deposit 5');
    expect(handout + textBelow(path.join(out, 'feedback'))).not.toMatch(
      /SECRET|98765|self\.balance [-+]=/,
    );

    const inHandout = (...args) => kataref(args, { cwd: at('class/ana') });
    expect((await inHandout('steps', 'bank')).stdout).toContain('I withdraw {amount} dollar(s)');
    for (const args of [
      ['check', 'bank', '.'],
      ['hunt', 'bank', '--impl', '.'],
      ['run', 'bank'],
    ])
      expect(await inHandout(...args)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("needs the kata's solution"),
      });
  });

  it('mutants grade scenarios, are the same each time, and name no fault', async () => {
    const [first, second] = [
      bankWith({}, { 'ana/a.py': changed(BANK, 'amount > self', 'amount >= self') }),
      bankWith(),
    ];
    const [{ mistakes }, again] = await Promise.all(
      [first, second].map(({ run }) => run('check', 'bank', '--bundled')),
    );
    expect(again.mistakes).toEqual(mistakes);
    const inDeposit = mistakes.filter(({ name }) => name.includes('in deposit'));
    const missed = mistakes.filter(({ caught }) => !caught);
    expect(inDeposit.some(({ caught }) => caught)).toBe(true);
    expect(missed.map(({ name }) => name)).toEqual(
      expect.arrayContaining([
        'misses a special case in withdraw',
        'gets a comparison wrong in withdraw (1)',
      ]),
    );
    expect(mistakes.map(({ name, hint }) => name + hint).join()).not.toMatch(/self|amount/);

    writeFileSync(
      path.join(first.cwd, 'more.feature'),
      `Feature: f\n${missed.map(({ scenario }) => scenario).join('\n')}`,
    );
    const graded = await first.run('check', 'bank', 'more.feature', 'bank/features');
    expect([graded.code, graded.mistakes.filter(({ caught }) => !caught)]).toEqual([0, []]);
    expect((await first.run('hunt', 'bank', '--impl', 'ana')).findings).toMatchObject([
      {
        mistake: null,
        moves: ['a new account', 'I deposit 1', 'I withdraw 1 dollar', 'it is accepted'],
      },
    ]);
  });

  it(
    'a scenario that hangs or ends the solution is invalid, and a finding that many share is a question',
    SLOW,
    async () => {
      const solution = changed(
        BANK,
        'self.balance += amount',
        'while amount == 666: pass\n        if amount == 667: exit()\n        self.balance += amount',
      );
      const { cwd } = bankWith({
        'solution/bank.py': solution,
        'kata.yaml': `${BANK_YAML}mistakes:\n  m:\n    replace: ["+=", "-="]`,
      });
      const overdraws = { 'a.py': changed(BANK, 'amount > self.balance', 'False') };
      const scenarios = featureOf(
        ...[666, 667, 668].map((amount) => DEPOSITS.replaceAll('5', `${amount}`)),
      );
      const folder = folderWith(
        classOf({ ana: { 'a.py': BANK, 'a.feature': scenarios }, ben: overdraws, cat: overdraws }),
      );
      const shards = await Promise.all(
        ['1/2', '2/2'].map(async (shard) => {
          const out = path.join(cwd, shard[0]);
          await kataref(['compare', 'bank', folder, '--shard', shard, '--out', out, '--trust'], {
            cwd,
          });
          return out;
        }),
      );
      const { stdout } = await kataref(['merge', ...shards, '--out', 'report'], { cwd });
      expect(stdout).toMatch(/ana +100% +1\/3/);
      expect(stdout).toMatch(
        /Is this inside the assignment\? 2 of the 3 .*When I withdraw 1 dollar/s,
      );
    },
  );
});

describe.for(Object.entries(SHELVES))(
  'from a %s solution',
  SLOW,
  ([language, { file, solution }]) => {
    const test = it.skipIf(!HAS[language] || !HAS.python);

    test('new drafts a kata that works as it is, and overwrites nothing', async () => {
      const cwd = folderWith({ [file]: solution });
      expect((await kataref(['new', 'shelf', '--from', file], { cwd })).code).toBe(0);
      const steps =
        'Given a new shelf with 1; When I add "a"; And I add "b"; Then it is refused; And the state is FULL; And the place of 5 and [2] is 1; When I print titles; Then it prints "a"';
      writeFileSync(path.join(cwd, 'shelf/features/shelf.feature'), featureOf(steps));
      expect((await kataref(['new', 'shelf', '--from', file], { cwd })).stdout).toMatch(
        /^Left alone/,
      );
      const { verdicts, output } = await katarefJson(['run', 'shelf'], { cwd });
      expect(verdicts, output).toEqual(['passed']);
    });

    test('init makes a skeleton that loads, and is red', async () => {
      const cwd = folderWith({
        'shelf/kata.yaml': SHELF_YAML,
        'shelf/features/a.feature': SHELF_FEATURE,
        [`shelf/solution/${file}`]: solution,
      });
      await kataref(
        ['init', 'shelf', 'out', '--lang', language === 'node' ? 'typescript' : language],
        { cwd },
      );
      const { verdicts, output } = await katarefJson(['run', './shelf', '.', '--impl', '.'], {
        cwd: path.join(cwd, 'out'),
      });
      expect(verdicts, output).toEqual(['failed', 'failed']);
    });
  },
);

it.skipIf(!HAS.python)(
  'points at a function of one line, where nothing else runs',
  SLOW,
  async () => {
    const solution =
      'def other():\n    return 0\n\n\ndef ordered(items):\n    return sorted(items)\n';
    const kata = kataWith(
      'then:\n  "{items} in order is {expected}": ordered(items)\nhunt:\n  items: { list: 0..9 }\n',
      ['Then [2, 1] in order is [1, 2]'],
      {
        'k/solution/a.py': solution,
        'code/a.py': solution.replace('sorted(items)', 'list(items)'),
      },
    );
    expect((await kata.hunt()).findings[0].where).toEqual([{ file: 'code/a.py', from: 6, to: 6 }]);
  },
);
