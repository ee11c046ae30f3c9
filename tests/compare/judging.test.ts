import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { BIN_0, BOARD, CAPTURE, compareIn, inFolder, NEVER_CAPTURES } from '../support/class';
import { folderWith, inRepo, kataref, katarefJson, read, start, START } from '../support/kataref';
import { changed, example, startServer, zooFiles } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const onBin = (bin, statement) =>
  changed(
    BOARD,
    'bins = self.bins\n',
    `bins = self.bins\n        ${statement.replace('?', `index == ${bin}`)}\n`,
  );
const LONE_CAPTURE = '5,7,2 : NoError : 3,3,0,4,4,0,2,0,5,4,4,4,3,0';

const FEATURE = `Feature: f
Scenario: fails before it would hang
  When bins 3, 0 are played
  Then bin 6 holds 5 stones
  When bin 14 is played
  Then the move is refused with BinIndexOutOfRange
Scenario: sets a position
  Given the bins are 0,0,0,0,0,1,0,2,0,0,0,0,0,0
  When bin 5 is played
  Then bin 13 holds 2 stones
`;

/** Checks each valid cell against `kataref run` on that pair. */
async function expectCellsEqualRuns(kata, folder, matrix, names, ...options) {
  for (const name of names) {
    for (const author of new Set(matrix.map((row) => row.author))) {
      const paths = author === 'kataref' ? [] : [path.join(folder, author)];
      const { scenarios } = await katarefJson([
        'run',
        kata,
        ...paths,
        '--impl',
        path.join(folder, name),
        ...options,
      ]);
      const rows = matrix.filter((row) => row.author === author);
      const expected = scenarios.map(({ line, verdict }, at) => [
        line,
        rows[at].valid === 'true' ? verdict : 'invalid',
      ]);
      expect(
        rows.map((row) => [Number(row.line), row[name]]),
        `${name} on ${author}`,
      ).toEqual(expected);
    }
  }
}

