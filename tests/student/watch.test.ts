import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { BIN_0, BOARD, CAPTURE, NEVER_CAPTURES } from '../support/class';
import { folderWith, startKataref } from '../support/kataref';
import { HAS } from '../support/tools';

/** Starts a watch, and gives a function that makes a change and returns the next run's output. */
async function watching(args, cwd, { onTestFinished }) {
  const { child, seen } = startKataref([...args, '--watch'], { cwd });
  onTestFinished(() => void child.kill());
  async function after(change) {
    seen.stdout = seen.stderr = '';
    change();
    await vi.waitFor(() => expect(seen.stdout).toContain('Waiting for a save'), 60_000);
    return seen.stdout + seen.stderr;
  }
  await after(() => undefined);
  return after;
}

it.skipIf(!HAS.python)(
  'run --watch survives broken code, and shows what changed',
  async (context) => {
    const cwd = folderWith({
      'mancala.py': NEVER_CAPTURES,
      'scenarios.txt': `${CAPTURE} : capture\n`,
    });
    const after = await watching(['run', 'mancala', '.', '--impl', 'mancala.py'], cwd, context);
    // Many editors save by renaming a new file over the old.
    const save = (text) => () => {
      writeFileSync(path.join(cwd, '.swap'), text);
      renameSync(path.join(cwd, '.swap'), path.join(cwd, 'mancala.py'));
    };
    expect(await after(save('class MancalaBoard('))).toMatch(
      /Saved: mancala\.py.*SyntaxError.*failed → not-run: scenarios\.txt:1 {2}capture/s,
    );
    expect(await after(save(BOARD))).toContain('not-run → passed');
    expect(await after(() => rmSync(path.join(cwd, 'scenarios.txt')))).toContain('nothing to run');
    expect(
      await after(() => writeFileSync(path.join(cwd, 'scenarios.txt'), `\n${CAPTURE} : capture`)),
    ).toContain('Nothing has changed');
  },
);

it('check --watch shows what a new line catches', async (context) => {
  const cwd = folderWith({ 'cases.txt': `${BIN_0} : first\n` });
  const after = await watching(['check', 'mancala', 'cases.txt'], cwd, context);
  const output = await after(() =>
    appendFileSync(path.join(cwd, 'cases.txt'), `${CAPTURE} : second\n`),
  );
  expect(output).toContain('new → passed: cases.txt:2  second');
  expect(output).toContain('missed → caught: never captures');
});
