import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BIN_0, BOARD, CAPTURE, classOf, compareIn, NEVER_CAPTURES, zip } from '../support/class';
import { folderWith, inRepo, kataref, katarefJson, read, START } from '../support/kataref';
import { BANK, BANK_YAML, bankWith, DEPOSITS, featureOf } from '../support/own-kata';
import { changed } from '../support/solutions';
import { HAS } from '../support/tools';

/** Code that never captures earns 1 for the start, 2 and 2 of the Rule's 6, and none of the last 3: 5 of 10. */
const RUBRIC = `Feature: Rubric
  Scenario: the start
    Then bin 0 holds 3 stones
  @weight:6
  Rule: Sowing
    Scenario Outline: a bin is emptied
      When bin <bin> is played
      Then bin <bin> holds 0 stones
      Examples:
        | bin |
        | 0   |
        | 1   |
    Scenario: a capture fills the store
      When bins 3, 0 are played
      Then bin 6 holds 5 stones
    @hidden @weight:3
    Scenario: SECRET
      When bins 3, 0 are played
      Then bin 9 holds 0 stones
`;

describe.skipIf(!HAS.python).concurrent('marks', () => {
  it('are those of the rubric, in compare, after merge, and for Gradescope', async () => {
    const cwd = folderWith({
      'r.feature': RUBRIC,
      ...classOf({ 'class/a': { 'm.py': NEVER_CAPTURES }, 'class/b': { 'm.py': BOARD } }),
    });
    const marking = [
      path.join(cwd, 'class'),
      '--no-bundled',
      '--scenarios',
      path.join(cwd, 'r.feature'),
      '--no-hunt',
    ];
    const { out, grades } = await compareIn('mancala', ...marking);
    expect(grades).toMatchObject({
      a: { score: '50', marks: '5', out_of: '10', passed: '3', cases: '5' },
      b: { score: '100' },
    });
    const feedback = read(out, 'feedback/a.html');
    expect(feedback).toMatch(
      /fails 1 hidden.*Sowing<\/td><td[^>]*>4 of 6.*Hidden scenarios<\/td><td[^>]*>0 of 3/s,
    );
    expect(feedback).not.toMatch(/SECRET|bin 9 holds/);

    for (const shard of [1, 2])
      await kataref(
        [
          'compare',
          'mancala',
          ...marking,
          '--shard',
          `${shard}/2`,
          '--out',
          `s${shard}`,
          '--trust',
        ],
        { cwd },
      );
    await kataref(['merge', 's1', 's2', '--out', 'merged'], { cwd });
    expect(read(cwd, 'merged/grades.csv')).toBe(read(out, 'grades.csv'));

    await kataref(['run', 'mancala', 'r.feature', '--impl', 'class/a', '--gradescope', 'g.json'], {
      cwd,
    });
    const { score, tests, output } = JSON.parse(read(cwd, 'g.json'));
    expect([score, tests.map((test) => test.max_score)]).toEqual([5, [1, 2, 2, 2, 3]]);
    expect(
      output + JSON.stringify(tests.filter(({ visibility }) => visibility !== 'after_published')),
    ).not.toContain('SECRET');
  });

  it('never depend on classmates', async () => {
    const own = { 'm.py': NEVER_CAPTURES, 'scenarios.txt': CAPTURE };
    const marksAmong = async (classmates) => {
      const folder = folderWith(classOf({ m: own, ...Object.fromEntries(classmates) }));
      const { score, tests_score } = (await compareIn('mancala', folder, '--no-hunt')).grades.m;
      return [score, tests_score];
    };
    const alone = await marksAmong([]);
    expect(alone.map((mark) => Number(mark) > 0 && Number(mark) < 100)).toEqual([true, true]);
    const lines = [
      CAPTURE,
      BIN_0,
      `: NoError : ${START}`,
      `0 : NoError : ${START}`,
      `6 : AttemptToMoveFromStore : ${START}`,
      'nonsense',
    ];
    const work = fc.record({
      'm.py': fc.constantFrom(BOARD, NEVER_CAPTURES, 'broken('),
      'scenarios.txt': fc
        .array(fc.constantFrom(...lines), { minLength: 1 })
        .map((some) => some.join('\n')),
    });
    const classmates = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'y', 'z'), work), {
      minLength: 1,
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(
        classmates,
        async (some) => void expect(await marksAmong(some)).toEqual(alone),
      ),
      { seed: 1, numRuns: 4 },
    );

    const cwd = folderWith(own);
    await kataref(['check', 'mancala', '.', '--gradescope', 'tests.json'], { cwd });
    await kataref(['run', 'mancala', '--impl', '.', '--gradescope', 'code.json'], { cwd });
    const { score, tests } = JSON.parse(read(cwd, 'code.json'));
    expect([
      Math.floor((1000 * score) / tests.length) / 10,
      JSON.parse(read(cwd, 'tests.json')).score,
    ]).toEqual(alone.map(Number));
  });

  it("in a kata of one's own, are not swayed by a classmate's scenario that hangs the solution", async () => {
    const { cwd } = bankWith({
      'solution/bank.py': changed(
        BANK,
        'self.balance += amount',
        'while amount > 9000: pass\n        self.balance += amount',
      ),
      'kata.yaml': `${BANK_YAML}mistakes:\n  m:\n    replace: ["+=", "-="]\n  n:\n    replace: ["-=", "+="]`,
    });
    const hanging = featureOf(
      ...[9001, 9002, 9003].map((amount) => DEPOSITS.replaceAll('5', `${amount}`)),
    );
    const folder = folderWith(
      classOf({
        a: { 'a.feature': hanging },
        m: { 'm.py': BANK, 'a.feature': featureOf(DEPOSITS.replaceAll('5', '9000')) },
      }),
    );
    const { grades } = await compareIn(path.join(cwd, 'bank'), folder, '--no-hunt');
    expect(grades.m).toMatchObject({ score: '100', tests_score: '50' });
  });

  it.for([
    ['@weight', 'is no weight'],
    ['@weight:-1', 'is no weight'],
    ['@weight:1 @weight:2', 'Keep one'],
    ['@hidden,@slow', 'hides nothing'],
  ])('are not given by a suite with %s', async ([tags, cause]) => {
    const cwd = folderWith({ 'r.feature': changed(RUBRIC, '@weight:6', tags), 'm.py': BOARD });
    const { code, stderr } = await kataref(
      ['compare', 'mancala', '--impl', 'a=m.py', '--scenarios', 'r.feature', '--trust'],
      { cwd },
    );
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(new RegExp(`r.feature:4: .*${cause}`)),
    ]);
  });

  it('are not given for Gradescope by a scenario that the reference fails', async () => {
    const cwd = folderWith({
      'a.feature': featureOf('When bins 3, 0 are played; Then bin 6 holds 1 stone'),
      'm.py': NEVER_CAPTURES,
    });
    const { code, stderr } = await kataref(
      ['run', 'mancala', 'a.feature', '--impl', 'm.py', '--gradescope', 'g.json'],
      { cwd },
    );
    expect([code, stderr]).toEqual([2, expect.stringContaining('No score is written')]);
  });

  it('come with remarks on copies and documents, and pass over build output', async () => {
    const suite = read(inRepo('features/mancala/scenarios.txt'));
    const folder = folderWith(
      classOf({
        a: { 'm.py': `# mine\n${BOARD}`, 'scenarios.txt': suite },
        b: { 'm.py': 'class MancalaBoard: pass', 'tests.docx': 'x' },
        c: { 'src/scenarios.txt': BIN_0, 'target/scenarios.txt': BIN_0 },
      }),
    );
    const { grades } = await compareIn('mancala', folder, '--no-hunt');
    expect(grades.a).toMatchObject({
      score: '100',
      notes: expect.stringMatching(
        /copy of kataref's examples.mancala.python.*copies of the kata's own/,
      ),
    });
    expect(grades.b.notes).toMatch(/Not read: tests.docx/);
    expect([grades.b.notes.includes('copy'), grades.c.scenarios]).toEqual([false, '1']);
  });

  it('stop at work that is nobody’s, until --student reads it', async () => {
    const tarball = path.join(folderWith(), 'w.tar.gz');
    execFileSync('tar', ['czf', tarball, '.'], {
      cwd: folderWith({ 'inner.zip': zip({ 'm.py': BOARD }) }),
    });
    const folder = folderWith({ 'ana-1-m.py': BOARD, 'ben-2-w.tar.gz': readFileSync(tarball) });
    const { code, stderr } = await kataref(['compare', 'mancala', folder, '--trust'], {
      cwd: folderWith(),
    });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/ana-1-m.py.*--student/s)]);
    const pattern = '^(?<name>\\w+)-(?<id>\\d+)-(?<file>.+)';
    const { grades } = await compareIn('mancala', folder, '--student', pattern, '--no-hunt');
    expect(grades).toMatchObject({
      ana: { id: '1', score: '100' },
      ben: { id: '2', score: '100' },
    });
  });
});

