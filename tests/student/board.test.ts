import { describe, expect, it } from 'vitest';
import { openBoard } from '../support/board';
import { katarefJson, read, START } from '../support/kataref';
import { HAS } from '../support/tools';

describe.skipIf(!HAS.chromium)('the board page', () => {
  it('makes scenarios that kataref passes, and its meter agrees with check', async (context) => {
    const { cwd, page, click, status, meter, download } = await openBoard(context);
    await click(3, 1, 'Undo', 0);
    await page.getByLabel('Comment').fill('a <b>capture</b>');
    await click('Add this case', 6);
    await status().toContain('Refused: WrongPlayer');
    await click('Add this case', 'New game', 'Play 14', 'Add this case');
    await page.getByText('✓ line 3').waitFor();

    for (const what of ['the lines', 'the Gherkin']) await download(what);
    expect(read(cwd, 'scenarios.txt')).toContain(
      '3,0 : NoError : 0,4,4,0,4,4,5,3,3,0,3,3,3,0 : a <b>capture</b>\n',
    );
    const { code, verdicts } = await katarefJson(['run', 'mancala', '.'], { cwd });
    expect([code, verdicts.length]).toEqual([0, 6]);
    const { mistakes } = await katarefJson(['check', 'mancala', 'scenarios.txt'], { cwd });
    await meter().toContain(`${mistakes.filter((mistake) => mistake.caught).length} of `);
  });

  it('takes a prediction by keyboard at phone width, and a reload loses nothing', async (context) => {
    const { page, button, click, status, line } = await openBoard(context, {
      viewport: { width: 360, height: 740 },
    });
    await click('Add this case');
    await page.getByLabel('Predict before I see').check();
    await button(/^bin 0:/).press('Enter');
    // From the outcome, Tab goes through bins 0, 1, 2 and 3. The last is predicted wrongly.
    for (const key of ['Tab', '0', 'Tab', '4', 'Tab', '4', 'Tab', '9'])
      await page.keyboard.press(key);
    await page.reload();
    await line().toBe(`: NoError : ${START} :`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      360,
    );

    await button('Check my prediction').press('Enter');
    await status().toContain('✗ Your prediction is wrong: it has 9 in bin 3.');
    await line().toBe('0 : NoError : 0,4,4,4,3,3,0,3,3,3,3,3,3,0 :');
    expect(await page.getByRole('textbox', { name: 'Your lines' }).inputValue()).toBe(
      `: NoError : ${START} :\n`,
    );
  });

  it('replays a pasted line, under the house rules that are picked', async (context) => {
    const { page, click, status } = await openBoard(context);
    await page
      .getByRole('textbox', { name: 'Your lines' })
      .fill('[2], NoError, [4,4,0,5,5,5,1,4,4,4,4,4,4,0]\n3 : Oops : ' + START);
    await page.getByText('Unknown outcome "Oops"').waitFor();
    await click('Replay line 1');
    await status().toContain('✗ The line is wrong');
    await page.getByText('House rules:').click();
    await page.getByRole('combobox', { name: 'stones: how many' }).selectOption('4');
    await status().toContain('✓ The line is right. Player 1 to move');
  });
});
