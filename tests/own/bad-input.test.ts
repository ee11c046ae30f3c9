import { describe, expect, it } from 'vitest';
import { inProcess } from '../support/in-process';
import { fromBuild, inRepo, read } from '../support/kataref';
import { BANK, BANK_YAML, bankWith, DEPOSITS, featureOf } from '../support/own-kata';
import { changed } from '../support/solutions';
import { HAS } from '../support/tools';

const { loadOwnKata } = fromBuild('katas/own/index');
const load = (yaml) => loadOwnKata(`${bankWith({ 'kata.yaml': yaml }).cwd}/bank`, {});
const THEN = '  the balance is {expected}: account.balance';

it.each([
  ['errors:', 'erors:', 8, 'Did you mean errors?'],
  [
    'account.deposit',
    'acount.deposit',
    4,
    'No step binds acount to an object. Did you mean account?',
  ],
  ['account.balance', 'account.balanse', 7, 'The solution has no balanse. Did you mean balance?'],
  ['deposit(amount)', 'deposit(amuont)', 4, 'Did you mean amount?'],
  ['deposit(amount)', 'deposit({amount})', 4, 'without its braces'],
  ['deposit(amount)', 'deposit(amount + 1)', 4, 'no operators'],
  ['is {expected}', 'is right', 7, 'nothing to compare'],
  ['I deposit {amount}', 'I deposit {expected}', 4, 'Only a "then" compares'],
  ['I deposit {amount}', 'I deposit {amount}/{other}', 4, 'Cucumber cannot read'],
  [THEN, `${THEN}\n  the {what} is {expected}: account.balance`, 8, 'would match both'],
  [THEN, '  {expected} is left: account.balance', 7, 'Try: "{expected} is left": account.balance'],
  [THEN, `${THEN}\n${THEN}`, 8, 'stands twice'],
  [THEN, `\t${THEN}`, 7, 'tab'],
  ['account.balance', '[account.deposit(1, 2), account.balance]', 7, 'begins with a dash'],
  ['1..500', '500..1', 10, 'smaller end first'],
  ['1..500', '1-500', 10, 'is not a range'],
  ['1..500', '[1..500]', 10, '{ list: 1..500 }'],
  ['1..500', '{ list: 1..2, lenght: 3 }', 10, 'Did you mean length?'],
  ['1..500', '{ list: 1..2, length: 3, distinct: true }', 10, 'fewer than 3 different'],
  ['1..500', '{ text: "(" }', 10, 'pattern'],
  ['1..500', '['.repeat(40) + ']'.repeat(40), 10, 'limit of 10 levels'],
  ['1..500', '{ text: "[^\\\\s\\\\S]" }', 10, 'none was found'],
  ['1..500', '{ list: { text: "[a-z]{1000}" }, length: 1000 }', 10, 'over 10,000 characters'],
  ['1..500', '[.nan, 1]', 10, 'cannot be kept exactly'],
  ['hunt:', 'tolerance: -1\nhunt:', 9, 'cannot be negative'],
  ['hunt:', 'tolerance: 0,01\nhunt:', 9, 'such as 0.01'],
  ['  amount: 1', '  amuont: 1', 10, 'Did you mean amount?'],
  ['hunt:', 'mistakes:\n  m:\n    replace: [amount, x]\nhunt:', 11, 'times in the solution'],
  ['hunt:', 'mistakes:\n  m:\n    solution: ../other.py\nhunt:', 11, "in the kata's folder"],
])(
  '%s written as %s is refused with its line and a next step',
  async (right, wrong, line, advice) => {
    const loading = load(changed(BANK_YAML, right, wrong));
    await expect(loading).rejects.toThrow(`kata.yaml:${line}: `);
    await expect(loading).rejects.toThrow(advice);
  },
);

it.each([
  ['', 'or sections such as'],
  ['#'.repeat(200_000), 'limit of 100 KB'],
  ['then: &a\n  x: *a', 'alias'],
  ['['.repeat(50_000), 'kata.yaml:1'],
])('a file that is no kata is refused (%#)', (yaml, cause) =>
  expect(load(yaml)).rejects.toThrow(cause),
);

it('a handout is not written into the kata', async () => {
  const args = ['init', 'bank', 'bank/features/out', '--lang', 'java'];
  expect((await inProcess(args, { cwd: bankWith().cwd })).stderr).toContain('is inside the kata');
});

it("the schema for editors is the reader's own", () => {
  const { KATA_FILE } = fromBuild('katas/own/definition/schema');
  expect(JSON.parse(read(inRepo('docs/kata.schema.json')))).toEqual(
    KATA_FILE.toJSONSchema({ target: 'draft-7' }),
  );
});

