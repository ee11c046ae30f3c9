// @module-tag slow
import { appendFileSync, existsSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { openPage } from '../support/browser';
import { read } from '../support/kataref';
import { kataWith } from '../support/own-kata';
import { changed } from '../support/solutions';
import { HAS } from '../support/tools';

const FEE =
  'def fee(days):\n    if days <= 3:\n        return 0\n    return min(20, 2 * (days - 3))\n';
const FEATURE = `Feature: Library
  @weight:6
  Rule: Fees
    Scenario: a week late
      Then 7 days cost 8
    @hidden
    Scenario: a secret month
      Then 30 days cost 20
  @weight:4
  Rule: Grace
    Scenario: a day late
      Then 1 days cost 0
`;
const RIGHT = Array.from({ length: 44 }, (_, at) => `right${at}`);
const CLASS = {
  'class/uncapped/fee.py': changed(FEE, 'min(20, 2 * (days - 3))', '2 * (days - 3)'),
  'class/lucky1/fee.py': changed(FEE, 'days <= 3', 'days <= 4'),
  'class/lucky2/fee.py': changed(FEE, 'days <= 3', 'days < 5'),
  'class/broken/fee.py': 'def fee(',
  'class/absent/essay.pdf': '%PDF',
};

function term(others = {}) {
  const kata = kataWith(
    'then:\n  "{days} days cost {expected}": fee(days)\nhunt:\n  days: 0..40\n',
    [],
    {
      'k/features/a.feature': FEATURE,
      'k/solution/fee.py': FEE,
      ...CLASS,
      ...others,
    },
  );
  const inOut = (file) => path.join(kata.cwd, 'out', file);
  const csv = (file) => parse(read(inOut(file)), { columns: true, bom: true });
  const compare = (...args) =>
    kata.command('compare', 'k', 'class', '--out', 'out', '--trust', ...args);
  return { ...kata, inOut, csv, compare };
}

describe.runIf(HAS.python)('a class that hands in only code', () => {
  const { inOut, csv, compare } = term(
    Object.fromEntries(RIGHT.map((name) => [`class/${name}/fee.py`, FEE])),
  );
  let stdout;
  beforeAll(async () => void ({ stdout } = await compare()));

  it('is listed from the lowest mark up, with nothing about scenarios of its own', () => {
    const rows = stdout.split('\n\n')[1].split('\n').slice(1, 4);
    expect(rows.map((row) => row.split(/ {2,}/).slice(0, 2))).toEqual([
      ['absent', 'no mark'],
      ['broken', '0%'],
      ['uncapped', '70%'],
    ]);
    const pages = ['lucky1', 'absent'].map((name) => read(inOut(`feedback/${name}.html`)));
    for (const text of [stdout, read(inOut('grades.csv')).replace(/.*/, ''), ...pages])
      expect(text).not.toMatch(/No scenarios|known mistakes|Your scenarios|catches/);
    expect(new Set(csv('matrix.csv').map(({ author }) => author))).toEqual(new Set(['the kata']));
  });

  describe.runIf(HAS.chromium)('has a report', () => {
    it('whose chart agrees with grades.csv, and with its lists during a search', async (context) => {
      const page = await openPage(inOut('report.html'), context);
      const named = csv('grades.csv').flatMap(({ mistakes }) => mistakes || []);
      const bars = await page.locator('.faults tr').allTextContents();
      expect(bars.toSorted()).toEqual(
        [...new Set(named)]
          .map((name) => `${name} ${named.filter((one) => one === name).length}`)
          .sort(),
      );
      expect(bars[0]).toBe('fee goes wrong when days is 4 2');

      await page.getByRole('searchbox').fill('lucky1');
      await expect.poll(() => page.locator('.faults td').allTextContents()).toEqual([' 1']);
      await page.locator('.faults a').click();
      await expect.poll(() => page.locator('dialog li a').allTextContents()).toEqual(['lucky1']);
      await page.keyboard.press('Escape');
      await page.getByRole('searchbox').fill('0%');
      await expect
        .poll(() => page.locator('.heat tbody span').allTextContents())
        .toEqual(['broken']);
    });

    it('that opens with who needs a person, and goes on to marks, Rules and the hardest scenarios', async (context) => {
      const page = await openPage(inOut('report.html'), context);
      expect(await page.locator('.notice li a').allTextContents()).toEqual(['absent', 'broken']);
      expect((await page.locator('h2').allTextContents()).slice(0, 3)).toEqual([
        'The spread of marks',
        'Students against Rules',
        'The hardest scenarios',
      ]);
      expect(
        await page.locator('.spread a').evaluateAll((all) => all.map((one) => one.ariaLabel)),
      ).toEqual(['0 to 9%: 1 student', '70 to 79%: 1 student', '100%: 46 students']);
      expect(await page.locator('.hardest tr').first().textContent()).toBe(
        'a secret monthhidden 2',
      );
      expect(await page.locator('main').innerText()).not.toMatch(/Suites|Scenarios by|kataref/);
    });

    it("that shows a student's lost marks, with the hidden share apart", async (context) => {
      const page = await openPage(inOut('report.html'), context, {
        viewport: { width: 360, height: 500 },
      });
      await page.locator('.ranking').getByRole('link', { name: 'uncapped' }).click();
      const cellsOf = (row) =>
        page.locator('dialog tr', { hasText: row }).locator('td').allTextContents();
      await expect.poll(() => cellsOf('Fees')).toEqual(['Fees', '3 of 6', '3 of 3', '0 of 3']);
      expect(await cellsOf('secret')).toEqual([expect.stringContaining('monthhidden'), '0 of 3']);
      expect(read(inOut('feedback/uncapped.html'))).toMatch(/Fees<\/td><td[^>]*>3 of 3/);
      expect(read(inOut('feedback/uncapped.html'))).not.toContain('secret');

      const scrolled = await page
        .locator('dialog')
        .evaluate((dialog) => (dialog.scrollTo(0, 9_999), dialog.scrollTop));
      const { y } = await page.getByRole('button', { name: 'Close' }).boundingBox();
      expect([scrolled > 100, y > 0]).toEqual([true, true]);
    });

    it("that keeps the map's columns and its scroll through a reload", async (context) => {
      const page = await openPage(inOut('report.html'), context);
      await page.getByRole('link', { name: 'by marked scenario' }).click();
      await page.getByText('Students against scenarios').waitFor();
      await page
        .locator('.map')
        .evaluate((map) => new Promise((done) => ((map.onscrollend = done), map.scrollTo(0, 300))));
      await page.reload();
      expect(await page.locator('.heat thead span').allTextContents()).toEqual([
        'a week late',
        '(hidden) a secret month',
        'a day late',
      ]);
      expect(await page.locator('.map').evaluate((map) => map.scrollTop)).toBe(300);
    });
  });
});

describe.runIf(HAS.python)('found.feature', () => {
  it('catches whom it says, changes marks only when it is named, and then stays as it is', async () => {
    const { inOut, csv, compare } = term();
    await compare();
    const found = read(inOut('found.feature'));
    expect(found.match(/# Catches.*|Then.*/g)).toEqual([
      '# Catches 2 students (2 with full marks so far).',
      'Then 4 days cost 2',
      '# Catches 1 student (0 with full marks so far).',
      'Then 14 days cost 20',
    ]);
    expect((await compare()).stdout).toContain('No mark has changed');

    appendFileSync(inOut('found.feature'), '# Read and approved.\n');
    const { stdout } = await compare('--scenarios', 'out/found.feature');
    // Of 12 marks now, each loses 1 more than before.
    expect(csv('changes.csv').map(Object.values)).toEqual([
      ['lucky1', '100%', '91.6%', '-8.4'],
      ['lucky2', '100%', '91.6%', '-8.4'],
      ['uncapped', '70%', '66.6%', '-3.4'],
    ]);
    expect(stdout).toContain('lucky1: was 100%, is now 91.6% (down 8.4)');
    expect(read(inOut('found.feature'))).toBe(`${found}# Read and approved.\n`);
    expect(await compare()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('found.feature'),
    });
  });

  it("counts a student who was examined before a classmate's example was known", async () => {
    // Its own shortest failure is 0 days, which nobody else fails. It fails the others' examples too.
    const { inOut, compare } = term({ 'class/always/fee.py': 'def fee(days):\n    return 99\n' });
    await compare('--jobs', '1');
    const found = read(inOut('found.feature')).matchAll(/# Catches (\d+)[^]*?Then (\d+) days/g);
    expect(Object.fromEntries([...found].map(([, students, days]) => [days, +students]))).toEqual({
      0: 1,
      4: 3,
      14: 2,
    });
  });

  it('keeps the example of a finding that may stand for two faults', async () => {
    const { inOut, compare } = term({
      // No one change mends it. It fails the classmates' 4 days too, but only it fails 3 days.
      'class/twofold/fee.py': changed(
        FEE,
        '    if days',
        '    if days == 3:\n        return 55\n    if days == 4:\n        return 77\n    if days',
      ),
    });
    await compare();
    expect(read(inOut('found.feature'))).toContain('Then 3 days cost 0');
  });

  it('is not read from a report that lies in a folder of scenarios', async () => {
    const { command, cwd } = term({
      'extra/a.feature': 'Feature: f\nScenario: s\nThen 0 days cost 0',
    });
    const compare = () =>
      command('compare', 'k', 'class', '--scenarios', 'extra', '--out', 'extra/out', '--trust');
    await compare();
    expect(existsSync(path.join(cwd, 'extra/out/found.feature'))).toBe(true);
    expect((await compare()).stdout).toContain('No mark has changed');
  });
});

it.runIf(HAS.python)(
  "a copy of the kata's scenario is not the student's, unlike one that is only alike, or is like a hidden one",
  async () => {
    const { csv, compare } = term({
      'class/lucky1/mine.feature': 'Feature: f\nScenario: a week late\nThen 7 days cost 8',
      'class/lucky2/mine.feature': 'Feature: f\nScenario: seven\nThen 7 days cost 8',
      'class/uncapped/mine.feature': 'Feature: f\nScenario: a secret month\nThen 30 days cost 20',
    });
    await compare('--no-hunt');
    const written = Object.fromEntries(csv('grades.csv').map((row) => [row.name, row.scenarios]));
    expect(written).toMatchObject({ lucky1: '0', lucky2: '1', uncapped: '1' });
  },
);

it.runIf(HAS.python)("run's page labels a hidden scenario", async () => {
  const { command, cwd } = term();
  await command('run', 'k', '--impl', 'class/uncapped', '--html', 'run.html');
  expect(read(cwd, 'run.html').match(/[\w ]+(?=<span class="label">hidden)/g)).toContain(
    '7  a secret month',
  );
});
