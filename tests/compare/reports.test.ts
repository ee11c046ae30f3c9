import { readdirSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { openPage } from '../support/browser';
import { BOARD, CAPTURE, compareIn, NEVER_CAPTURES } from '../support/class';
import { folderWith, read } from '../support/kataref';
import { HAS } from '../support/tools';

const MARKUP = '</script><img src=x onerror=alert(1)>';
const NAMES = [MARKUP, '=SUM(1)', '../../up', '\x1b[2Jclear', 'Quiet', 'quiet'];

describe.skipIf(!HAS.python)('the reports', () => {
  let result;

  beforeAll(async () => {
    const metadata = Object.fromEntries(
      NAMES.map((name, at) => [`submission_${at}`, { ':submitters': [{ ':name': name }] }]),
    );
    const folder = folderWith({
      'submission_metadata.yml': JSON.stringify(metadata),
      ...Object.fromEntries(
        NAMES.map((_, at) => [`submission_${at}/m.py`, at >= 4 ? NEVER_CAPTURES : BOARD]),
      ),
      'submission_0/scenarios.txt': `${CAPTURE} : @a private remark \x1b[31m ${MARKUP}`,
      'submission_1/a.feature':
        'Feature: f\nScenario: a private title\nWhen bins 3, 0 are played\nThen bin 6 holds 5 stones',
    });
    result = await compareIn('mancala', folder);
  });

  it('keep formulas, escape codes and ../ as text', () => {
    const { out, output, grades, matrix } = result;
    expect(Object.keys(grades)).toEqual(
      expect.arrayContaining(["'=SUM(1)", '\\u001b[2Jclear', '../../up']),
    );
    expect(matrix.find((row) => row.author === MARKUP).name).toMatch(
      /^'@a private remark \\u001b\[31m/,
    );
    expect(output + read(out, 'matrix.csv')).not.toContain('\x1b');
    expect(readdirSync(path.dirname(out))).toEqual(['out']);
    expect(
      new Set(readdirSync(path.join(out, 'feedback')).map((file) => file.toLowerCase())).size,
    ).toBe(NAMES.length);
  });

  it("give a student their own failures, and nothing of a classmate's", () => {
    const page = read(result.out, 'feedback/Quiet.html');
    expect(page).toContain('never captures');
    expect(page).not.toMatch(/private|onerror|SUM|clear|quiet/);
  });

  it.skipIf(!HAS.chromium)(
    'lead from the heat map to a replay, with markup as text',
    async (context) => {
      const page = await openPage(path.join(result.out, 'report.html'), context);
      const headings = await page.locator('.heat thead th').allTextContents();
      const row = page.locator('.heat tbody tr', { hasText: /^Quiet/ });
      await row
        .locator('td')
        .nth(headings.indexOf(MARKUP) - 1)
        .click();
      await page.getByRole('link', { name: /failed scenarios\.txt:1.*<img src=x/ }).click();

      const binOn = (board, name) =>
        page.getByRole('group', { name: board }).getByLabel(name).getAttribute('aria-label');
      expect(await page.getByRole('status').textContent()).toBe(
        'After move 2 (bin 0): the first that is wrong',
      );
      expect([await binOn('expected', 'store 6'), await binOn('actual', 'store 6')]).toEqual([
        'store 6: 5 stones, marked',
        'store 6: 1 stone, marked',
      ]);
      await page.getByRole('button', { name: 'Back' }).click();
      expect([await binOn('expected', 'store 6'), await binOn('actual', 'store 6')]).toEqual([
        'store 6: 1 stone',
        'store 6: 1 stone',
      ]);
      expect(await page.locator('img').count()).toBe(0);
    },
  );

  it.skipIf(!HAS.chromium)(
    'can be searched and used by keyboard, in the dark too',
    async (context) => {
      const page = await openPage(path.join(result.out, 'report.html'), context, {
        colorScheme: 'dark',
      });
      expect(await page.locator('.faults tr').allTextContents()).toEqual(['never captures 2']);
      expect(await page.locator('summary').allTextContents()).toEqual([
        expect.stringMatching(/^2 implementations: .* never captures/),
        '4 implementations: 100% ',
      ]);

      await page.getByRole('searchbox', { name: 'Find students' }).fill('never capt');
      await expect.poll(() => page.locator('.heat tbody tr').count()).toBe(2);
      await page.locator('.heat th').first().focus();
      for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
      expect(await page.getByRole('dialog').getAttribute('aria-label')).toBe(
        "Quiet's code against kataref's scenarios",
      );
      await page.keyboard.press('Escape');
      await expect
        .poll(() => page.evaluate(() => document.activeElement.ariaLabel))
        .toMatch(/^Quiet passes \d+ of kataref's/);
      expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
        'rgb(21, 23, 26)',
      );
    },
  );
});