describe
  .skipIf(!HAS.python)
  .concurrent('a solution that cannot judge ends the command with 2', () => {
    const student = { 'ana/bank.py': BANK };
    const RUN = ['run', 'bank', '--impl', 'ana'];
    const HUNT = ['hunt', 'bank', '--impl', 'ana'];
    const PROVE = ['check', 'bank', '--bundled'];
    const solution = (from, to) => ({ 'solution/bank.py': changed(BANK, from, to) });
    const yaml = (from, to) => ({ 'kata.yaml': changed(BANK_YAML, from, to) });
    const mistake = (from, to) => ({
      'kata.yaml': `${BANK_YAML}mistakes:\n  m:\n    replace: ["${from}", "${to}"]`,
    });

    it.for([
      ['does not run', RUN, solution('pass', 'pass(')],
      ['does not run', HUNT, { ...solution('pass', 'pass('), 'features/bank.feature': undefined }],
      ["does not pass the kata's own scenarios", RUN, solution('+= amount', '+= 1')],
      ["does not pass the kata's own scenarios", HUNT, solution('+= amount', '+= 1')],
      [
        'answers differently twice',
        HUNT,
        solution('-= amount', '-= __import__("random").random()'),
      ],
      [
        'answers differently twice',
        PROVE,
        solution('+= amount', '+= __import__("random").random()'),
      ],
      ['kata.yaml:10: The solution turns down', HUNT, yaml('1..500', '-500..0')],
      ['hunt:\n  amount: ', HUNT, yaml('hunt:\n  amount: 1..500\n', '')],
      ['kata.yaml:12: The mistake "m" does not run', PROVE, mistake('pass', 'pass(')],
      ['kata.yaml:12: "m" behaves as the solution does', PROVE, mistake('pass', '...')],
      ["holds the kata's solution", ['run', 'bank', '--impl', '.'], {}],
      ['The hunt needs a range', HUNT, yaml('  amount: 1', '  # amount: 1')],
      [
        'bank.feature:3 is hidden',
        RUN,
        { 'features/bank.feature': `@hidden\n${featureOf(`${DEPOSITS}0`)}` },
      ],
      ['hides nothing', PROVE, { 'features/bank.feature': `@hiden\n${featureOf(DEPOSITS)}` }],
      ['rename this file', RUN, { 'kata.yaml': undefined, 'kata.yml': BANK_YAML }],
    ])('%s (%#)', async ([cause, args, changes]) => {
      const { code, stdout, stderr } = await inProcess(args, bankWith(changes, student));
      expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
    });
  });

it.skipIf(!HAS.python)('each scenario gets its verdict from the rules on refusals', async () => {
  const start = 'Given a new account; When I deposit 5';
  const cases = {
    [DEPOSITS]: 'passed',
    [`${start}; And I withdraw 9 dollars; Then the balance is 5; And it is refused with insufficient_funds_error`]:
      'passed',
    [`${start}; Then it is accepted`]: 'passed',
    [`${start}; Then it is refused`]: 'failed',
    [`${start}; And I withdraw 9 dollars; Then the balance is 5`]: 'failed',
    [`${start}; And I withdraw 9 dollars; And I withdraw 9 dollars; Then it is refused`]: 'failed',
    [`${start}; Then the balance is ?`]: 'failed',
    [`${start}; Then it is refused with Overdraft`]: 'invalid',
    [`${start}; And I deposit -1; Then the balance is 4`]: 'invalid',
    [`${start}; Then I deposit 5`]: 'invalid',
    'When I deposit 5; Then the balance is 5': 'invalid',
    'Then it is accepted': 'invalid',
  };
  const lenient = changed(BANK, 'assert amount > 0,', 'amount,');
  const { run } = bankWith(
    { 'features/bank.feature': featureOf(DEPOSITS).replace('s0', 'a deposit') },
    { 'a.feature': featureOf(...Object.keys(cases)), 'ana/bank.py': lenient },
  );
  const [live, batched] = await Promise.all([
    run('run', 'bank', 'a.feature', '--impl', 'ana'),
    run('check', 'bank', 'a.feature'),
  ]);
  expect(live.verdicts).toEqual(Object.values(cases));
  expect(batched.scenarios.map(({ verdict, isWrong }) => (isWrong ? 'failed' : verdict))).toEqual(
    Object.values(cases),
  );
  expect(live.scenarios[8].message).toContain(
    'outside the assignment: an amount is always positive',
  );
});

it.skipIf(!HAS.python)(
  "a failing solution's own exception is shown to its author alone",
  async () => {
    const solution = changed(BANK, '+= amount', '+= SECRET_name');
    const { run } = bankWith({ 'solution/bank.py': solution }, { 'ana/bank.py': BANK });
    const marking = await run('run', 'bank', '--impl', 'ana');
    expect([marking.code, marking.output.includes('SECRET_name')]).toEqual([2, false]);
    expect((await run('check', 'bank', '--bundled')).stderr).toContain('SECRET_name');
  },
);
