import { describe, expect, it } from 'vitest';
import {
  folderWith,
  inRepo,
  kataref,
  katarefJson,
  read,
  runSteps,
  START,
} from '../support/kataref';
import { canRun, changed, example, SOLUTIONS, startServer } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const RIGHT = example('mancala/python/mancala.py');
const NEVER_CAPTURES = changed(RIGHT, 'bins[opposite] > 0', 'False');
const hunt = (source, ...args) =>
  katarefJson(['hunt', 'mancala', '--impl', folderWith({ 'mancala.py': source }), ...args]);

it.concurrent.for(SOLUTIONS)(
  'hunt does not accuse the %s example in %s',
  SLOW,
  async ([kata, language], { skip }) => {
    skip(!canRun(language));
    const { code, stdout } = await kataref([
      'hunt',
      kata,
      '--impl',
      inRepo('examples', kata, language),
    ]);
    expect(stdout).toMatch(/^✓ No difference from the reference in [\d,]+ moves in \d+ games/);
    expect(code).toBe(0);
  },
);

describe.skipIf(!HAS.python).concurrent('hunt', () => {
  it('accuses no right server, and names the fault of a wrong one', SLOW, async (context) => {
    const source = example('kalaha/python/server.py');
    const findingsIn = async (text) =>
      (await katarefJson(['hunt', 'kalaha', '--impl', await startServer(text, context)])).findings;
    expect(await findingsIn(source)).toEqual([]);
    expect(
      await findingsIn(changed(source, 'if last != store:', 'if not store - 6 <= last <= store:')),
    ).toMatchObject([{ mistake: "gives an extra turn anywhere on the mover's side" }]);
  });

  it.each([
    ['only after a lap', 'last = index\n', 'last = index; stones = min(stones, 13)\n'],
    ['only on the last move', '[sum(bins[7:14])]', '[sum(bins[8:14])]'],
    ['only in large captures', 'bins[opposite] > 0', '0 < bins[opposite] < 8'],
    ['wider than a known one', 'if last != store:', 'if False:'],
  ])('finds one unlisted fault that shows %s, and names nothing', SLOW, async (_, right, wrong) => {
    const { code, findings } = await hunt(changed(RIGHT, right, wrong));
    expect([code, findings]).toMatchObject([1, [{ mistake: null }]]);
  });

  it('tells a known mistake from an unlisted fault in the same program', async () => {
    const { findings } = await hunt(
      changed(NEVER_CAPTURES, '0 <= index <= 13', '0 <= index <= 12'),
    );
    expect(findings.map((finding) => finding.mistake)).toContain('never captures');
    expect(findings[0]).toMatchObject({ moves: [13], mistake: null });
  });

  it('says which house rules explain everything', async () => {
    const source = changed(changed(RIGHT, '[3] * 6', '[4] * 6'), 'bins[opposite] > 0', 'True');
    expect((await hunt(source)).stdout).toContain(
      'pass --rule stones=4 --rule emptyCapture=true\n',
    );
    expect((await hunt(source, '--rule', 'stones=4', '--rule', 'emptyCapture=true')).code).toBe(0);
  });

  it('finds the move that hangs', SLOW, async () => {
    const { findings } = await hunt(
      changed(RIGHT, 'bins = self.bins\n', 'bins = self.bins\n        while index == 14: pass\n'),
      '--timeout',
      '0.3',
    );
    expect(findings[0]).toMatchObject({ moves: [14], title: expect.stringContaining('timed-out') });
  });

  it('exits with 1, and no false comfort, when the code will not load', async () => {
    const { code, stdout } = await hunt('class MancalaBoard(');
    expect(stdout).not.toContain('No difference');
    expect(code).toBe(1);
  });

  it(
    'repeats itself for a seed, saves a feature that run accepts, and never overwrites',
    SLOW,
    async () => {
      const cwd = folderWith({ 'mancala.py': NEVER_CAPTURES });
      const args = ['hunt', 'mancala', '--impl', 'mancala.py', '--seed', '9'];
      const first = await katarefJson([...args, '--save', 'found.feature'], { cwd });
      expect(first.findings).toMatchObject([
        {
          moves: [3, 0],
          scenario: expect.stringContaining('3,0 : NoError : 0,4,4,0,4,4,5,3,3,0,3,3,3,0'),
        },
      ]);
      expect((await kataref(args, { cwd })).stdout).toBe(first.stdout);
      expect((await kataref(['run', 'found.feature'], { cwd })).code).toBe(0);
      expect(
        (await kataref(['run', 'mancala', 'found.feature', '--impl', 'mancala.py'], { cwd })).code,
      ).toBe(1);

      const saved = read(cwd, 'found.feature');
      expect((await kataref([...args, '--save', 'found.feature'], { cwd })).code).toBe(2);
      expect(read(cwd, 'found.feature')).toBe(saved);
    },
  );

  it('a failure in run says whose fault it is', SLOW, async () => {
    const cwd = folderWith({
      'mancala.py': NEVER_CAPTURES,
      'cases.txt': `3,0 : NoError : 0,4,4,0,4,4,5,3,3,0,3,3,3,0\n0 : NoError : ${START}`,
    });
    const { scenarios } = await katarefJson(
      ['run', 'mancala', 'cases.txt', '--impl', 'mancala.py'],
      { cwd },
    );
    expect(scenarios[0].message).toContain(
      'The reference passes this scenario, so the fault is in your code.\nIt first goes wrong at move 2 (bin 0), and behaves like: never captures.',
    );
    expect(scenarios[1].message).toContain('the fault is in the scenario');
  });

  it('a misspelt player is invalid even where the code fails before it', SLOW, async () => {
    const impl = folderWith({
      't.py': changed(example('tennis/python/tennis.py'), '"love"', '"nil"'),
    });
    const { code, verdicts } = await runSteps(
      'tennis',
      'Then score is 0-0\nWhen plyer 1 scores',
      '--impl',
      impl,
    );
    expect([code, verdicts]).toEqual([2, ['invalid']]);
  });
});

