// @module-tag slow
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { inProcess } from '../support/in-process';
import { BIN, folderWith, inRepo, kataref, read, start } from '../support/kataref';
import { BANK } from '../support/own-kata';
import { HAS } from '../support/tools';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(inRepo('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const blocksOf = (page, language) =>
  [...read(inRepo(page)).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
    ([, text]) => text,
  );

const anchorsOf = (page) =>
  [...read(inRepo(page)).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** Runs a script as a reader would: beside the examples, with kataref on the PATH. */
function runAsReader(script, cwd = folderWith()) {
  for (const name of ['examples', 'features'])
    cpSync(inRepo(name), path.join(cwd, name), { recursive: true });
  const bin = folderWith();
  symlinkSync(BIN, path.join(bin, 'kataref'));
  return start('bash', ['-c', script], { cwd, env: { PATH: `${bin}:${process.env.PATH}` } }).ended;
}

describe.concurrent.for(PAGES)('%s', (page) => {
  const commands = blocksOf(page, 'sh')
    .join('')
    .split(/(?<!\\)\n/)
    .filter((line) => line && !line.startsWith('npm '));
  if (commands.length > 0) {
    it.skipIf(!HAS.python || !HAS.java || !HAS.sandbox)('shows commands that work', async () => {
      const script = commands
        .map((line) => `${line}\n[ $? = ${/# exits with (\d)/.exec(line)?.[1] ?? 0} ] || exit 9`)
        .join('\n');
      const { code, output } = await runAsReader(script);
      expect(code, output).toBe(0);
    });
  }

  it('has links, npm scripts and YAML that hold', () => {
    const text = read(inRepo(page));
    const links = [...text.matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, target]) =>
      inRepo(path.dirname(page), target),
    );
    expect(links.filter((target) => !existsSync(target))).toEqual([]);
    const lost = [...text.matchAll(/\]\(([\w./-]*)#([\w-]+)\)/g)].filter(
      ([, target, anchor]) =>
        !anchorsOf(target ? path.join(path.dirname(page), target) : page).includes(anchor),
    );
    expect(lost.map(([link]) => link)).toEqual([]);
    const { scripts } = JSON.parse(read(inRepo('package.json')));
    expect(
      [...text.matchAll(/npm run (\w+)/g)].map(([, name]) => name).filter((name) => !scripts[name]),
    ).toEqual([]);
    for (const yaml of blocksOf(page, 'yaml').map((block) => parse(block)))
      expect(yaml.jobs ?? yaml.then ?? yaml.program).toBeDefined();
  });
});

it.skipIf(!HAS.c)('the scenario on the page about programs passes', async () => {
  const cwd = folderWith({ 'a.feature': blocksOf('docs/programs.md', 'gherkin')[0] });
  const { stdout } = await kataref(['run', inRepo('examples/own-katas/average'), '.'], { cwd });
  expect(stdout).toContain('1 passed');
});

it('the scenarios in the manual pass', async () => {
  const cwd = folderWith({
    'a.feature': `Feature: f\n${PAGES.flatMap((page) => (page.endsWith('programs.md') ? [] : blocksOf(page, 'gherkin'))).join('')}`,
    'scenarios.txt':
      blocksOf('docs/scenario-files.md', 'text')[0] + blocksOf('README.md', 'text')[1],
  });
  expect(await kataref(['run', '.'], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('5 passed'),
  });
});

it.skipIf(!HAS.python)("the README's failure is a real one", async () => {
  const cwd = folderWith({
    'lists.py': `def top_k(numbers, k):
    return sorted(numbers, reverse=True)[:k]


def without_repeats(numbers):
    return list(dict.fromkeys(numbers))


def place_of(number, ascending):
    for at, item in enumerate(ascending):
        if number < item:
            return at
    return len(ascending)
`,
  });
  const kata = inRepo('examples/own-katas/lists');
  const { stdout } = await kataref(['run', kata, '--impl', 'lists.py'], { cwd });
  expect(stdout).toContain(blocksOf('README.md', 'text')[0]);
});

it('the table of commands has exactly the commands and options that there are', async () => {
  const helpOf = async (...args) => (await inProcess([...args, '--help'])).stdout;
  const commands = [...(await helpOf()).split('Commands:')[1].matchAll(/^ {2}(?!help)(\w+)/gm)].map(
    ([, name]) => name,
  );
  const rows = read(inRepo('docs/commands.md'))
    .split('\n')
    .filter((line) => /^\| `[a-z]+[ `].*\|.*\|.*\|$/.test(line) && line.split(' | ').length > 2);
  const documented = (name) =>
    rows
      .find((row) => row.startsWith(`| \`${name}`))
      ?.split(' | ')
      .at(-1)
      .match(/--[\w-]+/g) ?? [];
  expect(commands).toHaveLength(13);
  for (const name of commands) {
    const options =
      (await helpOf(name)).match(/^ {2}--[\w-]+/gm)?.map((option) => option.trim()) ?? [];
    expect(documented(name).sort(), name).toEqual(options.sort());
  }
});

it.skipIf(!HAS.python)("the README's kata.yaml and the manual's bank are whole katas", async () => {
  const [bank] = blocksOf('docs/kata-reference.md', 'yaml');
  const cwd = folderWith({
    'bowling/kata.yaml': blocksOf('README.md', 'yaml')[0],
    'bowling/solution/a.py': read(inRepo('examples/own-katas/bowling/solution/bowling.py')),
    'bank/kata.yaml': bank,
    'bank/features/a.feature': blocksOf('docs/kata-reference.md', 'feature')[0],
    'bank/solution/a.py': BANK,
  });
  const impl = inRepo('examples/own-katas/submissions/bowling');
  expect((await kataref(['hunt', 'bowling', '--impl', impl], { cwd })).code).toBe(0);
  expect((await kataref(['check', 'bank', '--bundled'], { cwd })).stdout).toContain('1 of 1 known');
});

it.skipIf(!HAS.python)('the first kata of the manual runs as it is written', async () => {
  const [solution, yaml, feature] = ['python', 'yaml', 'feature'].map(
    (kind) => blocksOf('docs/adding-a-kata.md', kind)[0],
  );
  const cwd = folderWith({
    'bank/solution/bank.py': solution,
    'bank/kata.yaml': yaml,
    'bank/features/bank.feature': feature,
  });
  const { code, stdout } = await kataref(['check', 'bank', '--bundled'], { cwd });
  expect([code, stdout]).toEqual([0, expect.stringContaining('1 right')]);
});
