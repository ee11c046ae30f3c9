import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { readText } from '../../src/support/files';
import { BIN_0, classOf, compareIn, zip } from '../support/class';
import { inProcess } from '../support/in-process';
import { folderWith, inRepo, kataref, katarefJson, read } from '../support/kataref';
import { BANK, bankWith, DEPOSITS, featureOf, kataWith } from '../support/own-kata';
import { changed } from '../support/solutions';
import { HAS } from '../support/tools';

const refused = (cause) => ({ code: 2, stderr: expect.stringContaining(cause) });
const IMPL = ['--impl', inRepo('examples/tennis/typescript')];

it.concurrent.for([
  ['run', 'tennis'],
  ['check', 'tennis', '--bundled'],
  ['hunt', 'tennis', ...IMPL],
  ['compare', 'tennis', '--trust', '--impl', `ana=${IMPL[1]}`],
])('%s refuses a tag that no scenario has', async (args) => {
  const tags = ['--tags', 'not (@points or @plays-om)'];
  expect(await inProcess([...args, ...tags], { cwd: folderWith() })).toMatchObject(
    refused('no scenario has the tag "@plays-om". Did you mean @plays-on?'),
  );
});

describe.skipIf(!HAS.python).concurrent('a title', () => {
  const titled = (title, top = 'f') =>
    `Feature: ${top}\n@fees\nScenario: ${title}\n${DEPOSITS.replaceAll('; ', '\n')}\n`;

  it.for([
    [titled('secret @hidden'), '"@hidden" is in a title'],
    [titled('s', 'secrets @Hidden'), '"@Hidden" is in a title'],
    [titled('big @weight:3'), '"@weight:3" is in a title'],
    [titled('other @fees'), '"@fees" is in a title'],
    [titled('a deposit When I deposit 9'), '"When I deposit 9" is in a title'],
    [titled('Then the balance is 0'), '"Then the balance is 0" is in a title'],
  ])('with a tag or a step in it is neither marked nor handed out (%#)', async ([text, cause]) => {
    const { cwd } = bankWith({ 'features/bank.feature': text }, { 'ana/bank.py': BANK });
    for (const args of [
      ['run', 'bank', '--impl', 'ana'],
      ['init', 'bank', 'out', '--lang', 'python'],
    ])
      expect(await inProcess(args, { cwd })).toMatchObject(refused(cause));
  });

  it.for(['mail to ana@example.org', 'When I deposit 9', 'it grows when I deposit 9'])(
    'such as "%s" is only a title',
    async (title) => {
      const { run } = bankWith({ 'features/bank.feature': titled(title) });
      expect((await run('run', 'bank')).verdicts).toEqual(['passed']);
    },
  );

  it('in --scenarios stops compare', async () => {
    const { cwd } = bankWith({}, { 'ana/b.py': BANK, 'x.feature': titled('s When I deposit 9') });
    const args = ['compare', 'bank', '--impl', 'ana=ana', '--scenarios', 'x.feature', '--trust'];
    expect(await inProcess(args, { cwd })).toMatchObject(refused('x.feature:3'));
  });
});

describe.concurrent('folders in a class', () => {
  const code = (...folders) => Object.fromEntries(folders.map((at) => [`${at}/t.js`, '']));
  const compare = (files) =>
    inProcess(['compare', 'tennis', folderWith(files), '--trust', '--no-hunt'], {
      cwd: folderWith(),
    });

  it.for([
    code('monday/ana', 'monday/ben', 'friday/cat', 'friday/dan'),
    code('Section 1/ana', 'ben', 'cat'),
    code('section1', 'section2'),
    {
      'a.zip': zip({ 'ana_1_2_t.js': '', 'ben_3_4_t.js': '' }),
      'b.zip': zip({ 'cat_5_6_t.js': '' }),
    },
  ])('are refused where they are sections (%#)', async (files) => {
    expect(await compare(files)).toMatchObject(refused('seem to be sections'));
  });

  it.for([
    code('ana/part1', 'ana/part2', 'ben/part1', 'ben/part2'),
    code('ana/old', 'ana/new', 'ben/lab', 'cat/src'),
  ])('are students where they only hold several parts (%#)', async (files) => {
    expect((await compare(files)).code).toBe(0);
  });
});

