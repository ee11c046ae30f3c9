import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, inRepo, kataref, katarefJson, read } from '../support/kataref';
import { changed, example } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const PYTHON = example('tennis/python/tennis.py');
const JAVA = example('tennis/java/TennisGame.java');
const SCRIPT = `class Player { score = 0; constructor(name) { this.name = name } winBall() { this.score++ } }
class TennisGame { score() { return 'love, love' } }`;
const ONE = 'Feature: f\nScenario: s\nThen the score is love, love\n';

function judge(files, impl = '.') {
  const feature = path.join(folderWith({ 'a.feature': ONE }), 'a.feature');
  return katarefJson(['run', 'tennis', feature, '--impl', impl], { cwd: folderWith(files) });
}

describe.concurrent('code is found', SLOW, () => {
  const [player, game] = PYTHON.split('class TennisGame');
  it.for([
    [
      'python',
      'under any name, in a wrapper folder',
      { 'lab 2/src/My Tennis (1).PY': PYTHON, 'lab 2/play.py': 'input()' },
    ],
    [
      'python',
      'beside lookalikes of its name',
      {
        'a.py': PYTHON,
        'ui.py': 'PLAYER = 1\ndef tennis_game(): pass\n"""\nclass Player: a note\n"""',
        'env/pyvenv.cfg': '',
        'env/x.py': 'class Player: pass',
      },
    ],
    [
      'java',
      'beside a comment and a string that name it',
      {
        'T.java': JAVA,
        'Main.java': 'class Main { String s = "class Player"; } // class TennisGame',
      },
    ],
    [
      'python',
      'by its methods',
      { 'a.py': PYTHON.replaceAll('TennisGame', 'Match').replaceAll('Player', 'Person') },
    ],
    [
      'python',
      'in a package',
      {
        'p/__init__.py': '',
        'p/player.py': player,
        'p/game.py': `from .player import *\nclass TennisGame${game}`,
      },
    ],
    [
      'python',
      'beside a test with a mock',
      { 'tennis.py': PYTHON, 'test_tennis.py': 'import pytest\nclass Player: pass' },
    ],
    [
      'python',
      'from one file, with the neighbours that it names',
      {
        'game.py': `from player import *\nclass TennisGame${game}`,
        'player.py': player,
        'old.py': PYTHON,
      },
      'game.py',
    ],
    [
      'java',
      'in a package, misnamed, beside a JUnit test',
      {
        'x/tennisgame-1.java': `\ufeffpackage a.b;\n${JAVA}`,
        'x/GameTest.java': 'import org.junit.Test;\nclass GameTest { TennisGame g; }',
      },
    ],
    ['node', 'in a script that exports nothing', { 'a.js': SCRIPT }],
    [
      'node',
      'in CommonJS with a guarded main',
      { 'a.cjs': `${SCRIPT}\nif (require.main === module) process.exit(1)` },
    ],
    [
      'node',
      'in an ES module with await and import.meta',
      { 'a.js': `await import.meta.url;\n${SCRIPT}\nexport { Player, TennisGame }` },
    ],
  ])('%s: %s', async ([tool, , files, impl], { skip }) => {
    skip(!HAS[tool]);
    expect((await judge(files, impl)).scenarios).toEqual([
      expect.objectContaining({ verdict: 'passed' }),
    ]);
  });

  it.skipIf(!HAS.java)('in a folder of classes, and in a jar', async () => {
    const cwd = folderWith({ 'TennisGame.java': `package a.b;\n${JAVA}` });
    execFileSync('javac', ['-d', 'out/production', 'TennisGame.java'], { cwd });
    execFileSync('jar', ['cf', 'tennis.jar', '-C', 'out/production', '.'], { cwd });
    rmSync(path.join(cwd, 'TennisGame.java'));
    for (const impl of ['out', 'tennis.jar']) {
      expect((await kataref(['run', 'tennis', '--impl', impl], { cwd })).code).toBe(0);
    }
  });
});

