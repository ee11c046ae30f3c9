import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { BIN_0, BOARD, classOf, compareIn, compareUnconfined, zip } from '../support/class';
import { folderWith, kataref, katarefJson } from '../support/kataref';
import { javaWith, pythonWith, RIGHT_BOARDS, scriptWith } from '../support/right-solutions';
import { changed, example } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

describe.for(Object.entries(RIGHT_BOARDS))('right %s code', SLOW, ([language, students]) => {
  const test = it.skipIf(!HAS[language]);
  const perfect = Object.keys(students)
    .map((name) => [name, '100', ''])
    .sort();
  const rowsOf = ({ grades }) =>
    Object.values(grades)
      .map(({ name, score, notes }) => [
        name,
        score,
        notes.replace(/^Not read: notes.pdf[^|]*(\| )?|The code is a copy.*/g, ''),
      ])
      .sort();

  test('passes in every layout from a download, with the sandbox if there is one', async () => {
    const download = path.join(folderWith({ 'c.zip': zip(classOf(students)) }), 'c.zip');
    expect(rowsOf(await compareIn('mancala', download, '--no-hunt'))).toEqual(perfect);
  });

  test('passes without the sandbox too, and its own folder is not changed', async () => {
    const folder = folderWith(classOf(students));
    const before = readdirSync(folder, { recursive: true });
    expect(rowsOf(await compareUnconfined('mancala', folder, '--no-hunt'))).toEqual(perfect);
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
  });
});

const LINE = path.join(folderWith({ 'a.txt': `${BIN_0}\n`.repeat(3) }), 'a.txt');

it.concurrent.for([
  ['python', 'a module named as its package', 'mancala/mancala.py'],
  ['python', 'a package named as a standard module', 'code'],
  ['java', 'resources and a test that repeats a name', 'src/main/java/a/MancalaBoard.java'],
  ['node', 'paths', 'src/board.ts'],
  ['node', 'a package', 'm.js'],
])(
  'a path into a %s project brings what it needs: %s',
  SLOW,
  async ([language, name, impl], { skip }) => {
    skip(!HAS[language]);
    const cwd = folderWith({ ...RIGHT_BOARDS[language][name], 'pom.xml': '' });
    const { code, output } = await kataref(['run', 'mancala', LINE, '--impl', impl], { cwd });
    expect(code, output).toBe(0);
  },
);

it.concurrent.for([
  [
    'python',
    'm.py',
    pythonWith('', 'open("seen", "x"); assert open("d").read() == "3"; open("d", "w")'),
  ],
  [
    'node',
    'm.js',
    scriptWith('const fs = require("fs");', 'fs.mkdirSync("seen"); fs.rmSync("d");'),
  ],
  [
    'java',
    'M.java',
    javaWith(
      'if (!new java.io.File("seen").mkdir() || !new java.io.File("d").delete()) throw new Error();',
    ),
  ],
])(
  'what %s code writes in one scenario is gone in the next',
  SLOW,
  async ([language, file, text], { skip }) => {
    skip(!HAS[language]);
    const impl = folderWith({ [file]: text, d: '3' });
    const { verdicts } = await katarefJson(['run', 'mancala', LINE, '--impl', impl]);
    expect(verdicts).toEqual(['passed', 'passed', 'passed']);
  },
);

it('packages that pnpm has linked are unpacked, and no link leads out of them', async () => {
  const link = (target) => [strToU8(target), { os: 3, attrs: 0o120777 << 16 }];
  const archive = zip({
    'm.js': scriptWith(
      'require("a"); if (require("fs").existsSync("node_modules/out")) throw "out";',
    ),
    'node_modules/a': link('.pnpm/a@1/node_modules/a'),
    'node_modules/out': link('..'),
    'node_modules/.pnpm/a@1/node_modules/a/index.js': 'require("b")',
    'node_modules/.pnpm/a@1/node_modules/b': link('../../b@1/node_modules/b'),
    'node_modules/.pnpm/b@1/node_modules/b/index.js': '',
  });
  const { grades } = await compareIn(
    'mancala',
    folderWith({ 'a.zip': archive, 'b/x': '' }),
    '--no-hunt',
  );
  expect(grades.a.score).toBe('100');
});

const TENNIS = example('tennis/typescript/tennis.ts');
const SCALA = `class VolleyballGame(home: String, away: String) {
  var h, a = 0
  def playOnePoint(toHome: Boolean = scala.util.Random.nextBoolean()): Unit = if (toHome) h += 1 else a += 1
  def isGameOver = (h max a) >= 21 && (h - a).abs >= 2
  def playUntilOver(): Unit = while (!isGameOver) playOnePoint()
  def makeAnnouncement = if (isGameOver) (if (h > a) home else away) + " won!" else "Game still in progress."
  override def toString = List(home, h, away, a).mkString(" ")
  override def equals(other: Any) = toString == other.toString
}`;

