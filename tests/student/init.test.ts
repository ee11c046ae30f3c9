import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { folderWith, inRepo, kataref, katarefJson, read, start } from '../support/kataref';
import { canRun, changed, example, startServer } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const PAIRS = ['tennis', 'volleyball', 'mancala', 'tictactoe'].flatMap((kata) =>
  ['python', 'java', 'typescript'].map((language) => [kata, language]),
);

describe.concurrent('init', () => {
  it.for(PAIRS)(
    '%s in %s is red, and green once a right solution is dropped in',
    SLOW,
    async ([kata, language], { skip }) => {
      skip(!canRun(language));
      const cwd = folderWith();
      expect((await kataref(['init', kata, '.', '--lang', language], { cwd })).code).toBe(0);
      const run = () => katarefJson(['run', kata, '.', '--impl', '.'], { cwd });
      const red = await run();
      expect([red.code, new Set(red.verdicts.filter((verdict) => verdict !== 'passed'))]).toEqual([
        1,
        new Set(['failed']),
      ]);
      cpSync(inRepo('examples', kata, language), cwd, { recursive: true });
      expect((await run()).code).toBe(0);
    },
  );

  it.skipIf(!HAS.python)(
    'kalaha is red against a wrong server, and green against a right one',
    SLOW,
    async (context) => {
      const cwd = folderWith();
      expect((await kataref(['init', 'kalaha', '.'], { cwd })).stdout).toContain(
        '--impl http://localhost:8080',
      );
      const source = example('kalaha/python/server.py');
      const codeAgainst = async (text) =>
        (await kataref(['run', 'kalaha', '.', '--impl', await startServer(text, context)], { cwd }))
          .code;
      expect([
        await codeAgainst(changed(source, '[6] * 6', '[4] * 6')),
        await codeAgainst(source),
      ]).toEqual([1, 0]);
    },
  );

  it('overwrites nothing', async () => {
    const cwd = folderWith({ 'mancala.py': 'mine', '.vscode/settings.json': '{}' });
    const { stdout } = await kataref(['init', 'mancala', '.', '--lang', 'python'], { cwd });
    expect(stdout).toContain('there already: mancala.py, .vscode/settings.json');
    expect([read(cwd, 'mancala.py'), read(cwd, '.vscode/settings.json')]).toEqual(['mine', '{}']);
    expect(read(cwd, '.vscode/steps/mancala.steps.ts')).toContain('"{player} plays bin {number}"');
  });

  it('writes a workflow that installs from a named source, and never by package name', async () => {
    const cwd = folderWith();
    const init = (source) =>
      kataref(['init', 'tennis', '.', '--lang', 'java', '--source', source], { cwd });
    for (const source of [
      'kataref',
      'kataref@1',
      'vendor/kataref.tgz',
      'https://example.com/${{ secrets.X }}',
    ])
      expect((await init(source)).code).toBe(2);
    await init('git+https://example.com/kataref.git#v1');
    const install = parse(read(cwd, '.github/workflows/kataref.yml')).jobs.scenarios.steps.find(
      (step) => step.env,
    );
    expect(install.env).toEqual({ KATAREF_SOURCE: 'git+https://example.com/kataref.git#v1' });

    writeFileSync(path.join(cwd, 'install.sh'), `npm() { echo "npm $*"; }\n${install.run}`);
    const env = { RUNNER_TEMP: 'temp', GITHUB_PATH: 'path' };
    const outputFor = async (KATAREF_SOURCE) =>
      (await start('bash', ['install.sh'], { cwd, env: { ...env, KATAREF_SOURCE } }).ended).stdout;
    expect(await outputFor(install.env.KATAREF_SOURCE)).toBe(
      'npm install --allow-git=all --allow-remote=all --prefix temp/kataref git+https://example.com/kataref.git#v1\n',
    );
    for (const source of ['', 'kataref', 'vendor/kataref.tgz'])
      expect(await outputFor(source)).toMatch(/^::error::[^\n]*\n$/);
  });

  it('suggests a language', async () => {
    expect(
      (await kataref(['init', 'tennis', '.', '--lang', 'pyton'], { cwd: folderWith() })).stderr,
    ).toContain('Did you mean python?');
  });
});