describe.skipIf(!HAS.python).concurrent('what is lacking is said once', () => {
  it.each([
    [
      { 'a.py': 'class Court: pass', 'b.py': '' },
      'no class Player or TennisGame. Found: Court (a.py)',
    ],
    [
      { 'a.py': PYTHON.replace('win_ball', 'win') },
      'Player has no winBall. It has: name, score, win.',
    ],
    [{ 'a.py': PYTHON, 'b.py': `${PYTHON}\nx = 1` }, 'Player is in a.py, b.py'],
    [{ 'report.pdf': '' }, 'Found: report.pdf'],
  ])('%#', async (files, cause) => {
    const { code, stdout } = await kataref(['run', 'tennis', '--impl', folderWith(files)]);
    expect(stdout.split(cause)).toHaveLength(2);
    expect(code).toBe(1);
  });
});

describe.concurrent('the worked adapters', () => {
  const run = (folder, ...args) =>
    katarefJson(['run', ...args, '--impl', 'solution'], {
      cwd: inRepo('examples/adapters', folder),
    });

  it.skipIf(!HAS.python)('play_game passes what its assignment asks for', async () => {
    const tags = 'not (@reset or @errors)';
    const { code, verdicts } = await run(
      'play-game',
      'mancala',
      '--adapter',
      'adapter.py',
      '--rule',
      'stones=4',
      '--tags',
      tags,
    );
    expect(verdicts.length).toBeGreaterThan(40);
    expect(code).toBe(0);
  });

  it.skipIf(!HAS.java)('wonPoint passes once --tags leaves out the points', SLOW, async () => {
    expect((await run('won-point', 'tennis', '--adapter', 'Adapter.java')).verdicts).toContain(
      'not-run',
    );
    expect(
      (await run('won-point', 'tennis', '--adapter', 'Adapter.java', '--tags', 'not @points')).code,
    ).toBe(0);
  });

  it('a JavaScript adapter imports from "submission"', SLOW, async () => {
    const cwd = folderWith({
      'code/any.ts': example('tennis/typescript/tennis.ts')
        .replaceAll('Player', 'Person')
        .replace('winBall', 'win'),
      'adapter.mjs': `import { Person, TennisGame } from 'submission';
export class PlayerAdapter extends Person { winBall() { this.win(); } }
export class TennisGameAdapter extends TennisGame {}`,
    });
    expect(
      (await kataref(['run', 'tennis', '--impl', 'code', '--adapter', 'adapter.mjs'], { cwd }))
        .code,
    ).toBe(0);
  });
});

it.skipIf(!HAS.java)(
  "the published solution's fault at 4-0 fails, in Gradescope's format too",
  SLOW,
  async () => {
    const cwd = folderWith({
      'T.java': changed(
        JAVA,
        'leader.score >= 4 && lead >= 2',
        'leader.score - lead >= 3 && lead >= 2',
      ),
    });
    const { code, scenarios } = await katarefJson(
      ['run', 'tennis', '--impl', 'T.java', '--gradescope', 'g.json'],
      { cwd },
    );
    const failed = scenarios.filter((s) => s.verdict !== 'passed');
    expect(failed.map((s) => s.name)).toEqual(
      ['40-0', '40-15', '40-30']
        .map((score) => `Ana wins from ${score}`)
        .concat(['0-40', '15-40', '30-40'].map((score) => `Ben wins from ${score}`)),
    );
    expect(failed[0].message).toMatch(/ArrayIndexOutOfBoundsException.*\(T\.java:\d+\)/);
    expect(code).toBe(1);

    const results = JSON.parse(read(cwd, 'g.json'));
    expect(results).toMatchObject({ score: scenarios.length - 6, output_format: 'text' });
    expect(
      results.tests.filter((test) => test.status === 'failed' && test.score === 0),
    ).toHaveLength(6);
  },
);

it.skipIf(!HAS.c)('a C program passes through --command', async () => {
  const cwd = folderWith();
  execFileSync('cc', ['-o', 'tennis', inRepo('examples/tennis/c/tennis.c')], { cwd });
  expect((await kataref(['run', 'tennis', '--command', './tennis'], { cwd })).code).toBe(0);
});

it.each([
  ['read line; exit 3', 'exit code 3'],
  [`sed -u 's/"hello":1/"protocol":3/'`, 'speaks protocol 3'],
  [`sed -u 's/"hello"/"protocol"/; s/"fresh".*/"results":[]}/'`, 'one result for each'],
])('a --command that breaks the protocol is told how: %s', SLOW, async (command, cause) => {
  const { code, stdout } = await kataref(['run', 'tennis', '--command', command], {
    cwd: folderWith(),
  });
  expect(stdout).toContain(cause);
  expect(code).toBe(1);
});
