import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect } from 'vitest';
import { CHROMIUM } from './tools';

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** Opens a file in real Chromium for one test, which fails if the page throws or fetches anything. */
export async function openPage(file: string, { onTestFinished }, options = {}) {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
  const page = await (await browser.newContext(options)).newPage();
  const trouble: string[] = [];
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('dialog', (dialog) => void (trouble.push(dialog.message()), dialog.dismiss()));
  page.on(
    'request',
    (request) => /^(file|blob):/.test(request.url()) || trouble.push(request.url()),
  );
  onTestFinished(async () => {
    await browser.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(pathToFileURL(file).href);
  return page;
}
