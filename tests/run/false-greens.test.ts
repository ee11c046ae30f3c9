import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inProcess } from '../support/in-process';
import { folderWith, kataref, katarefJson, read, runSteps, START } from '../support/kataref';

const GOOD = 'Scenario: good\nThen the score is love, love\n';

describe.concurrent(
  'a scenario that could not fail is invalid, and its neighbour still runs',
  () => {
    it.each([
      ['no Then', 'Scenario: s\nWhen player 1 scores', 'no Then step'],
      ['no steps', 'Scenario: s', 'no Then step'],
      ['a Then that only acts', 'Scenario: s\nThen player 1 scores', 'checks nothing'],
      [
        'a last step that nothing checks',
        'Scenario: s\nThen score is 0-0\nWhen player 1 scores',
        'nothing checks what comes of',
      ],
      ['steps as a list', 'Rule: r\n- Given a new game\n2. Then score is deuce', 'Gherkin took'],
      ['a rule with only a background', 'Rule: r\nBackground:\nThen score is deuce', 'no scenario'],
      [
        'a repeated column',
        'Scenario Outline: s\nThen score is <s>\nExamples:\n| s | s |\n| 0-0 | 15-0 |',
        'same name',
      ],
      ['"Then:"', 'Scenario: s\nThen: score is deuce\nThen score is 0-0', 'Line 5: Gherkin took'],
      [
        '"then"',
        'Scenario: s\n# why\nthen score is deuce\nThen score is 0-0',
        'Line 6: Gherkin took',
      ],
      ['a misspelt keyword', 'Scenario: s\nThn score is deuce\nThen score is 0-0', 'Gherkin took'],
      ['a title that is description', 'Rule: r\nscenario: s\nThen score is deuce', 'Gherkin took'],
      [
        'an outline with no rows',
        'Scenario Outline: s\nThen score is <s>\nExamples:\n| s |',
        'no rows',
      ],
      ['an outline with no table', 'Scenario Outline: s\nThen score is 0-0', 'no rows'],
      [
        'rows with no last bar',
        'Scenario Outline: s\nThen score is <s>\nExamples:\n| s | t\n| 0-0 | x',
        'last cell',
      ],
      [
        'an undefined step',
        'Scenario: s\nThen teh score is deuce',
        'Did you mean:\n    Then score is deuce',
      ],
      ["another kata's step", 'Scenario: s\nThen the move is accepted', 'a wording of mancala'],
      ['a table that nothing reads', 'Scenario: s\nThen score is 0-0\n| a |', 'takes no table'],
      [
        'a misspelt player',
        'Scenario: s\nGiven a new game between Victor and Sarah\nWhen Victr scores\nThen score is 15-0',
        'Did you mean Victor?',
      ],
      [
        'a misspelt player in a denial',
        'Scenario: s\nThen score is not advantage plyer 1',
        'not in this game',
      ],
      ['a denial of nonsense', 'Scenario: s\nThen score is not duece', 'not a tennis score'],
      [
        'too many repeats',
        'Scenario: s\nWhen player 1 wins 1001 points\nThen score is deuce',
        'limit of 1,000',
      ],
    ])('%s', async (_, text, cause) => {
      const cwd = folderWith({ 'a.feature': `Feature: f\n${GOOD}${text}\n` });
      const { code, verdicts, stdout } = await katarefJson(['run', 'tennis', 'a.feature'], { cwd });
      expect(stdout).toMatch(/a\.feature:\d/);
      expect(stdout).toContain(cause);
      expect([code, verdicts]).toEqual([2, ['passed', 'invalid']]);
    });
  },
);

describe.concurrent('a file that cannot be read stops no other', () => {
  it.each([
    [
      'bad.feature',
      'Feature: f\nScenario: s\nGiven a new board\nthen oops\n',
      4,
      'cannot read "then oops"',
    ],
    [
      'bad.feature',
      'Feature: f\nScenario: s\nThen the board is:\n| 1 | 2\n| 3 | 4 |\n',
      4,
      'last cell',
    ],
    ['bad.feature', 'Scenario: s\n', 1, 'begin with "Feature:"'],
    ['bad.feature', '', 1, 'no scenarios'],
    ['bad-scenarios.txt', '#'.repeat(10 * 1024 * 1024 + 1), 1, 'limit of 10 MB'],
  ])('file %#', async (file, text, line, cause) => {
    const cwd = folderWith({ [file]: text, 'scenarios.txt': `: NoError : ${START}` });
    const { code, scenarios } = await katarefJson(['run', 'mancala', '.'], { cwd });
    expect(scenarios).toMatchObject([
      { file, line, verdict: 'invalid', message: expect.stringContaining(cause) },
      { verdict: 'passed' },
    ]);
    expect(code).toBe(2);
  });
});

