import path from 'node:path';
import { expect } from 'vitest';
import { openPage } from './browser';
import { folderWith, kataref } from './kataref';

export function handleOf(page) {
  const button = (name) => page.getByRole('button', { name });
  const click = async (...names) => {
    for (const name of names)
      await button(typeof name === 'number' ? new RegExp(`^(bin|store) ${name}:`) : name).click();
  };
  const poll = (read) => expect.poll(read, { timeout: 30_000 });
  const textarea = page.getByRole('textbox', { name: 'Your lines' });
  return {
    page,
    button,
    click,
    textarea,
    status: () => poll(() => page.getByRole('status').textContent()),
    line: () => poll(() => page.getByLabel('This case as a line').textContent()),
    lines: () => poll(() => textarea.inputValue()),
    meter: () => poll(() => page.locator('#meter').textContent()),
  };
}

export async function openBoard(context, options = {}) {
  const cwd = folderWith();
  await kataref(['board', '--out', 'board.html'], { cwd });
  const board = handleOf(await openPage(path.join(cwd, 'board.html'), context, options));
  async function download(what: string) {
    const [file] = await Promise.all([
      board.page.waitForEvent('download'),
      board.click(`Download ${what}`),
    ]);
    await file.saveAs(path.join(cwd, file.suggestedFilename()));
  }
  return { ...board, cwd, download };
}