describe.concurrent('check', () => {
  const check = (kata, files) => katarefJson(['check', kata, '.'], { cwd: folderWith(files) });
  const caughtIn = ({ mistakes }) =>
    mistakes.filter((mistake) => mistake.caught).map((mistake) => mistake.id);

  it('gives credit for a right scenario, and hints for the rest', async () => {
    const result = await check('mancala', {
      'scenarios.txt': '3,0 : NoError : 0,4,4,0,4,4,5,3,3,0,3,3,3,0',
    });
    expect(caughtIn(result)).toEqual(
      expect.arrayContaining(['never-captures', 'no-extra-turn', 'wrong-opposite']),
    );
    expect(caughtIn(result)).not.toContain('never-ends');
    expect(result.stdout).toContain('Hint: The game ends as soon as');
    expect(result.code).toBe(0);
  });

  it('gives none for a wrong scenario, and shows how the reference plays it', async () => {
    const result = await check('mancala', { 'scenarios.txt': `3,0 : NoError : ${START}` });
    expect([result.code, result.verdicts, caughtIn(result)]).toEqual([1, ['invalid'], []]);
    expect(result.stdout).toContain(
      'move 1 (bin 3): outcome: NoError; bins: [3,3,3,0,4,4,1,3,3,3,3,3,3,0]',
    );
  });

  it('notes repeats and moves after a refusal, and exits with 2 for an unreadable line', async () => {
    const { code, scenarios } = await check('mancala', {
      'scenarios.txt': `7 : WrongPlayer : ${START}\n7,1,2 : WrongPlayer : ${START}\noops`,
    });
    expect(scenarios.map((scenario) => scenario.notes)).toEqual([
      [],
      [
        'Move 1 is refused, so the 2 moves after it will never be played.',
        'It repeats scenarios.txt:1.',
      ],
      [],
    ]);
    expect(code).toBe(2);
  });

  it('calls a scenario wrong when it leans on luck', async () => {
    const bet = (team) =>
      `Scenario: ${team}\nGiven a volleyball game between A and B\nWhen the game is played until it is over\nThen the announcement is "${team} won!"\n`;
    const { verdicts } = await check('volleyball', {
      'a.feature': `Feature: f\n${bet('A').repeat(5)}${bet('B').repeat(5)}`,
    });
    expect(verdicts).toEqual(Array(10).fill('invalid'));
  });
});
