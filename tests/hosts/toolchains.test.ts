import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
} from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { zip } from '../support/class';
import { folderWith, inRepo, kataref, read } from '../support/kataref';
import { scripts, withFirst, withOnly } from '../support/machine';
import { changed, example } from '../support/solutions';
import { HAS, LOMBOK, pathOf, SLOW } from '../support/tools';

const tennisIn = (language, env) =>
  kataref(['run', 'tennis', '--impl', inRepo('examples/tennis', language)], { env });

describe.concurrent('a toolchain is found', () => {
  const python = () => readlinkSync(path.join(withOnly('python3').PATH, 'python3'));

  it.skipIf(!HAS.python).each([
    ['python alone', () => ({ python: `exec ${python()} "$@"` })],
    [
      'py behind a stub',
      () => ({ python3: 'exit 9', py: `[ "$1" = -3 ] && shift && exec ${python()} "$@"` }),
    ],
  ])('as %s', SLOW, async (_, programs) => {
    expect(await tennisIn('python', { PATH: scripts(programs()) })).toMatchObject({ code: 0 });
  });

  it.skipIf(!HAS.python)('through a linked folder, as uv installs Python', async () => {
    const linked = path.join(folderWith(), 'python');
    symlinkSync(path.resolve(realpathSync(python()), '../..'), linked);
    expect(await tennisIn('python', withFirst(`${linked}/bin`))).toMatchObject({ code: 0 });
  });

  it.skipIf(!HAS.java)('behind a shim for javac, whatever java there is', SLOW, async () => {
    const shims = scripts({ javac: `exec ${pathOf('javac')} "$@"`, java: 'exit 1' });
    expect(await tennisIn('java', withFirst(shims))).toMatchObject({ code: 0 });
  });

  it.skipIf(!HAS.scala)('with Scala below libexec', SLOW, async () => {
    const cellar = scripts({ 'bin/scalac': 'exec "${0%/*}/../libexec/bin/scalac" "$@"' });
    const home = path.resolve(realpathSync(pathOf('scalac')), '../..');
    for (const part of ['bin', 'lib'])
      cpSync(path.join(home, part), path.join(cellar, 'libexec', part), {
        recursive: true,
        dereference: true,
      });
    expect(await tennisIn('scala', withFirst(`${cellar}/bin`))).toMatchObject({ code: 0 });
  });
});

