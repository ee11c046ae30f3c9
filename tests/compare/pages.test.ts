import path from 'node:path';
import { extractText } from 'unpdf';
import { beforeAll, describe, expect, it } from 'vitest';
import { openPage } from '../support/browser';
import { BOARD, compareIn, NEVER_CAPTURES } from '../support/class';
import { folderWith, kataref } from '../support/kataref';
import { changed, example } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const TENNIS = example('tennis/python/tennis.py');
const NO_ADVANTAGE = changed(TENNIS, 'f"advantage {leader.name}"', 'f"advantage: {leader.name}"');
const NAMES = Array.from({ length: 60 }, (_, at) => `pupil${String(at).padStart(2, '0')}`);
const isFaulty = (at) => at % 12 === 11;

const FEATURE = `Feature: f
Scenario: Sarah leads
Given a new game between Victor and Sarah
And the score is deuce
When Sarah wins a point
Then the score is advantage Sarah`;
const DISPUTED = '\nScenario: all\nWhen player 1 scores\nThen the score is deuce';

const width = (page) => page.evaluate(() => document.documentElement.scrollWidth);
const dialogOf = (page) => expect.poll(() => page.locator('dialog[open] h2').allTextContents());

describe.skipIf(!HAS.python || !HAS.chromium)('the report on a class of 60', SLOW, () => {
  let report;

  beforeAll(async () => {
    const files = NAMES.flatMap((name, at) => [
      [`${name}/t.py`, isFaulty(at) ? NO_ADVANTAGE : TENNIS],
      [`${name}/t.feature`, FEATURE + (at === 0 ? DISPUTED : '')],
    ]);
    report = path.join(
      (await compareIn('tennis', folderWith(Object.fromEntries(files)))).out,
      'report.html',
    );
  }, 300_000);

  it('prints every student, in the map and in the standings', async (context) => {
    const page = await openPage(report, context);
    const { text } = await extractText(new Uint8Array(await page.pdf()), { mergePages: true });
    const [map, standings] = text
      .split('Suites, by the faults')[0]
      .split('Standings, lowest first');
    expect(NAMES.filter((name) => !standings.includes(name))).toEqual([]);
    // As a column, as a row, and in a group of identical behaviour.
    expect(NAMES.filter((name) => map.split(name).length <= 3)).toEqual([]);
    await page.emulateMedia({ media: 'print' });
    expect(
      await page
        .locator('.bar')
        .first()
        .evaluate((bar) => getComputedStyle(bar).printColorAdjust),
    ).toBe('exact');
  });

  it('opens on those who need help, and keeps its place through a reload and Back', async (context) => {
    const page = await openPage(report, context);
    expect(await page.locator('.heat tbody th span').first().textContent()).toBe('pupil11');
    await page.getByRole('searchbox', { name: 'Find students' }).fill('pupil23');
    await page.locator('.heat tbody tr', { hasText: 'pupil23' }).locator('td').nth(1).click();
    await page.getByRole('link', { name: /Sarah leads ▶/ }).click();
    await page.getByText('≠ score: advantage Sarah').waitFor();
    await page.getByRole('button', { name: 'Back' }).click();
    await page.reload();
    expect(await page.getByRole('status').textContent()).toContain('After move 6');
    expect(await page.locator('.heat tbody tr').count()).toBe(1);

    await page.goBack();
    await expect.poll(() => page.locator('.replay').count()).toBe(0);
    await page.goBack();
    await dialogOf(page).toEqual([]);
    expect(await page.getByRole('searchbox', { name: 'Find students' }).inputValue()).toBe(
      'pupil23',
    );
  });

  it('leads from an unnamed fault to its students, their replay and their feedback', async (context) => {
    const page = await openPage(report, context);
    await page.locator('.faults').getByRole('link', { name: 'Advantages go wrong' }).click();
    await dialogOf(page).toEqual(['Advantages go wrong']);
    expect(await page.locator('dialog li a').allTextContents()).toEqual(
      NAMES.filter((_, at) => isFaulty(at)),
    );
    await page.locator('dialog').getByRole('link', { name: 'pupil35' }).click();
    await page.getByText('the first that is wrong').waitFor();
    const told = () => page.locator('h3.bad, .listing').allTextContents();
    const inReport = await told();
    await page.getByRole('link', { name: 'Their feedback page' }).click();
    await page.getByText('feedback for pupil35').waitFor();
    expect(await told()).toEqual(inReport);
  });

  it('prints an open view whole, and alone', async (context) => {
    const page = await openPage(report, context);
    await page.locator('.ranking').getByRole('link', { name: 'pupil11' }).first().click();
    await dialogOf(page).toEqual(["pupil11's code"]);
    const { text } = await extractText(new Uint8Array(await page.pdf()), { mergePages: true });
    expect([text.includes('Then the score is advantage'), text.includes('Standings')]).toEqual([
      true,
      false,
    ]);
  });

  it('fits the whole map into 1280 px', async (context) => {
    const page = await openPage(report, context, { viewport: { width: 1280, height: 800 } });
    for (const [authors, columns] of [
      ['pupil', 60],
      ['pupil1', 10],
      ['1', 15],
    ]) {
      await page.getByRole('searchbox', { name: 'Scenarios by' }).fill(authors);
      await expect.poll(() => page.locator('.heat thead span').count()).toBe(columns);
      expect(await page.locator('.map').evaluate((map) => map.scrollWidth - map.clientWidth)).toBe(
        0,
      );
    }
  });

  it('says when a search finds nobody', async (context) => {
    const page = await openPage(report, context);
    await page.getByRole('searchbox', { name: 'Find students' }).fill('nobody at all');
    expect(await page.getByRole('status').textContent()).toContain(
      "No student's name, fault or note",
    );
  });

  it('opens the cell that a finger taps, wherever in it', async (context) => {
    const page = await openPage(report, context, PHONE);
    expect(await width(page)).toBe(360);
    const authors = await page.locator('.heat thead span').allTextContents();
    for (const [column, x, y] of [
      [1, 4, 4],
      [2, 39, 39],
    ]) {
      await page
        .locator('.heat tbody tr')
        .nth(1)
        .locator('td')
        .nth(column)
        .tap({ position: { x, y } });
      await dialogOf(page).toEqual([`pupil23's code against ${authors[column]}'s scenarios`]);
      await page.getByRole('button', { name: 'Close' }).tap();
    }
  });
});

