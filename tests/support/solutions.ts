import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { folderWith, inRepo, read, start } from './kataref';
import { HAS } from './tools';

export const example = (file: string) => read(inRepo('examples', file));

/** The text with one piece replaced, which must be there. */
export function changed(text: string, from: string, to: string) {
  if (!text.includes(from)) throw new Error(`The source has no ${from}`);
  return text.replace(from, () => to);
}

const TOOLS = { python: 'python', java: 'java', scala: 'scala', c: 'c' };

/** Whether this machine can run the language of a folder in examples/. */
export const canRun = (language: string) => HAS[TOOLS[language] ?? 'node'];

/** Every right solution that `--impl` takes as a folder, as [kata, language]. */
export const SOLUTIONS = ['tennis', 'volleyball', 'mancala', 'tictactoe'].flatMap((kata) =>
  readdirSync(inRepo('examples', kata))
    .filter((language) => language !== 'c')
    .map((language) => [kata, language]),
);

const RIGHT_BOARDS = {
  python: ['right.py', 'mancala/python/mancala.py'],
  java: ['RightBoard.java', 'mancala/java/MancalaBoard.java'],
  node: ['right.ts', 'mancala/typescript/mancala.ts'],
};

/** A misbehaving board from the zoo, with the right board that it extends. */
export function zooFiles(language: string, name: string) {
  const folder = inRepo('tests/fixtures/zoo', language);
  const file = readdirSync(folder).find((entry) => entry.startsWith(`${name}.`)) ?? name;
  const [base, source] = RIGHT_BOARDS[language];
  return {
    [base]: example(source)
      .replaceAll('MancalaBoard', 'RightBoard')
      .replace('private int[] bins', 'int[] bins'),
    // A fixture that cannot be parsed ends in .txt, to keep it from the linter.
    [file.replace(/\.txt$/, '')]: read(folder, file),
  };
}

/** Starts a Kalaha server from Python source, for the length of one test. */
export async function startServer(source: string, { onTestFinished }) {
  const { child, seen } = start('python3', ['server.py', '0'], {
    cwd: folderWith({ 'server.py': source }),
  });
  onTestFinished(() => void child.kill());
  await new Promise((resolve) => child.stdout.once('data', resolve));
  expect(seen.stdout).toMatch(/^http:/);
  return seen.stdout.trim();
}