it.concurrent.for([
  [
    'node',
    'tennis',
    'a private field',
    { 't.ts': changed(TENNIS, 'get score()', "private score = '';\ngetScore()") },
  ],
  [
    'node',
    'tennis',
    'an underscored field',
    { 't.ts': changed(TENNIS, 'get score()', "_score = '';\ngetScore()") },
  ],
  [
    'java',
    'tictactoe',
    "an interface's default method",
    {
      'View.java': changed(
        changed(example('tictactoe/java/View.java'), 'io.display("Invalid move")', 'io.complain()'),
        'interface IO {',
        'interface IO { default void complain() { display("Invalid move"); }',
      ),
    },
  ],
  [
    'scala',
    'volleyball',
    'a default argument, beside a file that needs a library',
    {
      'V.scala': SCALA,
      'Ui.scala': 'import scalafx._\nobject Ui { val doc = """\nclass VolleyballGame""" }',
    },
  ],
])('a right %s %s passes with %s', SLOW, async ([tool, kata, , files], { skip }) => {
  skip(!HAS[tool]);
  const { code, output } = await kataref(['run', kata, '--impl', folderWith(files)]);
  expect(code, output).toBe(0);
});

it.skipIf(!HAS.python || !HAS.java)(
  'code that cannot be judged is told which file, and what to do',
  SLOW,
  async () => {
    const folder = folderWith({
      'notebook/m.ipynb': '{}',
      'notepad/mancala.py.txt': BOARD,
      'linked/m.py': 'from board import *\nclass MancalaBoard(Board): pass',
      'pip/m.py': pythonWith('import no_such_library'),
      'pip late/m.py': pythonWith('', 'import no_such_library'),
      'npm/m.js': scriptWith('require("no-such-library");'),
      'maven/M.java': `import com.example.Absent;\n${javaWith('')}`,
    });
    symlinkSync(path.join(folder, 'pip/m.py'), path.join(folder, 'linked/board.py'));
    const { grades, matrix } = await compareIn('mancala', folder, '--no-hunt');
    const noting = (pattern) => ({ notes: expect.stringMatching(pattern) });
    expect(grades).toMatchObject({
      notebook: noting(/m\.ipynb is a notebook.*Export/),
      notepad: noting(/Rename it to mancala\.py/),
      linked: noting(/board\.py is a link that leaves the folder/),
      pip: noting(/no_such_library.*m\.py:1.*install it/),
      npm: noting(/m\.js imports "no-such-library".*node_modules/),
      maven: noting(/M\.java:1.*If com\.example is a library/),
    });
    expect(matrix.filter((row) => row['pip late'] === 'failed')).toEqual([]);
    expect(
      (await kataref(['run', 'mancala', '--impl', 'notebook'], { cwd: folder })).stdout,
    ).toContain('is a notebook');
  },
);

