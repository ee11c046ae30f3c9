// @module-tag slow
import { describe, expect, it } from 'vitest';
import { handleOf, openBoard } from '../support/board';
import { BIN_0, CAPTURE } from '../support/class';
import { inRepo, kataref, read } from '../support/kataref';
import { HAS } from '../support/tools';

const SHORTEST_GAME = [0, 11, 0, 8, 2, 4, 9, 8, 5];
const TEN_MOVES = [5, 12, 1, 9, 2, 5, 3, 8, 7, 5];

describe.skipIf(!HAS.chromium)('the board page keeps', () => {
  it('a game and its name through Replay, New game and a reload', async (context) => {
    const { page, click, line, textarea } = await openBoard(context);
    await textarea.fill(CAPTURE);
    await click(...SHORTEST_GAME);
    await page.getByLabel('Comment').fill('my game');
    for (const action of ['Replay line 1', 'New game']) {
      await click(action);
      await line().not.toContain('my game');
      await page.reload();
      await click('Undo');
      await line().toMatch(/^0,11,0,8,2,4,9,8,5 : NoError : .* : my game$/);
    }
    await click('Undo', 'Undo', 'Redo');
    await line().toMatch(/^0,11,0,8,2,4,9,8 : .* : my game$/);
  });

  it('moves that other house rules refuse', async (context) => {
    const { page, click, line, status } = await openBoard(context);
    await click(...TEN_MOVES);
    await page.getByText('House rules:').click();
    await page.getByRole('combobox', { name: 'stones: how many' }).selectOption('4');
    await status().toContain('move 4 is refused, so the 6 moves after it cannot be played');
    await click('Undo');
    await line().toContain(`${TEN_MOVES.join()} : NoError`);
  });

  it('the game of each tab, and the lines of both', async (context) => {
    const first = await openBoard(context);
    await first.click(3, 0, 'Add this case');
    const second = handleOf(await first.page.context().newPage());
    await second.page.goto(first.page.url());
    await second.click('New game', 0, 'Add this case');
    await first.lines().toBe(`${CAPTURE} :\n${BIN_0} :\n`);
    await first.page.reload();
    await first.line().toContain(CAPTURE);
    await first.click('Undo');
    await second.lines().toContain(BIN_0);

    await first.page.close();
    await second.page.getByText('Your other games (1)').click();
    await second.click('Go back to it');
    await second.line().toContain(CAPTURE);
  });

  it('the work of another tab through Undo, or says that it cannot', async (context) => {
    const first = await openBoard(context);
    const wrong = BIN_0.replace('NoError', 'WrongPlayer');
    await first.textarea.fill(`${wrong}\n`);
    await first.click(3, 0, 'Add this case');
    const second = handleOf(await first.page.context().newPage());
    await second.page.goto(first.page.url());
    await second.textarea.fill(`${BIN_0}\n${CAPTURE} :\n`);
    await first.lines().toContain(BIN_0);
    await first.click('Undo');
    await second.lines().toBe(`${BIN_0}\n`);

    await first.click('Redo');
    await second.lines().toContain(CAPTURE);
    await second.textarea.fill(`${BIN_0}\n${CAPTURE} : renamed\n`);
    await first.lines().toContain('renamed');
    await first.click('Undo');
    await first.page.getByRole('alert').getByText('another tab has changed').waitFor();
    await first.lines().toBe(`${BIN_0}\n${CAPTURE} : renamed\n`);
  });

  it('the third line, when two are deleted before the list has caught up', async (context) => {
    const { page, button, lines, textarea } = await openBoard(context);
    await textarea.fill(['a', 'b', 'c'].map((name) => `${BIN_0} : ${name}`).join('\n'));
    await button('Delete line 3').waitFor();
    // Promises settle between the clicks, but no timer runs, and so no review.
    await page.evaluate(async () => {
      for (const line of [1, 2, 1]) {
        document.querySelector(`[aria-label="Delete line ${line}"]`).click();
        for (let turn = 0; turn < 10; turn++) await Promise.resolve();
      }
    });
    await lines().toBe(`${BIN_0} : c`);
  });

  it('lines that are pasted over with text one character longer', async (context) => {
    const { page, click, lines, textarea } = await openBoard(context);
    await textarea.fill(CAPTURE);
    await textarea.fill('#'.repeat(CAPTURE.length + 1));
    await page.getByText('Lines that were removed (1)').waitFor();
    await click('Undo');
    await lines().toBe(CAPTURE);
  });

  it('a verdict only for as long as its line and its rules stand', async (context) => {
    const { page, click, status, textarea } = await openBoard(context);
    await textarea.fill(BIN_0.replace('NoError', 'WrongPlayer'));
    await click('Replay line 1');
    await status().toContain('The line is wrong');
    await textarea.fill(BIN_0);
    await status().not.toContain('wrong');

    await page.getByLabel('Predict before I see').check();
    await click('New game', 7);
    await page.getByRole('combobox', { name: 'What comes' }).selectOption('WrongPlayer');
    await click('Check my prediction');
    await status().toContain('Your prediction is right');
    await page.getByText('House rules:').click();
    await page.getByRole('combobox', { name: 'stones: how many' }).selectOption('4');
    await status().not.toContain('Your prediction');
  });

  it('a half-written first line in its list', async (context) => {
    const { page, textarea } = await openBoard(context);
    await textarea.fill(`3,0 :\n${CAPTURE}`);
    await expect
      .poll(() => page.locator('.lines li').allTextContents())
      .toEqual([expect.stringContaining('not a whole case'), expect.stringContaining('✓ line 2')]);
  });

  it('a prediction apart from the one before, and its numbers', async (context) => {
    const { page, button, click, status, lines } = await openBoard(context);
    await page.getByLabel('Predict before I see').check();
    await click(7);
    await page.getByRole('combobox', { name: 'What comes' }).selectOption('WrongPlayer');
    await click('Check my prediction');
    await status().toContain('✓ Your prediction is right');
    await click('New game', 0);
    await status().not.toContain('✓');
    await page.getByLabel('predicted stones in 2', { exact: true }).fill('9');
    await click(1);
    await page.getByText('What comes of playing bin 1?').waitFor();
    expect(await page.getByLabel('predicted stones in 2', { exact: true }).inputValue()).toBe('9');
    await button('Add this case').click({ force: true });
    await page.getByText('Finish your prediction first').waitFor();
    await lines().toBe('');
  });

  it('one row for a double click, which can be edited, deleted and brought back', async (context) => {
    const { page, button, click, lines, download, cwd } = await openBoard(context);
    await click(3, 0);
    await page.getByLabel('Comment').fill('one');
    await button('Add this case').dblclick();
    await page.getByText('Added: this case is line 1').waitFor();
    await click('Edit line 1');
    await page.getByLabel('Text of line 1').fill(`${CAPTURE} : two`);
    await click('Done', 'Delete line 1');
    await lines().toBe('');
    await click('Undo');
    await lines().toBe(`${CAPTURE} : two\n`);
    await download('the lines');
    expect(read(cwd, 'scenarios.txt').split('\n')[0]).toBe(`${CAPTURE} : two`);
  });

  it('unreadable lines and the house rules in what it exports', async (context) => {
    const { page, click, textarea, download, cwd } = await openBoard(context);
    await page.getByText('House rules:').click();
    await page.getByRole('combobox', { name: 'stones: how many' }).selectOption('4');
    await click(0, 'Add this case');
    await textarea.fill(`${await textarea.inputValue()}3 : NoError : 1,2`);
    await page.getByText('1 unreadable line').waitFor();
    await download('the Gherkin');
    expect(read(cwd, 'mancala.feature')).toContain('# Line 2 cannot be read: 3 : NoError : 1,2');
    for (const command of ['run', 'check'])
      expect((await kataref([command, 'mancala', 'mancala.feature'], { cwd })).stdout).toContain(
        'pass --rule stones=4\n',
      );
  });

  it('lines that are wiped, or undone and then played over', async (context) => {
    const { page, click, lines, textarea } = await openBoard(context);
    await textarea.fill(CAPTURE);
    await textarea.fill('');
    await click('Undo');
    await lines().toBe(CAPTURE);
    await click('Undo', 3);
    await lines().toBe('');
    await page.getByText('Lines that were removed (1)').click();
    await click('Put it back');
    await lines().toBe(`${CAPTURE}\n`);
  });

  it('the next row from a double click on Delete, and from the editor of a row that has gone', async (context) => {
    const { page, button, click, lines, textarea } = await openBoard(context);
    await textarea.fill(`${CAPTURE}\n${BIN_0}`);
    await button('Delete line 1').dblclick({ delay: 100 });
    await lines().toBe(BIN_0);
    await click('Edit line 1', 'Undo');
    await expect.poll(() => page.getByLabel('Text of line 1').count()).toBe(0);
  });

  it('one game, however its name is typed', async (context) => {
    const { page, click } = await openBoard(context);
    await click(3);
    await page.getByLabel('Comment').fill('game');
    await page.keyboard.press('Home');
    await page.keyboard.type('my ');
    await click('New game');
    await page.getByText('Your other games (1)').waitFor();
  });

  it('what the first release stored', async (context) => {
    const { page, click, line, lines } = await openBoard(context);
    const rules = { stones: 3, emptyCapture: false, sweep: true, opponentStore: 'wrong-player' };
    const guess = { bin: 7, outcome: 'NoError', bins: Array(14).fill('2') };
    const work = {
      givenRules: rules,
      rules,
      moves: [3, 0],
      comment: 'old',
      isPredicting: true,
      guess,
      lines: `${BIN_0}\n`,
    };
    await page.evaluate((stored) => {
      sessionStorage.clear();
      localStorage.setItem(`kataref-board:${location.pathname}`, stored);
    }, JSON.stringify(work));
    await page.reload();
    await line().toBe(`${CAPTURE} : old`);
    await lines().toBe(`${BIN_0}\n`);
    expect(await page.getByLabel('predicted stones in 13').inputValue()).toBe('2');
    await click('Undo', 'Undo');
    await line().toMatch(/^3 : .* : old$/);
  });

  it('a meter that lines can fill, and a replay that can be skipped', async (context) => {
    const { page, click, meter, textarea } = await openBoard(context);
    await textarea.fill(read(inRepo('features/mancala/scenarios.txt')));
    await meter().toMatch(/catch ([1-9]\d) of \1 known/);
    await textarea.fill(`${SHORTEST_GAME.join()} : NoError : 0,0,0,0,0,0,3,0,0,0,0,0,0,33`);
    await meter().not.toMatch(/(\d+) of \1 known/);
    await click(/^Replay line 1$/, 'Skip to the end');
    expect(await page.getByRole('button', { name: /^store 13:/ }).getAttribute('aria-label')).toBe(
      'store 13: 33 stones',
    );
  });
});
