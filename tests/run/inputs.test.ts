import { cpSync, symlinkSync, appendFileSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import {
  BIN,
  folderWith,
  inRepo,
  kataref,
  katarefJson,
  read,
  start,
  START,
} from '../support/kataref';
import { SLOW } from '../support/tools';

const FEATURE = `Feature: f
  Scenario: Zoë wins a ball
    Given a new game between Zoë and René
    When Zoë wins the ball
    Then the score is fifteen, love
`;

describe.concurrent('kataref run', () => {
  it('runs the five bundled suites', async () => {
    const { code, scenarios, formatVersion } = await katarefJson(['run']);
    expect([code, formatVersion]).toEqual([0, 1]);
    expect([...new Set(scenarios.map((s) => s.kata))]).toEqual(
      expect.arrayContaining(['tennis', 'volleyball', 'mancala', 'kalaha', 'tictactoe']),
    );
    expect(scenarios.filter((s) => s.file.endsWith('scenarios.txt')).length).toBeGreaterThanOrEqual(
      60,
    );
  });

  it.each(['3-stones', '4-stones', '6-stones-empty-capture'])(
    'agrees with an independent engine on %s',
    async (name) => {
      const cwd = inRepo('tests/fixtures/cases');
      const args = read(cwd, `${name}.txt`).split('\n')[0].split(' ').slice(2);
      const { code, verdicts } = await katarefJson(args, { cwd });
      expect(verdicts.length).toBeGreaterThan(100);
      expect(code).toBe(0);
    },
  );

  it('reads features in any encoding, under any name, and tells the kata from the steps', async () => {
    const files = {
      'v1.0/a[1].feature': FEATURE,
      'v1.0/my tests (2).FEATURE': iconv.encode(FEATURE.replaceAll('\n', '\r\n'), 'utf8', {
        addBOM: true,
      }),
      'v1.0/utf16.feature': iconv.encode(FEATURE, 'utf16le', { addBOM: true }),
      'v1.0/windows.feature': iconv.encode(FEATURE, 'windows-1252'),
    };
    const { code, scenarios } = await katarefJson(['run', 'v1.0', 'v1.0/a[1].feature'], {
      cwd: folderWith(files),
    });
    expect(scenarios).toEqual(
      Object.keys(files).map((file) => ({
        kata: 'tennis',
        file,
        line: 2,
        name: 'Zoë wins a ball',
        marks: 1,
        rule: 'f',
        verdict: 'passed',
      })),
    );
    expect(code).toBe(0);
  });

  it('names a row of an outline by its own line', async () => {
    const text =
      'Feature: f\nScenario Outline: <s>\nThen score is <s>\nExamples:\n| s |\n| 0-0 |\n| 0-15 |\n';
    const { scenarios } = await katarefJson(['run', 'a.feature'], {
      cwd: folderWith({ 'a.feature': text }),
    });
    expect(scenarios).toMatchObject([
      { line: 6, verdict: 'passed' },
      { line: 7, verdict: 'failed' },
    ]);
  });

  it('sets aside the bundled scenarios that other house rules break, and says so', async () => {
    const { code, stdout } = await kataref(['run', 'mancala', '--rule', 'stones=4']);
    expect(stdout).toMatch(/Set aside: \d+ scenarios written for other house rules/);
    expect(code).toBe(0);
  });

  it('runs what convert prints, with the same names', async () => {
    const file = inRepo('tests/fixtures/scenario-files/same/spreadsheet.csv');
    const cwd = folderWith({ 'a.feature': (await kataref(['convert', file])).stdout });
    const outcomes = async (target) =>
      (await katarefJson(['run', 'mancala', target], { cwd })).scenarios.map((s) => [
        s.name,
        s.verdict,
      ]);
    expect(await outcomes('a.feature')).toEqual(await outcomes(file));
  });
});

it(
  'plain cucumber-js runs a line that a student adds, and fails on an unreadable one',
  SLOW,
  async () => {
    const cwd = folderWith();
    for (const name of [
      'src',
      'steps',
      'features',
      'cucumber.js',
      'tsconfig.json',
      'package.json',
    ]) {
      cpSync(inRepo(name), path.join(cwd, name), { recursive: true });
    }
    symlinkSync(inRepo('node_modules'), path.join(cwd, 'node_modules'));
    appendFileSync(
      path.join(cwd, 'features/mancala/scenarios.txt'),
      `0 : NoError : ${START} : mine\noops\n`,
    );
    const { code, stdout, stderr } = await start(inRepo('node_modules/.bin/cucumber-js'), [], {
      cwd,
    }).ended;
    expect(stdout).toMatch(/scenarios\.txt:\d+ mine/);
    expect(stdout).toContain('This is not a case');
    expect(stdout).toContain('(2 failed, ');
    expect([code, stderr]).toEqual([1, '']);
  },
);

it('--version loads no command', async () => {
  const listing = `process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')))`;
  const hook = path.join(folderWith({ 'hook.cjs': listing }), 'hook.cjs');
  const { stdout, stderr } = await start(process.execPath, ['-r', hook, BIN, '--version']).ended;
  expect(stdout).toMatch(/^\d+\.\d+\.\d+/);
  expect(stderr).toContain('commander');
  expect(stderr).not.toMatch(/cucumber|katas/);
});
