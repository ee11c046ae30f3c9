import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../src/support/scratch';

export const ROOT = path.resolve(__dirname, '..');
export const SCRATCH = scratchFolder().path;

export interface Measure {
  readonly seconds: number;
  readonly megabytes: number;
}

export function write(file: string, text: string): string {
  const location = path.join(SCRATCH, file);
  mkdirSync(path.dirname(location), { recursive: true });
  writeFileSync(location, text);
  return location;
}

export function secondsOf(work: () => void): number {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

export function execute(command: string, args: string[], exitCode = 0, env = process.env): void {
  const { status, stderr } = spawnSync(command, args, {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== exitCode) throw new Error(`${args.join(' ')} exited with ${status}\n${stderr}`);
}

/** The median wall time of some runs of the command, and that run's peak memory. */
export function kataref(args: string[], exitCode = 0, runs = 3, env = process.env): Measure {
  const peak = path.join(SCRATCH, 'peak');
  const recorder = write(
    'peak.js',
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, '' + process.resourceUsage().maxRSS));`,
  );
  const measures = Array.from({ length: runs }, () => ({
    seconds: secondsOf(() =>
      execute(process.execPath, ['-r', recorder, 'dist/src/cli/main.js', ...args], exitCode, env),
    ),
    megabytes: Number(readFileSync(peak, 'utf8')) / 1024,
  }));
  return measures.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs / 2)];
}

/** Prints a figure beside its target. A miss makes the benchmark exit with 1. */
export function report(label: string, value: number, most?: number): void {
  const isMet = most === undefined || value <= most;
  const target = most === undefined ? '' : `  (at most ${most}: ${isMet ? 'met' : 'MISSED'})`;
  console.log(`${label.padEnd(66)}${value.toFixed(2).padStart(9)}${target}`);
  if (!isMet) process.exitCode = 1;
}
