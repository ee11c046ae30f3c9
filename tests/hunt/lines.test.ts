import { describe, expect, it } from 'vitest';
import { compareIn } from '../support/class';
import { folderWith, inRepo, kataref, katarefJson, read } from '../support/kataref';
import { withoutSandbox } from '../support/machine';
import { canRun, changed, example } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const BOARDS = {
  python: ['mancala.py', example('mancala/python/mancala.py')],
  java: ['MancalaBoard.java', example('mancala/java/MancalaBoard.java')],
  typescript: ['mancala.ts', example('mancala/typescript/mancala.ts')],
};
const PYTHON = BOARDS.python[1];
const GREEDY = changed(PYTHON, 'bins[last] + bins[opposite]', 'bins[last] + bins[opposite] + 1');
const BOWLING = inRepo('examples/own-katas/bowling');
const SOLUTION = read(BOWLING, 'solution/bowling.py');

const lineOf = (text, piece) => text.slice(0, text.indexOf(piece)).split('\n').length;
const linesIn = ({ stdout }) => stdout.trimEnd().split('\n');
const judge = (command, kata, files, ...args) =>
  katarefJson([command, kata, '--impl', '.', ...args], { cwd: folderWith(files) });

function expectAt({ where }, file, line) {
  expect(where[0]).toEqual({ file, from: expect.any(Number), to: expect.any(Number) });
  expect([where[0].from <= line, line <= where[0].to, where[0].to - where[0].from < 8]).toEqual([
    true,
    true,
    true,
  ]);
}

describe.concurrent('hunt points', SLOW, () => {
  it.for([
    ['at a wrong sum', 'python', 'bins[last] + bins[opposite]', 'bins[last] + bins[opposite] + 1'],
    ['at a wrong sum', 'java', '1 + bins[12 - last]', '2 + bins[12 - last]'],
    ['at a wrong sum', 'typescript', '1 + bins[opposite]', '2 + bins[opposite]'],
    ['at a line that every move runs', 'python', 'sum(self.bins[0:6])', 'sum(self.bins[0:5])'],
    [
      'at a block that only wrong moves run',
      'python',
      'bins[store] += bins[last]',
      'bins[store] = bins[last]',
    ],
    ['at a wrong condition', 'typescript', 'last !== store', 'last !== store || index === 10'],
    ['at an exception', 'python', 'bins[last] = bins[opposite] = 0', 'bins[last] = bins[20] = 0'],
    ['at an exception', 'java', 'bins[last] = bins[12 - last] = 0', 'bins[last] = bins[20] = 0'],
    ['at an exception', 'typescript', 'bins[last] = bins[opposite] = 0', 'bins[20].stones = 0'],
    [
      'at a loop',
      'python',
      'while stones > 0:',
      'while stones > 0 or index == 12 and bins[6] > 9:',
    ],
    ['at a loop', 'java', 'sweep(13);', 'for (int at = 0; at < 9; at *= 2) sweep(13);'],
    [
      'at a loop',
      'typescript',
      'bins[index] = 0;',
      'while (bins[index] > 9) isNaN(index);\nbins[index] = 0;',
    ],
  ])('%s in %s', async ([, language, right, wrong], { skip }) => {
    skip(!canRun(language));
    const [file, source] = BOARDS[language];
    const hunt = await judge(
      'hunt',
      'mancala',
      { [file]: changed(source, right, wrong) },
      '--timeout',
      '0.3',
    );
    expectAt(hunt.findings[0], file, lineOf(source, right));
    expect(linesIn(hunt).length).toBeLessThan(50);
  });

  it('in plain JavaScript, in a folder', async () => {
    const files = {
      'src/validator.js': changed(
        example('tictactoe/javascript/validator.js'),
        'index + 1',
        'index + 2',
      ),
      'src/view.mjs': example('tictactoe/javascript/view.mjs'),
    };
    const { findings } = await judge('hunt', 'tictactoe', files);
    expectAt(findings[0], 'src/validator.js', lineOf(files['src/validator.js'], 'index + 2'));
  });

  it.skipIf(!HAS.java)('in Java whose values cannot be watched', async () => {
    const [file, source] = BOARDS.java;
    const narrow = changed(source, 'int last = index;', 'byte none = 0;\nint last = index + none;');
    const text = changed(narrow, 'bins[store] += 1 +', 'bins[store] += 2 +');
    const { findings } = await judge('hunt', 'mancala', { [file]: text });
    expectAt(findings[0], file, lineOf(text, '+= 2 +'));
  });
});

