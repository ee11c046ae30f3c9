import { describe, expect, it } from 'vitest';
import { folderWith, katarefJson, START } from '../support/kataref';
import { scriptWith } from '../support/right-solutions';
import { changed, example, zooFiles } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const BIN_0 = '0 : NoError : 0,4,4,4,3,3,0,3,3,3,3,3,3,0';
/** The zoo misbehaves on bin 5. */
const BIN_5 = '5 : NoError : 3,3,3,3,3,0,1,4,4,3,3,3,3,0';

function judge(files, lines, ...args) {
  const cwd = folderWith({ 'cases.txt': lines.join('\n') });
  return katarefJson(['run', 'mancala', 'cases.txt', '--impl', folderWith(files), ...args], {
    cwd,
  });
}

describe.for(['python', 'java', 'node'])('a %s submission', SLOW, (language) => {
  const test = it.skipIf(!HAS[language]);
  const visit = (name, lines = [BIN_0, BIN_5, BIN_0], ...args) =>
    judge(zooFiles(language, name), lines, ...args);

  test('that prints is judged as ever, and a failure shows the capped tail', async () => {
    const { verdicts, scenarios } = await visit('prints', [BIN_0, `1 : NoError : ${START}`, BIN_5]);
    expect(verdicts).toEqual(['passed', 'failed', 'passed']);
    expect(scenarios[1].message).toMatch(/what it printed:.*(moving 1|xxxx)/s);
    expect(scenarios[1].message).not.toContain('moving 0');
    expect(scenarios[1].message.length).toBeLessThan(4_000);
  });

  test.each([
    ['reads-at-import', /reads input while/],
    ['plays-at-import', /while it was being loaded.*Move any game/],
    ['does-not-compile', /does-not-compile\.\w+(:|, line )\d/],
  ])('that %s is not run, and is told why once', async (name, advice) => {
    const { code, verdicts, stdout } = await visit(name);
    expect([code, verdicts]).toEqual([1, ['not-run', 'not-run', 'not-run']]);
    expect(stdout).toMatch(advice);
    expect(stdout.match(/^✗/gm)).toHaveLength(2);
    expect(stdout.split('This judged')[0]).not.toContain('kataref-');
  });

  test.each([
    ['hangs', 'timed-out'],
    ['sleeps', 'timed-out'],
    ['exits', 'crashed'],
    ['overflows', 'failed'],
  ])('that %s gets %s for that scenario alone', async (name, verdict) => {
    expect((await visit(name, undefined, '--timeout', '1')).verdicts).toEqual([
      'passed',
      verdict,
      'passed',
    ]);
  });

  it.skipIf(!HAS[language] || !HAS.sandbox)(
    'that eats memory crashes in that scenario alone',
    async () => {
      expect((await visit('eats-memory', undefined, '--timeout', '20')).verdicts).toEqual([
        'passed',
        'crashed',
        'passed',
      ]);
    },
  );

  test('that shares its board fails one bundled scenario and no other', async () => {
    const impl = folderWith(zooFiles(language, 'shares-its-board'));
    const { scenarios } = await katarefJson(['run', 'mancala', '--impl', impl]);
    expect(scenarios.filter((s) => s.verdict !== 'passed')).toMatchObject([
      { name: 'two games are independent', verdict: 'failed' },
    ]);
  });

  test('that answers nonsense fails, and is shown what came back', async () => {
    const { scenarios } = await visit(
      'answers-nonsense',
      [0, 1, 2].map((bin) => `${bin} : NoError : ${START}`),
    );
    expect(scenarios).toMatchObject(
      ['they are null', 'they are "board"', '(15 values)'].map((text) => ({
        verdict: 'failed',
        message: expect.stringContaining(text),
      })),
    );
  });
});

describe.skipIf(!HAS.python)('in Python', () => {
  const RIGHT = example('mancala/python/mancala.py');

  it.each([
    ['[3] * 100_000', 'failed', 'far too long'],
    ['[3] * 2_000_000', 'failed', '[3,3,3,3,'],
    [
      '__import__("functools").reduce(lambda inner, _: [inner], range(500), [])',
      'failed',
      'nested too deeply',
    ],
  ])('bins of %s are described, not kept', async (bins, verdict, cause) => {
    const { scenarios } = await judge(
      { 'mancala.py': changed(RIGHT, '([3] * 6 + [0]) * 2', bins) },
      [`: NoError : ${START}`],
    );
    expect(scenarios).toMatchObject([{ verdict, message: expect.stringContaining(cause) }]);
  });

  it("the submission's own json.py and random.py are its own, and the host is unaffected", async () => {
    const files = {
      'mancala.py': `import json, random\n${changed(RIGHT, '[3] * 6', '[json.STONES] * random.BINS')}`,
      'json.py': 'STONES = 3',
      'random.py': 'BINS = 6',
    };
    expect((await judge(files, [BIN_0, BIN_5])).verdicts).toEqual(['passed', 'passed']);
  });

  it.each([
    ['a global list', 'START = ([3] * 6 + [0]) * 2', 'START'],
    ['a default argument', 'def start(bins=([3] * 6 + [0]) * 2): return bins', 'start()'],
    [
      'a cache',
      'import functools\n@functools.cache\ndef start(): return ([3] * 6 + [0]) * 2',
      'start()',
    ],
    ['a closure', 'start = (lambda bins: lambda: bins)(([3] * 6 + [0]) * 2)', 'start()'],
    ['a module imported late', '', '__import__("late").START'],
  ])('a board kept in %s is new for each scenario', async (_, setUp, board) => {
    const files = {
      'mancala.py': `${setUp}\n${changed(RIGHT, '([3] * 6 + [0]) * 2', board)}`,
      'late.py': 'START = ([3] * 6 + [0]) * 2',
    };
    expect((await judge(files, [BIN_0, BIN_0, BIN_0])).verdicts).toEqual([
      'passed',
      'passed',
      'passed',
    ]);
  });

  it('well-behaved code is imported once', async () => {
    const counted = `import sys, enum\nsys.imports = getattr(sys, "imports", 0) + 1\nROW = [0, 1]\nSide = enum.Enum("Side", "A B")\n${changed(RIGHT, '[3] * 6', '[3 * sys.imports] * 6')}`;
    expect((await judge({ 'mancala.py': counted }, [BIN_0, BIN_5, BIN_0])).code).toBe(0);
  });
});

it('JavaScript that fills the descriptors of its output is judged as ever', SLOW, async () => {
  const flood =
    "for (let n = 0; n < 100; n++) require('fs').writeSync(1 + (n % 2), 'x'.repeat(50_000));";
  expect((await judge({ 'm.js': scriptWith('', flood) }, [BIN_0])).verdicts).toEqual(['passed']);
});