describe.concurrent('a call that is at fault exits with 2 and one message', () => {
  it.each([
    [['run', 'tennis', '--tags', '@none'], 'no scenario has the tag'],
    [['run', 'tennis', '--tags', '@points and @plays-on'], 'Nothing to run'],
    [['run', 'tennis', '--tags', '@a and'], '--tags'],
    [['run', 'tennis', 'missing.feature'], 'missing.feature: no such file'],
    [['run', 'tennis', 'empty'], 'nothing to run in this folder'],
    [['run', 'tennis', '--impl', 'empty', '--impl', 'empty'], '--impl only once'],
    [['run', 'tennis', '--junit', ''], 'empty value'],
    [['run', 'tennis', ''], 'argument is empty'],
    [['run', 'tennis', '--json', 'a', '--junit', 'a'], 'two reports'],
    [['run', 'tennis', 'tennis.py'], '--impl tennis.py'],
    [['run', 'mancla'], 'Did you mean mancala?'],
    [['run', '--rule', 'stone=4'], 'Did you mean stones?'],
    [['run', '--rule', 'stones=0'], 'stones cannot be "0"'],
    [['run', '--junti', 'x'], 'Did you mean --junit?'],
    [['run', 'mancala', 'many.txt'], 'many.txt:50001: this passes the limit of 50,000'],
    [['run', 'mancala', '--json', 'many.txt'], 'looks like your own work'],
  ])('%j', async (args, message) => {
    const cwd = folderWith({
      'empty/notes.txt': '',
      'many.txt': `: NoError : ${START}\n`.repeat(50_001),
    });
    const { code, stderr } = await inProcess(args, { cwd });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(code).toBe(2);
  });
});

describe.concurrent('a wording that sets up under Given checks under Then', () => {
  it.each([
    ['tennis', 'the score is 30-15'],
    ['tennis', 'player 1 has 2 points'],
    ['tennis', 'player 2 has won'],
    ['mancala', 'the bins are 1,3,3,3,3,3,2,3,3,3,3,3,3,0'],
    ['mancala', "it is player 2's turn"],
  ])('%s: %s', async (kata, step) => {
    expect((await runSteps(kata, `Given ${step}\nThen ${step}`)).verdicts).toEqual(['passed']);
    expect((await runSteps(kata, `Then ${step}`)).verdicts).toEqual(['failed']);
  });
});

describe.concurrent('moves that did not happen as written fail', () => {
  it.each([
    ['mancala', `Given bin 6 has been played\nThen the bins are ${START}`],
    ['mancala', `When bins 6, 0 are played\nThen the bins are ${START}`],
    ['mancala', 'When player 2 plays bin 0\nThen the move is accepted'],
    ['mancala', 'When bin 6 is played\nAnd bin 0 is played\nThen the move is accepted'],
    ['mancala', "When bin 0 is played\nAnd it is player 1's turn\nThen bin 1 holds 4 stones"],
    ['kalaha', 'When pit 6 is played\nThen the status is PLAYER_1_TURN'],
  ])('%s: %j', async (kata, steps) => {
    expect((await runSteps(kata, steps)).verdicts).toEqual(['failed']);
  });
});

it('a column that nothing would check is invalid', async () => {
  const table = `| moves | outcome | bins | turn |\n| | NoError | ${START} | player 2 |`;
  expect((await runSteps('mancala', `Then these Mancala cases hold:\n${table}`)).verdicts).toEqual([
    'invalid',
  ]);
});

it('says when it judged the reference, and names a misnamed file of cases', async () => {
  const line = `: NoError : ${START}`;
  const cwd = folderWith({
    'scenarios.txt': line,
    'tests.txt': line,
    'requirements.txt': 'pytest',
  });
  const { stdout, stderr } = await kataref(['run', 'mancala', '.'], { cwd });
  expect(stdout).toContain('To judge your code, add --impl');
  expect(stderr).toMatch(/^Not read: tests\.txt[^\n]*\n$/);
});

it('writes no score where the machine lacks the language', async () => {
  const cwd = folderWith({ 'mancala.py': 'class MancalaBoard: pass' });
  const { code, stderr } = await kataref(
    ['run', 'mancala', '--impl', '.', '--gradescope', 'g.json'],
    { cwd, env: { PATH: cwd } },
  );
  expect([code, readdirSync(cwd)]).toEqual([2, ['mancala.py']]);
  expect(stderr).toContain('Install Python');
});

it('a scenario in build output runs, unless it is a copy by its name', async () => {
  const feature = `Feature: f\n${GOOD}`;
  const cwd = folderWith({
    'a.feature': feature,
    'target/a.feature': feature,
    'build/b.feature': feature,
  });
  const { scenarios } = await katarefJson(['run', 'tennis', '.'], { cwd });
  expect(scenarios.map(({ file }) => file)).toEqual(['a.feature', 'build/b.feature']);
});

it.each(['pom.xml', 'README.md'])('no report is written over %s', async (file) => {
  const cwd = folderWith({ [file]: 'mine' });
  const { code } = await kataref(['run', 'tennis', '--junit', file], { cwd });
  expect([code, read(cwd, file)]).toEqual([2, 'mine']);
});