describe.concurrent('--lib', () => {
  const PYTHON = `from course.calls import WORDS\n${changed(example('tennis/python/tennis.py'), '["love", "fifteen", "thirty", "forty"]', 'WORDS')}`;
  const WORDS = '["love", "fifteen", "thirty", "forty"]';
  const PACKAGE = { 'course/__init__.py': '', 'course/calls.py': `WORDS = ${WORDS}` };
  const TYPESCRIPT = `import { WORDS } from 'course';\n${example('tennis/typescript/tennis.ts').replace(/\['love'.*?\]/, 'WORDS')}`;
  const MODULES = {
    'node_modules/course/package.json': '{"type":"module","exports":{"import":"./a.js"}}',
    'node_modules/course/a.js': `export const WORDS = ${WORDS};`,
  };
  const [, game] = example('tennis/java/TennisGame.java').split('public class');
  const JAVA = {
    'Player.java':
      'import lombok.RequiredArgsConstructor;\n@RequiredArgsConstructor class Player { final String name; int score; void winBall() { score++; } }',
    'TennisGame.java': `public class${game}`,
  };

  it.for([
    [
      'a folder of Python packages',
      'python',
      { 't.py': PYTHON },
      () => folderWith(PACKAGE),
      'course',
    ],
    [
      'one Python package',
      'python',
      { 't.py': PYTHON },
      () => `${folderWith(PACKAGE)}/course`,
      'course',
    ],
    [
      'a node_modules',
      'node',
      { 't.ts': TYPESCRIPT },
      () => `${folderWith(MODULES)}/node_modules`,
      'course',
    ],
    ['Lombok', 'lombok', JAVA, () => LOMBOK, 'lombok'],
  ])(
    'gives code %s, and without it names what is missing',
    SLOW,
    async ([, tool, files, library, name], { skip }) => {
      skip(!HAS[tool]);
      const run = (...args) => kataref(['run', 'tennis', '--impl', folderWith(files), ...args]);
      expect(await run('--lib', library())).toMatchObject({ code: 0 });
      const without = await run();
      expect([without.code, without.stdout]).toEqual([
        1,
        expect.stringMatching(new RegExp(`${name}.*--lib`, 's')),
      ]);
    },
  );

  describe.skipIf(!HAS.java)('with a jar', SLOW, () => {
    function jarOf(sources) {
      const cwd = folderWith(sources);
      execFileSync('javac', Object.keys(sources), { cwd });
      const classes = readdirSync(cwd).filter((name) => name.endsWith('.class'));
      return zip(
        Object.fromEntries(classes.map((name) => [name, readFileSync(path.join(cwd, name))])),
      );
    }
    const counter = (step) =>
      `public class Counter { int n; public int next() { return n += ${step}; } }`;
    const kataWith = (jar) =>
      folderWith({
        'k/kata.yaml':
          'libraries: [course.jar]\ngiven:\n  a counter: it = Counter()\nthen:\n  next is {expected}: it.next()',
        'k/features/a.feature': 'Feature: f\nScenario: s\nGiven a counter\nThen next is 1',
        'k/solution/Counter.java': counter(1),
        'k/course.jar': jar,
        'mine/Counter.java': counter(2),
      });

    it("that holds the solution, judges the code's own class, and hands nothing out", async () => {
      const cwd = kataWith(jarOf({ 'Counter.java': counter(1) }));
      expect((await kataref(['run', 'k', '--impl', 'mine'], { cwd })).code).toBe(1);
      const { code, stderr } = await kataref(['init', 'k', 'out', '--lang', 'java'], { cwd });
      expect([code, stderr]).toEqual([2, expect.stringContaining('a part of the solution')]);
      expect(existsSync(path.join(cwd, 'out'))).toBe(false);
    });

    it.for(['run k --impl mine', 'init k out --lang java'])(
      'that is damaged, %s names it',
      async (command) => {
        const { code, stderr } = await kataref(command.split(' '), {
          cwd: kataWith('junk'),
        });
        expect([code, stderr]).toEqual([
          2,
          expect.stringContaining('course.jar is not a whole jar'),
        ]);
      },
    );
  });

  it.skipIf(!HAS.python)('a damaged jar does not stop code that has no use for it', async () => {
    const lib = folderWith({ 'course.jar': 'junk' });
    const impl = inRepo('examples/tennis/python');
    expect((await kataref(['run', 'tennis', '--impl', impl, '--lib', lib])).code).toBe(0);
  });

  describe.skipIf(!HAS.python)("in a kata of one's own", SLOW, () => {
    const solution = `from course.calls import WORDS\ndef call(points): return WORDS[points]`;
    const kataWith = (libraries) =>
      folderWith({
        'calls/kata.yaml': `libraries: ${libraries}\nthen:\n  "{points} is called {expected}": call(points)`,
        'calls/features/a.feature': 'Feature: f\nScenario: s\nThen 2 is called thirty',
        'calls/solution/a.py': solution,
        'calls/lib/course/calls.py': PACKAGE['course/calls.py'],
        'mine/a.py': solution,
      });

    it('serves the solution, the code and the handout', async () => {
      const cwd = kataWith('[lib]');
      expect(await kataref(['run', 'calls', '--impl', 'mine'], { cwd })).toMatchObject({ code: 0 });
      await kataref(['init', 'calls', 'out', '--lang', 'python'], { cwd });
      expect(read(cwd, 'out/calls/lib/course/calls.py')).toContain('thirty');
      expect(await kataref(['run', 'out/calls', '--impl', 'mine'], { cwd })).toMatchObject({
        code: 0,
      });
    });

    it('never holds the solution', async () => {
      const cwd = kataWith('[.]');
      expect((await kataref(['init', 'calls', 'out', '--lang', 'python'], { cwd })).code).toBe(2);
      expect(existsSync(path.join(cwd, 'out'))).toBe(false);
      const given = await kataref(['run', 'calls', '--impl', 'mine', '--lib', '.'], {
        cwd: kataWith('[lib]'),
      });
      expect([given.code, given.stderr]).toEqual([2, expect.stringContaining("kata's solution")]);
    });
  });
});
