// @module-tag slow
// These use no shell of their own, so that they run on Windows and macOS too.
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { create } from 'tar';
import { describe, expect, it } from 'vitest';
import { BIN_0, BOARD, classOf, NEVER_CAPTURES, zip } from '../support/class';
import { folderWith, inRepo, kataref, katarefJson, read } from '../support/kataref';
import { changed, example } from '../support/solutions';
import { HAS } from '../support/tools';

const isLinux = process.platform === 'linux';
const posingAs = (system) => ({
  NODE_OPTIONS: `--require ${inRepo('tests/support/pose-as-system.cjs')}`,
  POSE_AS_SYSTEM: system,
});
const SYSTEMS = isLinux
  ? ['win32', 'darwin'].map((system) => [system, posingAs(system)])
  : [[process.platform, {}]];

const isAlive = (pid) => {
  try {
    return process.kill(pid, 0) && !(isLinux && /\) Z/.test(read(`/proc/${pid}/stat`)));
  } catch {
    return false;
  }
};

describe.concurrent.for(SYSTEMS)('as on %s', ([system, env]) => {
  const runBoard = (source, ...args) =>
    katarefJson(['run', 'mancala', 'a.txt', '--impl', 'm.py', ...args], {
      cwd: folderWith({ 'm.py': source, 'a.txt': BIN_0 }),
      env,
    });
  /** Only once, since the search for the cause would meet it in every game. */
  const atFirstMove = (code, file = path.join(folderWith(), 'done')) =>
    `import os, subprocess, sys, time\nFILE = ${JSON.stringify(file)}\n${changed(
      BOARD,
      'def move(self, index: int) -> None:',
      `def move(self, index):\n        if not os.path.exists(FILE): ${code}`,
    )}`;

  it.for(['python', 'java', 'scala', 'typescript'])('judges %s', async (language, { skip }) => {
    skip(HAS[language] === false);
    const { code, output } = await kataref(
      ['run', 'tennis', '--impl', inRepo('examples/tennis', language)],
      { env },
    );
    expect([code, output]).toEqual([0, expect.stringContaining('No sandbox (it needs Linux)')]);
  });

  it('finds the line through a linked temporary folder and a node_modules', async () => {
    const source = changed(
      example('mancala/typescript/mancala.ts'),
      'move(index: number): void {',
      'move(index: number): void { if (index === ZERO) throw new TypeError();',
    );
    const cwd = folderWith({
      'code/m.ts': `import { ZERO } from 'zero';\n${source}`,
      'code/node_modules/zero/index.js': 'exports.ZERO = 0;',
    });
    const temporary = path.join(cwd, 'linked');
    symlinkSync(folderWith(), temporary, 'junction');
    const { findings } = await katarefJson(['hunt', 'mancala', '--impl', 'code'], {
      cwd,
      env: { ...env, TMPDIR: temporary, TEMP: temporary },
    });
    const line = 2 + source.split('\n').findIndex((text) => text.includes('ZERO'));
    expect(findings[0].where).toEqual([{ file: 'code/m.ts', from: line, to: line }]);
  });

  it("takes TypeScript's paths for the code's own files", async () => {
    const cwd = folderWith({
      'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
      'lib/words/index.ts':
        "export const WORDS: string[] = ['love', 'fifteen', 'thirty', 'forty'];",
      't.ts': `import { WORDS } from '@/words';\n${example('tennis/typescript/tennis.ts').replace(/\['love'.*?\]/, 'WORDS')}`,
    });
    const { code, output } = await kataref(['run', 'tennis', '--impl', '.'], { cwd, env });
    expect(code, output).toBe(0);
  });

  it('blames no code for a --command that is not there', async () => {
    const { code, stderr } = await kataref(['run', 'tennis', '--command', 'no-such-program'], {
      cwd: folderWith(),
      env,
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining('cannot be started')]);
  });

  it('starts a --command', async () => {
    const cwd = folderWith({
      'a.txt': BIN_0,
      'my board.js': `require('readline').createInterface(process.stdin).on('line', (line) => {
        const { id, do: script } = JSON.parse(line);
        const results = script?.map(([verb]) => ({ value: verb === 'get' ? [${BIN_0.split(':')[2]}] : null }));
        process.stdout.write(JSON.stringify({ id, protocol: 1, results }) + '\\r\\n');
      });`,
    });
    const { code, output } = await kataref(
      ['run', 'mancala', 'a.txt', '--command', 'node "my board.js"'],
      { cwd, env },
    );
    expect(code, output).toBe(0);
  });

  it.skipIf(!HAS.python)('kills a hang with all that it has started', async () => {
    const file = path.join(folderWith(), 'pid');
    const sleeper = 'subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])';
    const hang = `child = ${sleeper}; open(FILE, "w").write(str(child.pid)); child.wait()`;
    const { verdicts } = await runBoard(atFirstMove(hang, file), '--timeout', '0.5');
    expect(verdicts).toEqual(['timed-out']);
    await expect.poll(() => isAlive(Number(read(file)))).toBe(false);
  });

  it.skipIf(!HAS.python)("caps Python's memory", async () => {
    const hoard = 'open(FILE, "w"); hoard = b"x" * 1_200_000_000; time.sleep(600)';
    const { scenarios } = await runBoard(atFirstMove(hoard), '--timeout', '30');
    expect(scenarios).toMatchObject([
      { verdict: 'crashed', message: expect.stringContaining('more than 1 GB') },
    ]);
  });

  describe.skipIf(!HAS.python)("keeps a class's names apart", () => {
    const students = classOf({
      Ann: { 'm.py': BOARD, 'a?/scenarios.txt': BIN_0, 'a*/scenarios.txt': BIN_0 },
      ann: { 'm.py': NEVER_CAPTURES, 'Scenarios.txt': BIN_0, 'scenarios.txt': BIN_0 },
    });
    const tar = () => {
      const file = path.join(folderWith(), 'class.tar');
      create({ file, cwd: folderWith(students), sync: true }, ['Ann', 'ann']);
      return readFileSync(file);
    };

    it.for([['class.zip', () => zip(students)], ...(isLinux ? [['class.tar', tar]] : [])])(
      'in %s',
      async ([name, bytes]) => {
        const cwd = folderWith({ [name]: bytes() });
        await kataref(['compare', 'mancala', name, '--trust', '--no-hunt', '--out', 'out'], {
          cwd,
          env,
        });
        const { scenarios, implementations } = JSON.parse(read(cwd, 'out/results.json'));
        const filesOf = (student) =>
          scenarios.flatMap(({ author, file }) => (author === student ? file : [])).sort();
        expect(filesOf('Ann').map(path.dirname)).toEqual(
          system === 'win32' ? ['a_ (2)', 'a_'] : ['a*', 'a?'],
        );
        expect(filesOf('ann (2)')).toEqual(['Scenarios.txt', 'scenarios (2).txt']);
        expect(implementations[0].failures).toEqual({});
        expect(implementations[1].verdicts).toContain('f');
      },
    );
  });

  it('prints commands that mean the same in every shell', async () => {
    const { stdout } = await kataref(['init', 'tennis', "Zoë's game", '--lang', 'python'], {
      cwd: folderWith(),
      env,
    });
    expect(stdout.match(/^ +\S.*/gm)?.map((line) => line.trim())).toEqual([
      `cd "Zoë's game"`,
      'kataref run tennis . --impl . --watch',
      'kataref check tennis .',
      'kataref hunt tennis --impl .',
    ]);
  });
});
