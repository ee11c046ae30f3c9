import { chmodSync, existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { ownFiles } from '../../src/support/folders';
import { BIN_0, BOARD, classOf } from '../support/class';
import { BIN, folderWith, inRepo, kataref, read, start } from '../support/kataref';
import { withOnly, withoutSandbox } from '../support/machine';
import { javaWith, RIGHT_BOARDS } from '../support/right-solutions';
import { HAS, pathOf } from '../support/tools';

const JAVA = { 'MancalaBoard.java': javaWith('') };
const inShell = (script, args, cwd) =>
  start('sh', ['-c', script, 'sh', process.execPath, BIN, ...args], { cwd }).ended;

describe.concurrent('a fault of the machine or the call is never a mark', () => {
  it.skipIf(!HAS.java || !HAS.python)('a strict umask changes nothing', async () => {
    const cwd = folderWith(
      classOf({ 'c/a': JAVA, 'c/b': { 'm.py': BOARD }, 'c/c': RIGHT_BOARDS.node['a package'] }),
    );
    const args = ['compare', 'mancala', 'c', '--no-hunt', '--trust'];
    const { stdout } = await inShell('chmod -R go= c && umask 077 && exec "$@"', args, cwd);
    expect(stdout.match(/ {2}100%/g)).toHaveLength(3);
  });

  it.skipIf(!HAS.python)('compare writes nothing where one language is missing', async () => {
    const cwd = folderWith(classOf({ 'c/a': JAVA, 'c/b': { 'm.py': BOARD } }));
    const { code, stderr } = await kataref(['compare', 'mancala', 'c', '--trust'], {
      cwd,
      env: withOnly('python3'),
    });
    expect([code, readdirSync(cwd)]).toEqual([2, ['c']]);
    expect(stderr).toContain('Install a JDK');
  });

  it.skipIf(!HAS.java).each([
    ['run', '--gradescope'],
    ['hunt', '--json'],
  ])('%s exits with 2 where the JDK compiles but cannot run', async (command, report) => {
    const jdk = folderWith({
      'bin/javac': `#!/bin/sh\ncase $1 in -J-Xshow*) echo "java.home = \${0%/bin/*}" >&2;; *) exec ${pathOf('javac')} "$@";; esac`,
      'bin/java': '#!/bin/sh\necho no room for the heap >&2; exit 1',
    });
    for (const file of ['.', 'bin/javac', 'bin/java']) chmodSync(path.join(jdk, file), 0o755);
    const cwd = folderWith(JAVA);
    const { code, stderr } = await kataref([command, 'mancala', '--impl', '.', report, 'g.json'], {
      cwd,
      env: { PATH: `${jdk}/bin:${process.env.PATH}` },
    });
    expect([code, existsSync(path.join(cwd, 'g.json'))]).toEqual([2, false]);
    expect(stderr).toMatch(/Java does not run .*trivial program.*no room for the heap/s);
  });

  it.each([
    [[], '--gradescope needs --impl'],
    [['--command', 'no-such-program'], 'cannot be started'],
    [['a.txt', '--impl', '.'], 'a scenario is invalid'],
  ])('no score is written for %j', async (args, cause) => {
    const cwd = folderWith({ ...RIGHT_BOARDS.node.paths, 'a.txt': `${BIN_0}\noops` });
    const { code, stderr } = await kataref(['run', 'mancala', ...args, '--gradescope', 'g.json'], {
      cwd,
    });
    expect([code, existsSync(path.join(cwd, 'g.json'))]).toEqual([2, false]);
    expect(stderr).toContain(cause);
  });
});

it.each(['--json', '--junit', '--html'])(
  'a %s report that does not fit leaves the earlier one whole',
  async (option) => {
    const cwd = folderWith({ report: 'earlier' });
    const lines = path.join(folderWith({ 'a.txt': 'oops 1 2 3 4 5 6 7\n'.repeat(200) }), 'a.txt');
    const { code, stderr } = await inShell(
      'ulimit -f 16 && exec "$@"',
      ['run', 'mancala', lines, option, 'report'],
      cwd,
    );
    expect(stderr).toContain('report cannot be written');
    expect([code, readdirSync(cwd), read(cwd, 'report')]).toEqual([2, ['report'], 'earlier']);
  },
);

/** Runs kataref on a view of this machine that has these changes. */
const inView = (changes, args, options) =>
  start(
    pathOf('bwrap'),
    ['--dev-bind', '/', '/', ...changes, process.execPath, BIN, ...args],
    options,
  ).ended;

describe.concurrent.skipIf(!HAS.sandbox || !HAS.python || !HAS.java)('on a changed machine', () => {
  const noShell = ['--ro-bind', '/dev/null', realpathSync('/bin/sh')];

  it.each([
    ['python', 'no /bin/sh and no /proc', [...noShell, '--tmpfs', '/proc']],
    ['java', 'no /bin/sh', noShell],
  ])('judges %s with %s', async (language, _, changes) => {
    const args = ['run', 'tennis', '--impl', inRepo('examples/tennis', language)];
    const { code, output } = await inView(changes, args, { env: withoutSandbox() });
    expect(code, output).toBe(0);
  });

  it('a report with a file that cannot be moved is left whole', async () => {
    const cwd = folderWith(classOf({ 'c/a': { 'm.py': BOARD }, 'c/b': { 'm.py': BOARD } }));
    const args = ['compare', 'mancala', 'c', '--no-hunt', '--trust', '--out', 'out'];
    const contents = () =>
      ownFiles(path.join(cwd, 'out')).map(({ file, location }) => [file, read(location)]);
    await kataref([...args, '--tags', '@errors'], { cwd });
    const earlier = contents();
    // A mount point cannot be renamed, just as a file that Excel has open cannot.
    const grades = path.join(cwd, 'out/grades.csv');
    const { code, stderr } = await inView(['--bind', grades, grades], args, {
      cwd,
      env: withoutSandbox(),
    });
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/grades\.csv cannot be replaced.*Excel/),
    ]);
    expect(contents()).toEqual(earlier);
    expect((await kataref(args, { cwd })).code).toBe(0);
  });
});
