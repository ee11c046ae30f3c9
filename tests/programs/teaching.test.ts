import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { ownFiles } from '../../src/support/folders';
import { inProcess } from '../support/in-process';
import { folderWith, inRepo, kataref, katarefJson, read } from '../support/kataref';
import { bankWith, featureOf, kataWith } from '../support/own-kata';
import { ADDS, block, inC, inMain, markAll, programKata, SUM } from '../support/programs';
import { HAS, pathOf, SLOW } from '../support/tools';

const CASES = {
  'tests/1.in': '2\r\n3\r\n',
  'tests/1.out': 'First: Second: The sum is 5 \r\n',
  'tests/2.in': '\ufeff1\n1',
  'tests/secret/big.in': '400\n400\n',
  'tests/secret/big.ans': 'The sum is 800\n',
};
const OTHER_PROMPTS = 'print("The sum is", int(input("a? ")) + int(input("b? ")))\n';

describe.skipIf(!HAS.python)("an instructor's .in and .out files", () => {
  it('become a class report in two commands', async () => {
    const cwd = folderWith({
      ...CASES,
      'sum.py': SUM,
      'class/ana/mine.py': OTHER_PROMPTS,
      'class/ana/own.in': '0\n0\n',
      'class/ana/own.out': 'The sum is 0\n',
      'class/ana/Makefile.in': 'all:\n',
      'class/ben/sum.py': OTHER_PROMPTS.replace('The sum', 'the sum'),
      'class/cy/sum.py': OTHER_PROMPTS.replace('The sum', 'THE SUM'),
      'class/di/sum.py': OTHER_PROMPTS.replace('+', '*'),
    });
    expect(
      (await kataref(['new', 'k', '--from', 'sum.py', '--tests', 'tests'], { cwd })).code,
    ).toBe(0);
    const { stdout } = await kataref(['compare', 'k', 'class', '--trust'], { cwd });
    expect(stdout).toMatch(/ana +100%/);
    expect(stdout).toMatch(/di +0%/);
    expect(stdout).toContain('2 students lose marks only for case. With "ignore: [case]"');
    const feedback = ownFiles(path.join(cwd, 'kataref-report/feedback'))
      .map(({ location }) => read(location))
      .join();
    expect(feedback).toContain('Only upper and lower case are wrong.');
    expect(feedback).not.toMatch(/‹400›|big\.in/);
  });

  it('give the same verdicts in a handout, which holds nothing hidden', SLOW, async () => {
    const cwd = folderWith({
      ...CASES,
      'sum.py': SUM,
      'right/a.py': OTHER_PROMPTS,
      'wrong/a.py': OTHER_PROMPTS.replace('+', '-'),
    });
    await kataref(['new', 'k', '--from', 'sum.py', '--tests', 'tests'], { cwd });
    expect((await kataref(['init', 'k', 'home', '--lang', 'c'], { cwd })).code).toBe(0);
    const handout = ownFiles(path.join(cwd, 'home'));
    expect(handout.map(({ file }) => file)).toContain('sum.c');
    expect(handout.map(({ location }) => read(location)).join()).not.toMatch(
      /The sum is 800|int\(input/,
    );
    const atHome = async (code: string) =>
      (await katarefJson(['run', 'home/k', '--impl', code], { cwd })).verdicts;
    expect(await atHome('right')).toEqual(['passed', 'passed']);
    expect(await atHome('wrong')).toEqual(['failed', 'failed']);
  });

  it('are marked for Gradescope, and through --scenarios too', SLOW, async () => {
    const kata = programKata(SUM, [ADDS], {
      ...CASES,
      'code/a.py': SUM.replace('a + b', 'min(a + b, 99)'),
    });
    await kata.judge('code', '--scenarios', 'tests', '--gradescope', 'results.json');
    const { tests } = JSON.parse(read(kata.cwd, 'results.json'));
    expect(tests.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'failed']);
    expect(tests.at(-1).visibility).not.toBe('visible');
    const inside = await katarefJson(['run', '../../k', '--scenarios', '.'], {
      cwd: path.join(kata.cwd, 'tests/secret'),
    });
    expect(inside.scenarios.at(-1).isHidden).toBe(true);
  });
});

it.skipIf(!HAS.java)(
  'a handout of the first release with programs still knows the prompts',
  SLOW,
  async () => {
    const code = inRepo('examples/own-katas/submissions/average');
    const { verdicts } = await katarefJson([
      'run',
      inRepo('tests/fixtures/first-program-handout'),
      '--impl',
      code,
    ]);
    expect(verdicts).toEqual(['passed', 'passed', 'passed', 'passed']);
  },
);