describe.skipIf(!HAS.python || !HAS.chromium)('for Mancala', () => {
  let out;

  beforeAll(async () => {
    const lone = changed(BOARD, ' and bins[opposite] > 0', '');
    const files = {
      'ana/m.py': NEVER_CAPTURES,
      'ben/m.py': lone,
      'cy/m.py': lone,
      'cy/scenarios.txt': '5,7,2 : NoError : 3,3,0,4,4,0,2,0,5,4,4,4,3,0',
      'dee/m.py': changed(BOARD, 'stones -= 1', 'stones -= stones < 13'),
    };
    ({ out } = await compareIn('mancala', folderWith(files), '--timeout', '0.3'));
  }, 300_000);

  it('a dispute leads to those who side with it, and a verdict can be searched for', async (context) => {
    const page = await openPage(path.join(out, 'report.html'), context);
    await page.getByRole('link', { name: /agree with cy's invalid/ }).click();
    await expect
      .poll(() => page.locator('dialog li a').allTextContents())
      .toEqual(expect.arrayContaining(['ben', 'cy']));
    await page.keyboard.press('Escape');
    await page.getByRole('searchbox', { name: 'Find students' }).fill('timed-out');
    await expect.poll(() => page.locator('.heat tbody th span').allTextContents()).toEqual(['dee']);
  });

  it('the feedback draws its boards within a phone', async (context) => {
    const page = await openPage(path.join(out, 'feedback/ana.html'), context, PHONE);
    const actual = page.getByRole('group', { name: 'actual' });
    const { x, width: drawn } = await actual.boundingBox();
    expect([x >= 0, x + drawn <= 360, await width(page)]).toEqual([true, true, 360]);
    expect(await actual.getByLabel('store 6').getAttribute('aria-label')).toBe(
      'store 6: 1 stone, marked',
    );
  });

  it("the feedback's bins are of one width whatever they hold, and tall enough for their stones", async (context) => {
    const page = await openPage(path.join(out, 'feedback/ana.html'), context, PHONE);
    const bins = await page.getByRole('group', { name: 'actual' }).getByRole('img').all();
    const boxes = await Promise.all(bins.map((bin) => bin.boundingBox()));
    const widths = boxes.map((box) => box.width);
    expect(boxes).toHaveLength(14);
    expect(Math.max(...widths) - Math.min(...widths)).toBeLessThan(1);
    expect(Math.min(...boxes.map((box) => box.height))).toBeGreaterThanOrEqual(4.25 * 16);
  });

  it("run's page is short, names the code, and leads to each cause and scenario", async (context) => {
    const cwd = folderWith({
      'mine.py': changed(NEVER_CAPTURES, 'if bins[index] == 0', 'if False'),
    });
    await kataref(['run', 'mancala', '--impl', 'mine.py', '--html', 'run.html'], { cwd });
    const page = await openPage(path.join(cwd, 'run.html'), context);
    expect(await page.title()).toBe('mancala: mine.py');
    expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThan(2_500);
    expect(await page.locator('nav li a').count()).toBe(2);
    await page.getByLabel('Filter').fill('the shortest game');
    expect(await page.locator('.verdict li:visible').allTextContents()).toEqual(
      expect.arrayContaining([expect.stringContaining('The shortest game')]),
    );
    expect(await page.locator('.verdict li:visible').count()).toBeLessThan(5);
  });
});
