// @module-tag slow
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { folderWith, inRepo, ROOT, start } from '../support/kataref';
import { canRun, SOLUTIONS } from '../support/solutions';
import { HAS } from '../support/tools';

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

/** npm builds and packs a git dependency, so that one tries the prepare script too. */
const SOURCES = {
  'a git URL': () => `git+file://${copyOfRepository()}`,
  'a tarball': () => {
    const folder = copyOfRepository();
    cpSync(inRepo('dist'), path.join(folder, 'dist'), { recursive: true });
    run(folder, 'npm', 'pkg', 'delete', 'scripts.prepare');
    return path.join(folder, run(folder, 'npm', 'pack', '--silent').trim());
  },
};

describe.for(Object.keys(SOURCES))('the package, installed from %s', (source) => {
  const project = folderWith({ 'package.json': '{}' });
  const installed = (args) =>
    start(path.join(project, 'node_modules/.bin/kataref'), args, { cwd: project }).ended;

  beforeAll(async () => {
    const args = ['install', '--prefer-offline', '--allow-git=all', SOURCES[source]()];
    const { code, output } = await start('npm', args, { cwd: project }).ended;
    expect(code, output).toBe(0);
  });

  it.skipIf(!HAS.python || !HAS.java || !HAS.c).for(['bowling', 'lists', 'average'])(
    "runs %s, a kata of one's own",
    async (kata) => {
      const katas = 'node_modules/kataref/examples/own-katas';
      const args = ['run', `${katas}/${kata}`, '--impl', `${katas}/submissions/${kata}`];
      const { code, output } = await installed(args);
      expect(code, output).toBe(0);
    },
  );

  it('runs the five suites', async () => {
    expect(await installed(['run'])).toMatchObject({ code: 0, stderr: '' });
    expect(readdirSync(project).sort()).toEqual([
      'node_modules',
      'package-lock.json',
      'package.json',
    ]);
  });

  it.for(source === 'a git URL' ? SOLUTIONS : [])(
    'passes the %s example in %s',
    async ([kata, language], { skip }) => {
      skip(!canRun(language));
      const { code, output } = await installed([
        'run',
        kata,
        '--impl',
        `node_modules/kataref/examples/${kata}/${language}`,
      ]);
      expect(code, output).toBe(0);
    },
  );
});