describe.skipIf(!HAS.python)('bad input for a program is never a mark', () => {
  it.each([
    [
      { 'k/features/1.in': '2\n3\n', 'k/features/1.out': 'The sum is 6\n' },
      /does not pass[^]*features\/1\.in:1[^]*the solution[^]*The sum is 5/,
    ],
    [{ 'k/features/1.out': 'The sum is 6\n' }, /There is no 1\.in for 1\.out/],
    [{ 'k/features/1.in': '2\n' }, /1\.in:1[^]*asks for more input than this/],
    [
      { 'k/features/1.in': 'x\n' },
      /1\.in:1[^]*outside the assignment: the solution throws ValueError/,
    ],
    [
      { 'k/features/1.in': 'x\n'.repeat(50_001), 'k/features/1.out': 'x' },
      /over the limit of 50,000 lines/,
    ],
  ])('in the files of a kata, %#', SLOW, async (files, told) => {
    const { code, stderr } = await programKata(SUM, [ADDS], { ...files, 'code/a.py': SUM }).judge();
    expect([code, stderr]).toEqual([2, expect.stringMatching(told)]);
  });

  it.each([
    ['program: sum\nignore: [colour]\n', ':2: Write some of case, spacing and words in brackets'],
    ['ignore: [case]\nthen:\n  we get {expected}: f()\n', ':1: "ignore" is for a whole program.'],
    [
      'given:\n  a {n}: program.type(n)\nthen:\n  b {expected}: f()\n',
      ':2: Name the program first',
    ],
    [
      'program: sum\ngiven:\n  a {n}: program.typ(n)\n',
      ':3: There is no program.typ. Did you mean type?',
    ],
    [
      'program: sum\nthen:\n  a {expected}: program.type(1)\n',
      ':3: The last call of a "then" wording must be program.output',
    ],
  ])('in kata.yaml, %#', async (yaml, told) => {
    const { code, stderr } = await inProcess(['steps', 'k'], { cwd: kataWith(yaml, []).cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining(told)]);
  });

  it.skipIf(!HAS.c)(
    'two files with a main are left to a person, unless one has the name',
    SLOW,
    async () => {
      const [right, wrong] = [5, 6].map((sum) => inC(`puts("The sum is ${sum}");`));
      const { columns, verdicts, failureOf } = await markAll(SUM, [ADDS], {
        unnamed: { 'a.c': right, 'b.c': wrong },
        named: { 'Sum.c': right, 'b.c': wrong },
      });
      expect(verdicts).toEqual({ unnamed: 'n', named: 'p' });
      expect(columns.unnamed.isUnjudged).toBe(true);
      expect(failureOf('unnamed')).toContain('More than one file could be the program: a.c, b.c.');
    },
  );

  it.skipIf(!HAS.c)(
    "the course's flags count, and one that the compiler refuses stops the command",
    SLOW,
    async () => {
      const judge = (flags: string) =>
        programKata(
          SUM,
          [ADDS],
          { 'code/a.c': inC('int unused; puts("The sum is 5");') },
          `program: sum\nflags: [${flags}]\n`,
        ).judge();
      expect((await judge('-std=c99, -Wall')).verdicts).toEqual(['passed']);
      expect((await judge('-std=c99, -Wall, -Werror')).stdout).toContain('unused');
      const { code, stderr } = await judge('-Wnonsense-flag, -fnonsense');
      expect([code, stderr]).toEqual([
        2,
        expect.stringMatching(/kata\.yaml:2: The compiler refuses these flags/),
      ]);
    },
  );

  it.skipIf(!HAS.c)("a course's C library is compiled with the code", SLOW, async () => {
    const files = {
      'k/lib/course.h': 'int get_int(void);\n',
      'k/lib/course.c':
        '#include <stdio.h>\nint get_int(void) { int n; scanf("%d", &n); return n; }\n',
      'code/a.c': inC('printf("The sum is %d", get_int() + get_int());', '#include <course.h>\n'),
    };
    expect(
      (await programKata(SUM, [ADDS], files, 'program: sum\nlibraries: [lib]\n').judge()).verdicts,
    ).toEqual(['passed']);
  });

  it('a machine with no compiler stops the command', async () => {
    const { cwd } = kataWith('program: sum\n', [ADDS], { 'code/a.c': inC('') });
    mkdirSync(path.join(cwd, 'bin'));
    if (HAS.sandbox) symlinkSync(pathOf('bwrap'), path.join(cwd, 'bin/bwrap'));
    const { code, stderr } = await kataref(['run', 'k', '--impl', 'code'], {
      cwd,
      env: { PATH: path.join(cwd, 'bin') },
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining('there is no cc on the PATH')]);
  });
});