describe.skipIf(!HAS.python).concurrent('with one fault', () => {
  it('hunt counts the wrong moves by their kind, and shows the line', async () => {
    const { findings, stdout } = await judge('hunt', 'mancala', { 'mancala.py': GREEDY });
    expect(findings).toMatchObject([{ title: 'Captures go wrong', mistake: null }]);
    expect(findings[0].rule).toMatch(/^wrong on (\d+) of \1 captures, and on no other move$/);
    expect(stdout).toContain(`${lineOf(GREEDY, '] + 1')} |             bins[store] += bins[last]`);
    expect(stdout).toContain('paste this at the end of your scenarios.txt');
  });

  it('run prints one block, and says whose code it was', async () => {
    const run = await judge('run', 'mancala', { 'mancala.py': GREEDY });
    const failed = run.verdicts.filter((verdict) => verdict === 'failed').length;
    expect(run.causes.map(({ scenarios }) => scenarios.length)).toEqual([failed]);
    expect(linesIn(run)[0]).toContain(`✗ Captures go wrong (${failed} scenarios). The shortest is`);
    expect(linesIn(run).at(-1)).toBe('This judged the code in this folder');
    expect(linesIn(run).length).toBeLessThan(50);
    const all = await judge('run', 'mancala', { 'mancala.py': GREEDY }, '--all');
    expect(all.stdout.match(/^✗ (?!mancala )/gm)).toHaveLength(failed);
  });

  it.for(['run', 'hunt'])(
    '%s annotates the line on GitHub, and no bundled file',
    SLOW,
    async (command) => {
      const root = folderWith({ 'week3/mancala.py': GREEDY });
      const env = { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: root };
      const { stdout } = await kataref([command, 'mancala', '--impl', '.'], {
        cwd: `${root}/week3`,
        env,
      });
      expect(stdout.match(/^::error [^:]*/gm)).toEqual([
        `::error file=week3/mancala.py,line=${lineOf(GREEDY, '] + 1')},title=Captures go wrong`,
      ]);
    },
  );

  it("compare puts the line in its author's feedback alone", async () => {
    const { out } = await compareIn('mancala', folderWith({ 'a/a.py': GREEDY, 'b/b.py': PYTHON }));
    expect(read(out, 'feedback/a.html')).toContain(`<mark data-line="${lineOf(GREEDY, '] + 1')}">`);
    expect(read(out, 'feedback/a.html').split('Other failures')[0].match(/✗/g)).toHaveLength(1);
    expect(read(out, 'feedback/b.html')).not.toContain('<mark');
  });

  it('run shows a wrong turn that the scenario does not check', SLOW, async () => {
    const files = {
      'mancala.py': changed(PYTHON, 'if last != store:', 'if True:'),
      'a.txt': '3,0 : NoError : 0,4,4,0,4,4,5,3,3,0,3,3,3,0',
    };
    expect((await judge('run', 'mancala', files, 'a.txt')).stdout).toContain(
      'Wrong: the turn\n    expected: "player 1"\n    actual:   "player 2"',
    );
  });

  it('volleyball is told in words, with the score', SLOW, async () => {
    const source = changed(
      example('volleyball/python/volleyball.py'),
      'low >= 2',
      'low >= 2 or high == 25',
    );
    expect((await judge('hunt', 'volleyball', { 'v.py': source })).stdout).toMatch(
      /At (Ants 25, Bees 24|Ants 24, Bees 25):\n {2}Wrong: whether the game is over/,
    );
  });

  it.each([
    ['\\u00a0', 'there should be a space, but there is a no-break space'],
    ['  ', 'there should be "l", but there is a space'],
  ])('a difference that cannot be seen is named (%#)', SLOW, async (space, remark) => {
    const source = changed(example('tennis/python/tennis.py'), '", ".join', `",${space}".join`);
    expect((await judge('run', 'tennis', { 't.py': source })).stdout).toContain(
      `After "love,${space === '  ' ? ' ' : ''}" ${remark}`,
    );
  });
});

describe.skipIf(!HAS.python).concurrent('nothing is pointed at', SLOW, () => {
  it('where a line that every move needs is missing', async () => {
    const source = changed(PYTHON, 'bins[last] += 1', 'pass');
    expect((await judge('hunt', 'mancala', { 'm.py': source })).findings).toMatchObject([
      { where: [] },
    ]);
  });

  it('in an adapter, even one that has the name of their file', async () => {
    const adapter = example('adapters/play-game/adapter.py');
    const cwd = folderWith({
      'code/game.py': example('adapters/play-game/solution/game.py'),
      'game.py': changed(
        adapter,
        'def move(self, ',
        'def move(self, index):\n        raise KeyError\n\n    def other(self, ',
      ),
    });
    const { findings } = await katarefJson(
      ['hunt', 'mancala', '--impl', 'code', '--adapter', 'game.py', '--rule', 'stones=4'],
      { cwd },
    );
    expect(findings).toMatchObject([
      { where: [], difference: expect.stringContaining('KeyError') },
    ]);
  });

  it("where only a game's ending goes with the fault", async () => {
    const source = changed(SOLUTION, 'self._starts[:FRAMES]', 'self._starts');
    const { findings } = await judge('hunt', BOWLING, { 'bowling.py': source });
    expect(findings).toMatchObject([{ where: [], scenarios: [{ name: 'a perfect game' }] }]);
  });

  it('in a library', async () => {
    const files = {
      'mancala.py': `from vendor.sums import add\n${changed(PYTHON, 'bins[last] + bins[opposite]', 'add(bins[last], bins[opposite])')}`,
      'vendor/sums.py': 'def add(a, b):\n    return a + b + 1\n',
    };
    const { findings } = await judge('hunt', 'mancala', files);
    expect(findings.flatMap(({ where }) => where.map(({ file }) => file))).toEqual(['mancala.py']);
  });
});