describe.concurrent('an adapter', () => {
  const adapt = (files, file, adapter) =>
    katarefJson(
      ['run', 'mancala', LINE, '--impl', 'code', '--adapter', file, '--gradescope', 'g.json'],
      {
        cwd: folderWith({ ...classOf({ code: files }), [file]: adapter }),
      },
    );
  const KALAH = { 'k.py': 'class Kalah:\n    def sow(self, i): raise KeyError(i)' };
  const pythonAdapter = (top, onMove) =>
    `${top}\nclass MancalaBoardAdapter:\n    bins = []\n    def move(self, i):\n        ${onMove}`;
  const IMPORT = 'from submission import Kalah';

  it.for([
    [
      'python',
      KALAH,
      'fit.py',
      pythonAdapter(IMPORT, 'Kalah().play(i)'),
      /adapter.*no attribute 'play' \(fit\.py:5\)/,
    ],
    [
      'python',
      KALAH,
      'fit.py',
      pythonAdapter('from submission import Absent', 'pass'),
      /no Absent.*adapter fit\.py/s,
    ],
    [
      'python',
      { 'k.py': 'class Kalah: 1 / 0' },
      'fit.py',
      pythonAdapter('', IMPORT),
      /adapter cannot get Kalah.*k\.py:1/,
    ],
    [
      'node',
      { 'k.js': 'class Kalah {}' },
      'fit.mjs',
      "import { Kalah } from 'submission';\nexport class MancalaBoardAdapter { move(i) { new Kalah().play(i); } }",
      /adapter.*play is not a function \(fit\.mjs:2\)/,
    ],
    [
      'node',
      { 'k.js': 'class Kalah {}' },
      'fit.mjs',
      "import { Kalah } from 'submission';\nexport class MancalaBoardAdapter { move() {} get bins() { return new Kalah().pits; } }",
      /adapter.*bins is undefined/,
    ],
    [
      'java',
      { 'K.java': 'class Kalah { int[] pits; }' },
      'Fit.java',
      'class MancalaBoardAdapter { void move(int i) { new Kalah().pits[i]++; } }',
      /adapter.*NullPointerException.*\(Fit\.java:1\)/,
    ],
  ])(
    'in %s answers for an error in its own lines (%#)',
    SLOW,
    async ([tool, files, file, adapter, cause], { skip }) => {
      skip(!HAS[tool]);
      expect((await adapt(files, file, adapter)).scenarios[0]).toMatchObject({
        verdict: 'not-run',
        message: expect.stringMatching(cause),
      });
    },
  );

  it.skipIf(!HAS.python).each(['Kalah().sow(i)', 'raise ValueError()'])(
    "does not answer for the code's error, or one that it raises on purpose: %s",
    SLOW,
    async (onMove) => {
      expect((await adapt(KALAH, 'fit.py', pythonAdapter(IMPORT, onMove))).verdicts[0]).toBe(
        'failed',
      );
    },
  );

  it.skipIf(!HAS.python)('that cannot be parsed is a fault of the call', async () => {
    const { code, stderr } = await adapt(KALAH, 'fit.py', pythonAdapter(IMPORT, 'oops('));
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining('The adapter fit.py has a syntax error'),
    ]);
  });

  it.skipIf(!HAS.java)(
    'with no package joins that of compiled classes, and of a jar',
    SLOW,
    async () => {
      const cwd = folderWith({
        'TennisGame.java': example('adapters/won-point/solution/TennisGame.java'),
        'Adapter.java': example('adapters/won-point/Adapter.java'),
      });
      execFileSync('javac', ['-d', 'out/production', 'TennisGame.java'], { cwd });
      execFileSync('jar', ['cf', 'tennis.jar', '-C', 'out/production', '.'], { cwd });
      rmSync(path.join(cwd, 'TennisGame.java'));
      for (const impl of ['out', 'tennis.jar']) {
        const args = ['--impl', impl, '--adapter', 'Adapter.java', '--tags', 'not @points'];
        const { code, output } = await kataref(['run', 'tennis', ...args], { cwd });
        expect(code, output).toBe(0);
      }
    },
  );
});

it.skipIf(!HAS.java)(
  "one student's Java cannot affect how another's is compiled",
  SLOW,
  async () => {
    const uses = { 'MancalaBoard.java': javaWith('Helper.help();') };
    const helper = { 'Helper.java': 'class Helper { static void help() {} }' };
    const folder = folderWith(
      classOf({
        a: { ...uses, ...helper },
        b: {
          'MancalaBoard.java': javaWith('', 'static class RuntimeException {}'),
          'Arrays.java': 'package java.util; class Arrays {}',
        },
        c: uses,
        d: { 'MancalaBoard.java': javaWith('') },
      }),
    );
    const { grades } = await compareIn('mancala', folder, '--no-hunt', '--jobs', '1');
    expect([grades.a.score, grades.c.score, grades.d.score]).toEqual(['100', '0', '100']);
    expect(grades.c.notes).toContain('Helper');
  },
);

it.concurrent.for([
  [
    'python',
    'm.py',
    pythonWith(
      'SEEN = [0] * 1_000_000',
      'SEEN[-1] += self.bins == ([3] * 6 + [0]) * 2; assert SEEN[-1] < 2',
    ),
  ],
  [
    'java',
    'MancalaBoard.java',
    javaWith(
      'if (++SEEN[999_999] > 1) throw new Error();',
      'static int[] SEEN = new int[1_000_000];',
    ),
  ],
])(
  'a large array in %s is new in each scenario',
  SLOW,
  async ([language, file, source], { skip }) => {
    skip(!HAS[language]);
    const lines = ['0', '1', '2'].map(
      (bin) => `Scenario: s\nWhen bin ${bin} is played\nThen the move is accepted`,
    );
    const folder = folderWith({ [`a/${file}`]: source });
    const suite = folderWith({ 'a.feature': `Feature: f\n${lines.join('\n')}` });
    const { matrix } = await compareIn(
      'mancala',
      folder,
      '--no-hunt',
      '--no-bundled',
      '--scenarios',
      suite,
    );
    expect(matrix.map((row) => row.a)).toEqual(['passed', 'passed', 'passed']);
  },
);
