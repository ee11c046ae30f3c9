import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { folderWith, inRepo, ROOT, start } from '../support/kataref';
import { canRun, SOLUTIONS } from '../support/solutions';

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** A new repository of the files as they are now, committed or not. */
function copyOfRepository() {
  const copy = folderWith();
  const files = run(
    ROOT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ).split('\0');
  for (const file of files.filter((name) => name && existsSync(inRepo(name))))
    cpSync(inRepo(file), path.join(copy, file));
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '.');
  run(
    copy,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'copy',
  );
  return copy;
}

describe('the installed package', () => {
  const project = folderWith({ 'package.json': '{}' });
  const installed = (args) =>
    start(path.join(project, 'node_modules/.bin/kataref'), args, { cwd: project }).ended;

  beforeAll(async () => {
    // npm builds and packs a git dependency, so this tries the prepare script and the tarball too.
    const url = `git+file://${copyOfRepository()}`;
    const { code, output } = await start(
      'npm',
      ['install', '--prefer-offline', '--allow-git=all', url],
      {
        cwd: project,
      },
    ).ended;
    expect(code, output).toBe(0);
  });

  it('runs the five suites', async () => {
    expect(await installed(['run'])).toMatchObject({ code: 0, stderr: '' });
    expect(readdirSync(project).sort()).toEqual([
      'node_modules',
      'package-lock.json',
      'package.json',
    ]);
  });

  it.for(SOLUTIONS)('passes the %s example in %s', async ([kata, language], { skip }) => {
    skip(!canRun(language));
    const { code, output } = await installed([
      'run',
      kata,
      '--impl',
      `node_modules/kataref/examples/${kata}/${language}`,
    ]);
    expect(code, output).toBe(0);
  });
});
