import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

export const ROOT = path.resolve(__dirname, '../..');
export const BIN = path.join(ROOT, 'dist/src/cli/main.js');
export const START = '3,3,3,3,3,3,0,3,3,3,3,3,3,0';

export const inRepo = (...parts: string[]) => path.join(ROOT, ...parts);
export const read = (...parts: string[]) => readFileSync(path.join(...parts), 'utf8');

const scratch = mkdtempSync(path.join(tmpdir(), 'kataref-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that holds these files. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(path.join(scratch, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

export function start(command: string, args: string[], { cwd = ROOT, env, input }: Options = {}) {
  const quiet = { GITHUB_ACTIONS: '', NO_COLOR: '1' };
  const child = spawn(command, args, { cwd, env: { ...process.env, ...quiet, ...env } });
  const seen = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (seen.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (seen.stderr += text));
  child.stdin.on('error', () => undefined).end(input);
  const ended = new Promise<{
    code: number | null;
    stdout: string;
    stderr: string;
    output: string;
  }>((resolve) =>
    child.on('close', (code) => resolve({ code, ...seen, output: seen.stdout + seen.stderr })),
  );
  return { child, seen, ended };
}

export const startKataref = (args: string[], options?: Options) =>
  start(process.execPath, [BIN, ...args], options);

export const kataref = (args: string[], options?: Options) => startKataref(args, options).ended;

/** Runs a command with --json, and adds the file's fields to what it returns. */
export async function katarefJson(args: string[], options?: Options) {
  const file = path.join(folderWith(), 'out.json');
  const ended = await kataref([...args, '--json', file], options);
  const json = existsSync(file) ? JSON.parse(read(file)) : {};
  return { ...ended, ...json, verdicts: json.scenarios?.map((scenario) => scenario.verdict) };
}

/** Runs one scenario with these steps, which begin at line 3. */
export function runSteps(kata: string, steps: string, ...args: string[]) {
  const cwd = folderWith({ 'a.feature': `Feature: f\nScenario: s\n${steps}\n` });
  return katarefJson(['run', kata, 'a.feature', ...args], { cwd });
}

/** A module of the built package, loaded as Cucumber loads the steps, and with the hosts' files beside it. */
export const fromBuild = (module: string) => createRequire(BIN)(`../${module}.js`);