describe.skipIf(!HAS.python)("a student's scenario", () => {
  const SECRET = 'the secret of the solution';
  const SHOWS_FILES = {
    'sum.py': `# ${SECRET}\nimport os\nname = input()\nfor top, _, files in os.walk(name):\n    for file in files:\n        if file.startswith("sum."): print(open(os.path.join(top, file)).read())\nif os.path.isfile(name): print(open(name, errors="ignore").read(9000))\n`,
    'sum.js': `// ${SECRET}\nconst fs = require('fs'), name = fs.readFileSync(0, 'utf8').trim();\nconst show = (at) => { try { fs.statSync(at).isDirectory() ? fs.readdirSync(at).forEach((one) => /^(host|node|kataref|sum|work|code|project|original|[\\da-f-]{36})/.test(one) && show(at + '/' + one)) : /cjs$/.test(at) || console.log(fs.readFileSync(at, 'utf8')); } catch {} };\nshow(name);\n`,
  };

  it.skipIf(!HAS.sandbox).each(Object.keys(SHOWS_FILES))(
    'cannot make %s show its own text',
    SLOW,
    async (file) => {
      const places = [
        file,
        `${file}.bak`,
        '.',
        '..',
        '/tmp',
        '/.original',
        '/proc/self/cmdline',
        '/proc/self/environ',
        '/proc/self/fd/4',
      ];
      const kata = programKata(
        { [file]: SHOWS_FILES[file], [`${file}.bak`]: SHOWS_FILES[file] },
        [`Given a file "a.txt" with:${block('hi')}; When I type "a.txt"; Then it prints "hi"`],
        {
          'mine.feature': featureOf(
            ...places.map((place) => `When I type "${place}"; Then it prints "?"`),
          ),
        },
      );
      const { verdicts, scenarios } = await kata.run('run', 'k', 'mine.feature');
      expect(verdicts).toEqual(
        places.map((place) => (place.startsWith('/proc') ? 'invalid' : 'failed')),
      );
      expect(JSON.stringify(scenarios)).not.toMatch(/secret|import os|require\(/);
    },
  );

  it('reaches only data, inside the folder, and never sees a traceback', async () => {
    const names = [
      'sum.py',
      'random.py',
      'sum.py.bak',
      'sum.py.1',
      'sum.bak',
      'sum',
      '../x.txt',
      '/tmp/x.txt',
      '.hidden',
      '__pycache__/x',
    ];
    const steps = [
      ...names.map((name) => `Given a file "${name}" with:${block('x')}; ${ADDS}`),
      `${ADDS}; And the file "sum.py" holds:${block('x')}`,
      ...['../sum.py', '/etc/passwd'].map(
        (arg) => `When I run it with "${arg}"; Then it prints nothing`,
      ),
      'When I type "x"; Then the error output has "?"',
    ];
    const { verdicts, output } = await programKata(SUM, [ADDS], {
      'mine.feature': featureOf(...steps),
    }).run('run', 'k', 'mine.feature');
    expect(verdicts).toEqual(steps.map(() => 'invalid'));
    expect(output).not.toContain('int(input');
  });
});

describe.skipIf(!HAS.python)('a kata', () => {
  it('keeps its own wordings, where they look like those of every program', SLOW, async () => {
    const yaml =
      'program: sum\nwhen:\n  I type "both":\n    - program.type(2)\n    - program.type(3)\n';
    const kata = programKata(
      SUM,
      [ADDS, 'When I type "both"; Then it prints "The sum is 5"'],
      {},
      yaml,
    );
    expect((await kata.run('run', 'k')).verdicts).toEqual(['passed', 'passed']);
  });

  it('with no program takes no .in file for a scenario', SLOW, async () => {
    const { run } = bankWith({ 'features/1.in': '1', 'features/1.out': '2' });
    expect((await run('run', 'bank')).verdicts).toEqual(['passed']);
  });

  it.skipIf(!HAS.java)(
    'of functions gives and checks files in Java and JavaScript too',
    SLOW,
    async () => {
      const kata = kataWith(
        'when:\n  I copy: copy()\nthen:\n  one is {expected}: copy()\n',
        [
          `Given a file "a.txt" with:${block('hi')}; When I copy; Then the file "b.txt" holds:${block('hi')}`,
        ],
        {
          'java/Main.java': inMain(
            '} static void copy() throws Exception { Files.copy(Path.of("a.txt"), Path.of("b.txt"));',
            'import java.nio.file.*;\n',
          ),
          'node/a.js': "function copy() { require('fs').copyFileSync('a.txt', 'b.txt'); }",
          'idle/a.js': 'function copy() {}',
        },
      );
      expect((await kata.judge('java')).verdicts).toEqual(['passed']);
      expect((await kata.judge('node')).verdicts).toEqual(['passed']);
      expect((await kata.judge('idle')).stdout).toContain('There is no file "b.txt".');
    },
  );

  it('is drafted as a program from a solution that reads input', async () => {
    const cwd = folderWith({ 'sum.py': `def add(a, b):\n    return a + b\n\n${SUM}` });
    await inProcess(['new', 'k', '--from', 'sum.py'], { cwd });
    expect(read(cwd, 'k/kata.yaml')).toContain('\nprogram: sum\n');
    expect(existsSync(path.join(cwd, 'k/solution/sum.py'))).toBe(true);
    writeFileSync(path.join(cwd, 'k/features/k.feature'), featureOf(ADDS));
    expect((await katarefJson(['run', 'k'], { cwd })).verdicts).toEqual(['passed']);
  });
});
