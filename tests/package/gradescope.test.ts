// @module-tag slow
import { chmodSync, cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { BOARD, inFolder, NEVER_CAPTURES } from '../support/class';
import { BIN, folderWith, inRepo, read, start } from '../support/kataref';
import { withOnly } from '../support/machine';
import { BANK, BANK_YAML, DEPOSITS, featureOf } from '../support/own-kata';
import { changed, example } from '../support/solutions';
import { HAS } from '../support/tools';

const PYTHON_FOR_ALL = '/usr/bin/python3';

const BANK_KATA = {
  'kata.yaml': BANK_YAML,
  'solution/bank.py': `# The model answer\n${BANK}`,
  'features/bank.feature': featureOf(
    DEPOSITS,
    'Given a new account; When I deposit 5; And I withdraw 2 dollars; Then the balance is 3',
  ),
};

/** Lays the files out as Gradescope does, and grades them where there is no sandbox. */
async function grade(submission, source = {}) {
  const autograder = folderWith({
    ...inFolder('submission', submission),
    ...inFolder('source', source),
  });
  mkdirSync(path.join(autograder, 'results'));
  const script = path.join(autograder, 'run_autograder');
  cpSync(inRepo('examples/gradescope/run_autograder'), script);
  chmodSync(script, 0o755);
  const { PATH } = withOnly('bash', 'dirname', 'chmod', 'node', 'javac');
  symlinkSync(PYTHON_FOR_ALL, path.join(PATH, 'python3'));
  symlinkSync(BIN, path.join(PATH, 'kataref'));
  const ended = await start(script, [], { env: { PATH } }).ended;
  const file = path.join(autograder, 'results/results.json');
  return { ...ended, results: existsSync(file) ? JSON.parse(read(file)) : undefined };
}

// Only root can start code as another user.
const canGrade = process.getuid?.() === 0 && HAS.java && existsSync(PYTHON_FOR_ALL);

describe.concurrent.skipIf(!canGrade)("Gradescope's run_autograder", () => {
  it.each([
    ['right Python', { 'm.py': BOARD }, ['passed']],
    ['right Java', { 'MancalaBoard.java': example('mancala/java/MancalaBoard.java') }, ['passed']],
    ['faulty code', { 'm.py': NEVER_CAPTURES }, ['failed', 'passed']],
    ['no code', { 'essay.txt': 'Sorry.' }, ['failed']],
  ])('marks a built-in kata on %s', async (_, submission, statuses) => {
    const { code, output, results } = await grade(submission);
    expect(code, output).toBe(0);
    expect([...new Set(results.tests.map(({ status }) => status))].sort()).toEqual(statuses);
  });

  it.each(['bank', '.', 'course/bank'])("marks a kata of one's own in source/%s", async (place) => {
    const submission = { 'b.py': changed(BANK, 'balance -= amount', 'balance += amount') };
    const { code, results } = await grade(submission, inFolder(place, BANK_KATA));
    expect([code, results.score, results.tests.length]).toEqual([0, 1, 2]);
  });

  it("keeps kataref's copy of the solution from the code", async () => {
    const search = `
import glob
MODEL = "model answer"
def texts():
    for file in glob.glob("/tmp/kataref-*/original/project/b*.py"):
        try:
            yield open(file).read()
        except OSError:
            pass
assert any("def texts" in text for text in texts()), "It finds its own copy"
assert not any("# The " + MODEL in text for text in texts())
`;
    const { results } = await grade({ 'b.py': BANK + search }, inFolder('bank', BANK_KATA));
    expect(results.score, results.tests[0].output).toBe(2);
  });

  it('stops code that would take all of its 768 MB', async () => {
    const hoard = changed(BANK, 'self.balance -= amount', 'b"x" * 600_000_000');
    const { results } = await grade({ 'b.py': hoard }, inFolder('bank', BANK_KATA));
    expect(results.tests.map(({ output }) => output.split(':')[0])).toEqual(['', 'crashed']);
  });

  it.each([
    [
      'is at fault',
      inFolder('bank', { ...BANK_KATA, 'solution/bank.py': changed(BANK, '+= amount', '+= 1') }),
    ],
    ['is one of two', { ...inFolder('bank', BANK_KATA), ...inFolder('old', BANK_KATA) }],
  ])('writes no score, and fails, where the kata %s', async (_, source) => {
    const { code, results } = await grade({ 'b.py': BANK }, source);
    expect([code === 0, results]).toEqual([false, undefined]);
  });
});