describe.skipIf(!HAS.python).concurrent('without the sandbox', SLOW, () => {
  it.for([
    ['is changed in plain code', '', [], true],
    ['stays in code that names files', 'import os\n', [], false],
    ["stays in code with a course's libraries", '', ['--lib', 'lib'], false],
  ])('a value %s', async ([, opening, options, isChanged]) => {
    const cwd = folderWith({ 'code/m.py': opening + GREEDY, 'lib/course.py': '' });
    const { stdout } = await kataref(['hunt', 'mancala', '--impl', 'code', ...options], {
      cwd,
      env: withoutSandbox(),
    });
    expect(stdout).toContain('Captures go wrong');
    expect(stdout.includes('tried a small change')).toBe(isChanged);
  });
});

describe.skipIf(!HAS.python).concurrent("in a kata of one's own", () => {
  const wrong = { 'bowling.py': changed(SOLUTION, 'return 2 + 1 if', 'return 2 + 2 if') };
  const line = lineOf(SOLUTION, 'return 2 + 1 if');
  const feature = read(BOWLING, 'features/bowling.feature').replace(
    /Scenario: an? (spare|strike)/g,
    'Rule: The $1\n$&',
  );
  const kata = folderWith({
    'kata.yaml': read(BOWLING, 'kata.yaml'),
    'solution/bowling.py': SOLUTION,
    'features/bowling.feature': feature,
  });

  it('the rule is the wording, and the Rule whose scenarios fail', async () => {
    const [finding] = (await judge('hunt', kata, wrong)).findings;
    expect(finding.rule).toMatch(/calls of score.* the Rule "The spare"$/);
    expectAt(finding, 'bowling.py', line);
  });

  it('a hidden failure does not take the place of one that may be shown', async () => {
    const steps = (rolls, score) =>
      `Given a new game\nWhen I roll ${rolls} in turn\nThen the score is ${score}`;
    const cwd = folderWith({
      'a.feature': `Feature: f\n@hidden\nScenario: h\n${steps('[5, 5, 1, 2]', 14)}\nScenario: v\nGiven a new game\n${steps('[6, 4, 3, 2]', 18)}`,
    });
    const only = ['--scenarios', `${cwd}/a.feature`, '--no-bundled', '--no-hunt'];
    const { out } = await compareIn(
      BOWLING,
      folderWith({ 'a/b.py': wrong['bowling.py'], 'c/b.py': SOLUTION }),
      ...only,
    );
    expect(read(out, 'feedback/a.html')).toContain('[6, 4, 3, 2]');
    expect(read(out, 'feedback/a.html')).not.toContain('[5, 5, 1, 2]');
  });

  it('a handout, which has no solution, gets a line too', async () => {
    const cwd = folderWith(wrong);
    await kataref(['init', BOWLING, '.', '--lang', 'python'], { cwd });
    const { causes } = await katarefJson(['run', './bowling', '--impl', 'bowling.py'], { cwd });
    expect(causes).toHaveLength(1);
    expectAt(causes[0], 'bowling.py', line);
  });
});

it.concurrent.for(['tennis', 'volleyball', 'mancala', 'tictactoe'])(
  'the untouched starter of %s fails on one screen',
  SLOW,
  async (kata) => {
    const run = await katarefJson(['run', kata, '--impl', inRepo('starters', kata, 'typescript')]);
    expect([run.code, linesIn(run).length < 50]).toEqual([1, true]);
    expect(run.scenarios.filter(({ message }) => /The reply should/.test(message))).toEqual([]);
  },
);

describe.concurrent.skipIf(!HAS.python)("a beginner's tennis", SLOW, () => {
  const TENNIS = example('tennis/python/tennis.py');

  it('is said to throw, where the call itself does', async () => {
    const { findings } = await judge('hunt', 'tennis', {
      't.py': changed(TENNIS, 'def win_ball(self)', 'def win_ball()'),
    });
    expect(findings[0].title).toMatch(/^The code throws an exception/);
  });
});

it('a view that asks once too often is not said to throw', SLOW, async () => {
  const { findings, stdout } = await judge('hunt', 'tictactoe', {
    'validator.js': 'module.exports = class MoveValidator { isValid() { return false; } };',
    'view.mjs': example('tictactoe/javascript/view.mjs'),
  });
  expect(findings.length).toBeGreaterThan(0);
  expect(stdout).toContain('It asks for more after the last answer');
  expect(stdout).not.toContain('exception');
});