describe.skipIf(!HAS.python)('compare', () => {
  const folder = folderWith({
    'right/mancala.py': BOARD,
    'right/scenarios.txt': `${CAPTURE}\n${BIN_0}\n${CAPTURE} : again\n0 : NoError : ${START} : wrong\noops`,
    'slips/mancala.py': changed(onBin(14, 'while ?: pass'), 'bins[opposite] > 0', 'False'),
    'slips/a.feature': FEATURE,
    'quits/mancala.py': onBin(3, 'if ?: raise SystemExit'),
    ...inFolder('shares', zooFiles('node', 'shares-its-board')),
    'broken/mancala.py': 'class MancalaBoard(',
  });
  const options = ['--timeout', '0.3'];

  it(
    'gives each cell the verdict of kataref run on that pair, whatever --jobs is',
    SLOW,
    async () => {
      const [one, four] = await Promise.all(
        ['1', '4'].map((jobs) => compareIn('mancala', folder, '--jobs', jobs, ...options)),
      );
      expect(read(four.out, 'results.json')).toBe(read(one.out, 'results.json'));
      const names = readdirSync(folder);
      expect(new Set(one.matrix.flatMap((row) => names.map((name) => row[name]))).size).toBe(6);
      await expectCellsEqualRuns('mancala', folder, one.matrix, names, ...options);
    },
  );

  it.for([
    ['tennis', '>= 3', '>= 2'],
    ['volleyball', 'high >= 21', 'high > 21'],
    ['tictactoe', '1 <= int', '0 <= int'],
  ])('does so for the Gherkin of %s too', SLOW, async ([kata, right, wrong]) => {
    const source = example(`${kata}/python/${kata}.py`);
    const pair = folderWith({ 'right/a.py': source, 'wrong/a.py': changed(source, right, wrong) });
    const { matrix, grades } = await compareIn(kata, pair);
    expect([grades.right.faults_found, grades.wrong.faults_found]).toEqual(['0', '1']);
    // Random play may or may not meet a fault, so only its fixed scenarios can be held equal.
    const tags = kata === 'volleyball' ? ['--tags', 'not @random'] : [];
    const fixed = await compareIn(kata, pair, ...tags, '--no-hunt');
    await expectCellsEqualRuns(kata, pair, fixed.matrix, ['right', 'wrong'], ...tags);
    expect(matrix.some((row) => row.wrong === 'failed')).toBe(true);
  });

  it(
    'merges shards into exactly one whole run, and refuses a set that is not one',
    SLOW,
    async () => {
      const cwd = folderWith();
      const agreeing = changed(BOARD, ' and bins[opposite] > 0', '');
      const small = {
        'a/m.py': BOARD,
        'b/m.py': agreeing,
        'b/scenarios.txt': LONE_CAPTURE,
        'c/m.py': NEVER_CAPTURES,
        'd/m.py': agreeing,
      };
      const compare = (files, out, ...args) =>
        kataref(['compare', 'mancala', folderWith(files), '--trust', '--out', out, ...args], {
          cwd,
        });
      await Promise.all([
        compare(small, 'whole'),
        ...['1', '2'].map((index) => compare(small, index, '--shard', `${index}/2`)),
        compare({ ...small, 'a/m.py': NEVER_CAPTURES }, 'other', '--shard', '2/2'),
      ]);
      const merge = (...shards) => kataref(['merge', ...shards, '--out', 'merged'], { cwd });
      expect((await merge('2', '1')).code).toBe(0);
      for (const file of ['grades.csv', 'matrix.csv', 'feedback/c.html'])
        expect(read(cwd, 'merged', file)).toBe(read(cwd, 'whole', file));
      expect(JSON.parse(read(cwd, 'merged/results.json'))).toEqual(
        JSON.parse(read(cwd, 'whole/results.json')),
      );

      for (const [shards, cause] of [
        [['1'], 'Missing: shard 2/2'],
        [['1', '2', '1'], 'repeated'],
        [['1', 'other'], 'different inputs'],
        [['none'], 'cannot be read'],
      ]) {
        expect(await merge(...shards)).toMatchObject({
          code: 2,
          stderr: expect.stringContaining(cause),
        });
      }
    },
  );

  it('counts a repeated case once, and an invalid one against nobody', async () => {
    const files = {
      'a/m.py': BOARD,
      'a/scenarios.txt': `${CAPTURE}\n${CAPTURE}\n0 : NoError : ${START}`,
      'b/m.py': NEVER_CAPTURES,
      'b/scenarios.txt': `${BIN_0}\n${CAPTURE}`,
    };
    // This leaves out every bundled feature, and the lines that expect an error.
    const { grades, matrix } = await compareIn(
      'mancala',
      folderWith(files),
      '--tags',
      'not (@errors or @turn or @reset)',
    );
    expect(
      matrix.filter((row) => row.author === 'a').map((row) => [row.valid, row.a, row.b]),
    ).toEqual([
      ['true', 'passed', 'failed'],
      ['true', 'passed', 'failed'],
      ['false', 'invalid', 'invalid'],
    ]);
    expect(grades.a).toMatchObject({
      score: '100',
      scenarios: '3',
      invalid_scenarios: '1',
      distinct_valid_scenarios: '1',
      classmates_exposed: '1',
    });
    expect(grades.b).toMatchObject({ mistakes: 'never captures', classmates_exposed: '0' });
    // The bundled suite has both valid cases already, so they add nothing.
    expect(Number(grades.a.cases) - Number(grades.a.bundled_cases)).toBe(0);
  });

  it(
    'points out an invalid scenario that much of the class agrees with, in lines or Gherkin',
    SLOW,
    async () => {
      const agreeing = changed(BOARD, ' and bins[opposite] > 0', '');
      const gherkin =
        'Feature: f\nScenario: s\nWhen bins 5, 7, 2 are played\nThen bin 6 holds 2 stones';
      const files = {
        'a/m.py': agreeing,
        'a/scenarios.txt': LONE_CAPTURE,
        'b/m.py': agreeing,
        'b/b.feature': gherkin,
        'c/m.py': BOARD,
      };
      const { output } = await compareIn('mancala', folderWith(files), '--no-hunt');
      for (const place of ["a's invalid scenarios.txt:1", "b's invalid b.feature:2"]) {
        expect(output).toContain(
          `2 of 3 implementations agree with ${place}. It would be valid with --rule emptyCapture=true`,
        );
      }
    },
  );

  it(
    'uses an adapter only on the code that it fits, and refuses a near miss of a name',
    SLOW,
    async () => {
      const other = changed(BOARD, 'class MancalaBoard', 'class Kalah').replace(
        'def move',
        'def sow',
      );
      const mixed = folderWith({
        'other/m.py': other,
        'plain/m.py': BOARD,
        'typed/m.ts': example('mancala/typescript/mancala.ts'),
      });
      const adapter =
        'from submission import Kalah\nclass MancalaBoardAdapter(Kalah):\n    move = Kalah.sow';
      const { grades } = await compareIn(
        'mancala',
        mixed,
        '--adapter',
        path.join(folderWith({ 'a.py': adapter }), 'a.py'),
        '--no-hunt',
      );
      expect(Object.values(grades).map(({ score }) => score)).toEqual(['100', '100', '100']);
      const slip = await kataref(
        ['compare', 'mancala', mixed, '--trust', '--impl', `Plain=${mixed}`],
        { cwd: folderWith() },
      );
      expect(slip).toMatchObject({ code: 2, stderr: expect.stringContaining('Write "plain"') });
    },
  );

  it(
    'compares Kalaha servers by name, and takes no address from a submission',
    SLOW,
    async (context) => {
      const source = example('kalaha/python/server.py');
      const urls = await Promise.all(
        [source, changed(source, 'pitId not in row', 'pitId not in (*row, store)')].map((text) =>
          startServer(text, context),
        ),
      );
      const students = folderWith({
        'a/url.txt': urls[0],
        'a/server.py': source,
        'b/b.feature':
          'Feature: f\nScenario: s\nWhen pits 0, 6 are played\nThen the request is refused',
      });
      const { grades } = await compareIn(
        'kalaha',
        students,
        '--impl',
        `b=${urls[0]}`,
        '--impl',
        `c=${urls[1]}`,
        '--no-hunt',
      );
      expect(grades.a.notes).toContain('No server');
      expect(grades.b).toMatchObject({ score: '100', classmates_exposed: '1' });
    },
  );
});

