import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { BIN_0, classOf, compareIn } from '../support/class';
import { folderWith, inRepo, katarefJson } from '../support/kataref';
import { javaWith, onLap, pythonWith, scriptWith } from '../support/right-solutions';
import { HAS, SLOW } from '../support/tools';

const BIN_1 = '1 : NoError : 3,0,4,4,4,3,0,3,3,3,3,3,3,0';
const BIN_5 = '5 : NoError : 3,3,3,3,3,0,1,4,4,3,3,3,3,0';

const judge = (lines, ...args) =>
  katarefJson([
    'run',
    'mancala',
    path.join(folderWith({ 'a.txt': lines.join('\n') }), 'a.txt'),
    ...args,
  ]);

const LAP_FAULTS = {
  python: {
    throws: 'raise ValueError()',
    spins: 'while True: print(stones)',
    sleeps: '__import__("time").sleep(99)',
    'swallows the stop':
      'while True:\n                try:\n                    while True: pass\n                except BaseException: pass',
  },
  java: {
    throws: 'throw new IllegalStateException();',
    spins: 'while (true) System.out.println(index);',
    'swallows the stop': 'while (true) try { while (true); } catch (Throwable stop) {}',
    sleeps: 'while (true) java.util.concurrent.locks.LockSupport.parkNanos(1_000_000_000L);',
  },
  node: {
    throws: 'throw new RangeError();',
    spins: 'for (;;) console.log(stones);',
    sleeps: 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);',
    'never settles': 'return new Promise(() => {});',
  },
};

const SLOW_ON_1_HANGS_ON_5 = {
  python: {
    'm.py': pythonWith(
      'import time',
      'time.sleep(0.3 * (index == 1))\n        while index == 5: time.sleep(1)',
    ),
  },
  java: {
    'M.java': javaWith(
      'for (long end = System.nanoTime() + 300_000_000; index == 1 && System.nanoTime() < end;);\nwhile (index == 5);',
    ),
  },
  node: {
    'm.js': scriptWith(
      '',
      'for (const end = Date.now() + 300; index === 1 && Date.now() < end;);\nwhile (index === 5);',
    ),
  },
};

describe.for(Object.entries(LAP_FAULTS))('in %s', SLOW, ([language, faults]) => {
  const test = it.skipIf(!HAS[language]);

  test('a fault that hangs passes the cells that it passes as an exception, in compare and in run', async () => {
    const names = Object.keys(faults);
    const folder = folderWith(
      classOf(Object.fromEntries(names.map((name) => [name, onLap[language](faults[name])]))),
    );
    const { matrix, grades } = await compareIn('mancala', folder, '--timeout', '0.5');
    const column = (name) => matrix.map((row) => row[name]);
    const expected = column('throws').map((verdict) => verdict.replace('failed', 'timed-out'));
    expect(expected.filter((verdict) => verdict === 'timed-out').length).toBeGreaterThan(10);
    for (const name of names.slice(1)) {
      expect(column(name), name).toEqual(expected);
      expect(grades[name].score).toBe(grades.throws.score);
    }
    const ran = await katarefJson([
      'run',
      'mancala',
      '--impl',
      path.join(folder, 'spins'),
      '--timeout',
      '0.5',
    ]);
    expect(ran.verdicts).toEqual(expected);
  });

  test('a slow step passes, however many hangs came before it', async () => {
    const impl = folderWith(SLOW_ON_1_HANGS_ON_5[language]);
    const { verdicts } = await judge(
      [...Array(20).fill(BIN_5), BIN_1],
      '--impl',
      impl,
      '--timeout',
      '1',
    );
    expect(verdicts).toEqual([...Array(20).fill('timed-out'), 'passed']);
  });
});

const SLEEPS_BY_BIN = {
  python: { 'm.py': pythonWith('import time', 'time.sleep(0.2 if index == 1 else 9)') },
  java: {
    'M.java': javaWith(
      'java.util.concurrent.locks.LockSupport.parkNanos(index == 1 ? 200_000_000L : 9_000_000_000L);',
    ),
  },
  node: {
    'm.js': scriptWith(
      '',
      'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, index === 1 ? 200 : 9000);',
    ),
  },
};

it.concurrent.for(Object.entries(SLEEPS_BY_BIN))(
  'in %s, a call that is asleep is never cut short',
  SLOW,
  async ([language, files], { skip }) => {
    skip(!HAS[language]);
    const args = ['--impl', folderWith(files), '--timeout', '0.5'];
    const { verdicts } = await judge([...Array(4).fill(BIN_5), BIN_1], ...args);
    expect(verdicts).toEqual([...Array(4).fill('timed-out'), 'passed']);
  },
);

describe.skipIf(!HAS.python)('restarts', SLOW, () => {
  const impl = folderWith({ 'm.py': pythonWith('import os', 'if index == 5: os._exit(3)') });

  it('never run out for code that often crashes', async () => {
    const lines = Array.from({ length: 21 }, () => [BIN_0, ...Array(10).fill(BIN_5)]).flat();
    const { verdicts } = await judge([...lines, BIN_0], '--impl', impl);
    expect(verdicts).toEqual(
      [...lines, BIN_0].map((line) => (line === BIN_0 ? 'passed' : 'crashed')),
    );
  });

  it('run out for code that always does', async () => {
    const { verdicts } = await judge(Array(201).fill(BIN_5), '--impl', impl);
    expect(verdicts).toEqual([...Array(200).fill('crashed'), 'not-run']);
  });
});

it('every scenario of a --command that hangs gets its own verdict', SLOW, async () => {
  const program = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, do: script } = JSON.parse(line);
    while (line.includes('[5]'));
    const results = script?.map(() => ({ value: [0, 4, 4, 4, 3, 3, 0, 3, 3, 3, 3, 3, 3, 0] }));
    console.log(JSON.stringify({ id, protocol: 1, results }));
  });`;
  const args = [
    '--command',
    'node p.js',
    '--impl',
    folderWith({ 'p.js': program }),
    '--timeout',
    '0.5',
  ];
  const { verdicts } = await judge([...Array(8).fill(BIN_5), BIN_0], ...args);
  expect(verdicts).toEqual([...Array(8).fill('timed-out'), 'passed']);
});

it.skipIf(!HAS.python)('a hunt ends at the twelfth crash, and tells of it', async () => {
  const impl = folderWith({ 'm.py': pythonWith('import os', 'os._exit(3)') });
  const { code, tried, findings } = await katarefJson(['hunt', 'mancala', '--impl', impl]);
  expect([code, tried.games]).toEqual([1, 12]);
  expect(findings[0].title).toContain('crashes');
});

it.skipIf(!HAS.python)(
  'a tick that comes while another is being handled stops no right call',
  () => {
    const program = `
import sys
from kataref_host import watch
def tick(): watcher._tick(0, sys._getframe())
def interrupted():
    watch.thread_time = lambda: 0.0
    tick()
    return 0.0
watcher = watch.Watch("<", lambda fields: None)
watcher.is_on, watcher._busy_ticks, watcher.limits = True, 99, {"string>:4": 50}
watch.thread_time = interrupted
tick()
assert watcher.ticks == 1 and watcher.stopped_at is None`;
    const cwd = inRepo('src/languages/python/host');
    expect(spawnSync('python3', ['-B', '-c', program], { cwd, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stderr: '',
    });
  },
);