describe.skipIf(!HAS.python).concurrent('what --tags leaves out accuses nobody', () => {
  it('in the play_game example, though a fault in the rest still shows', async () => {
    const [solution, adapter] = ['solution/game.py', 'adapter.py'].map((file) =>
      read(inRepo('examples/adapters/play-game', file)),
    );
    const cwd = folderWith({
      'right/g.py': solution,
      'wrong/g.py': changed(solution, '1 + ring[12 - last]', 'ring[12 - last]'),
      'adapter.py': adapter,
    });
    const options = ['--adapter', path.join(cwd, 'adapter.py'), '--rule', 'stones=4'];
    const { grades } = await compareIn(
      'mancala',
      cwd,
      ...options,
      '--tags',
      'not (@reset or @errors)',
    );
    expect(grades).toMatchObject({
      right: { score: '100', faults_found: '0' },
      wrong: { faults_found: '1' },
    });
    expect(Number(grades.right.known_mistakes)).toBeLessThan(35);
    expect((await kataref(['hunt', 'mancala', '--impl', 'right', ...options], { cwd })).code).toBe(
      1,
    );
  });

  it('in a kata of one’s own', async () => {
    const later =
      '@later\nScenario: w\nGiven a new account\nWhen I withdraw 1 dollar\nThen it is refused';
    const { run } = bankWith(
      { 'features/bank.feature': featureOf(DEPOSITS) + later },
      { 'ana/a.py': changed(BANK, '-= amount', '-= 1') },
    );
    const hunt = (...args) => run('hunt', 'bank', '--impl', 'ana', ...args);
    expect([(await hunt()).code, (await hunt('--tags', 'not @later')).code]).toEqual([1, 0]);
  });
});

it('check says which scenario catches a mistake', async () => {
  const cwd = folderWith({ 'scenarios.txt': `${BIN_0}\n${CAPTURE}` });
  const { mistakes } = await katarefJson(['check', 'mancala', '.'], { cwd });
  expect(mistakes.find(({ id }) => id === 'never-captures').caughtBy).toMatchObject({
    file: 'scenarios.txt',
    line: 2,
  });
});