it('a results.json of format 1 still opens, whole', async () => {
  const stored = inRepo('tests/fixtures/results-1');
  const out = path.join(folderWith(), 'out');
  expect((await kataref(['merge', stored, '--out', out])).code).toBe(0);
  expect(JSON.parse(read(out, 'results.json'))).toEqual(JSON.parse(read(stored, 'results.json')));
  // Its page replays the reference, whose moves that format did not keep.
  expect(read(out, 'report.html')).toMatch(/labels\\?":\[\\?"bin \d/);
});

it('a results.json with marks, lines and hidden scenarios still opens, whole', async () => {
  const stored = inRepo('tests/fixtures/results-1-marks');
  const out = path.join(folderWith(), 'out');
  expect((await kataref(['merge', stored, '--out', out])).code).toBe(0);
  expect(JSON.parse(read(out, 'results.json'))).toEqual(JSON.parse(read(stored, 'results.json')));
  // Of the open scenario's 3 marks and the hidden one's 1, she has only the first.
  expect(read(out, 'grades.csv')).toMatch(/\nana,75,/);
  expect(read(out, 'feedback/ben.html')).toMatch(/1 marked scenario.*Look at w\.py:5/s);
});

it.skipIf(!HAS.python || !HAS.java)('the demo names the faults of its class', SLOW, async () => {
  const { code, stdout } = await start(process.execPath, ['scripts/demo.mjs']).ended;
  for (const row of [
    /avocet +100%/,
    /dunlin .*skips the emptied bin/,
    /egret .*never captures/,
    /fulmar .*misses the end/,
    /godwit .*timed-out/,
    /agree with bittern/,
  ]) {
    expect(stdout).toMatch(row);
  }
  expect(code).toBe(0);
});