describe.skipIf(!HAS.python).concurrent('students are not told', () => {
  it("a classmate's word, where its scenario is not run", async () => {
    const { cwd } = kataWith(
      'then:\n  f of {x} is {expected}: f(x)\nmistakes:\n  m:\n    replace: ["1", "2"]',
      ['Then f of math is 1'],
      { 'k/solution/s.py': 'def f(x): return 1' },
    );
    const folder = folderWith(
      classOf({
        ana: { 's.py': 'def f(x): return __import__(x) and 1' },
        ben: { 'a.feature': featureOf('Then f of SECRET is 1') },
      }),
    );
    const { out, grades } = await compareIn(path.join(cwd, 'k'), folder);
    expect(grades.ana.notes).toContain("classmates' cases were not run");
    expect(read(out, 'grades.csv') + read(out, 'feedback/ana.html')).not.toContain('SECRET');
  });

  it('anything of the hidden scenarios by Gradescope', async () => {
    const feature = `${featureOf(DEPOSITS)}@hidden\nScenario: h\n${DEPOSITS.replaceAll('5', '77').replaceAll('; ', '\n')}`;
    const { cwd } = bankWith(
      { 'features/bank.feature': feature },
      { 'right/b.py': BANK, 'wrong/b.py': changed(BANK, '+= amount', '+= min(amount, 9)') },
    );
    const results = [];
    for (const impl of ['right', 'wrong']) {
      await kataref(['run', 'bank', '--impl', impl, '--gradescope', `${impl}.json`], { cwd });
      results.push(JSON.parse(read(cwd, `${impl}.json`)));
    }
    expect(results.map(({ score }) => score)).toEqual([2, 1]);
    expect(results[1].output).toBe(results[0].output);
  });
});

it.each([
  ['Then the tag is "2.50 €"', 'utf8'],
  [`${'# a comment\n'.repeat(30_000)}Then it is "€"`, 'utf8'],
  ['Then the name is Zoë', 'latin1'],
] as const)(
  'a file with one special character is read as it was written (%#)',
  (text, encoding) => {
    const folder = folderWith({ 'a.feature': Buffer.from(text, encoding) });
    expect(readText(path.join(folder, 'a.feature')).slice(-30)).toBe(text.slice(-30));
  },
);

it('check --gradescope counts only as many scenarios as compare does', async () => {
  const lines = [
    ...Array(2_000).fill(BIN_0),
    '6 : AttemptToMoveFromStore : 3,3,3,3,3,3,0,3,3,3,3,3,3,0',
  ];
  const cwd = folderWith({ 'scenarios.txt': lines.join('\n') });
  const args = ['check', 'mancala', 'scenarios.txt', '--gradescope', 'g.json'];
  const { scenarios } = await katarefJson(args, { cwd });
  expect(scenarios).toHaveLength(2_000);
  expect(read(cwd, 'g.json')).toContain('those from scenarios.txt:2001 on were left out');
});

it('check works its score out again when a package changes', async () => {
  const { cwd, run } = kataWith(
    'then:\n  f of {x} is {expected}: f(x)\nlibraries: [lib]\nmistakes:\n  m:\n    replace: ["(x, 0)", "(x, 1)"]',
    ['Then f of 1 is 1'],
    {
      'k/solution/s.js': "function f(x) { return require('join')(x, 0); }",
      'k/lib/node_modules/join/index.js': 'module.exports = (a, b) => a + b;',
    },
  );
  const isCaught = async () => (await run('check', 'k', 'k/features')).mistakes[0].caught;
  expect(await isCaught()).toBe(true);
  writeFileSync(path.join(cwd, 'k/lib/node_modules/join/index.js'), 'module.exports = (a) => a;');
  expect(await isCaught()).toBe(false);
});

it.concurrent.for([
  ['tennis', 'When player 1 wins 5 points; Then player 1 has won'],
  ['tennis', 'When player 1 wins 4 points; And player 2 scores; Then player 1 has won'],
  [
    'volleyball',
    'Given a volleyball game between A and B; When 22 points go to A; Then the game is over',
  ],
])('in %s, check refuses play after a win unless it is tagged (%#)', async ([kata, steps]) => {
  const text = featureOf(steps);
  const cwd = folderWith({ 'a.feature': text, 'b.feature': `@plays-on\n${text}` });
  const { verdicts, stdout } = await katarefJson(['check', kata, '.'], { cwd });
  expect([verdicts, stdout]).toEqual([['invalid', 'passed'], expect.stringContaining('plays on')]);
});
