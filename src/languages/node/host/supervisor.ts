// Starts a new process for each run of a program. docs/adding-a-language.md has the protocol.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { constants, tmpdir } from 'node:os';
import path from 'node:path';
import { Watchdog } from '../../../execution/process/watchdog';
import { readDataFile, writeDataFile } from '../../../execution/workbench/data-files';
import { LIMITS } from '../../../support/limits';
import { safely } from '../../../support/safely';
import type { Supervised } from '../../hosting/runners';
import { Lines } from './lines';

interface Request extends Supervised {
  readonly id: number;
  readonly args: string;
  readonly input?: string;
  readonly seconds: number;
  readonly cover: string;
  readonly write?: string;
  readonly text: string;
  readonly read?: string;
}

const STREAMS = ['input', 'output', 'errors', 'notes', 'config'] as const;
const FLOOD_CHECK_MILLISECONDS = 50;
/** A hook notes under this what it has compiled, and the next run is given it. */
const COMPILED = /^compiled (.*)\n/m;

const [folder = '', sandbox] = process.argv.slice(2);
const streamFolder = fs.mkdtempSync(path.join(tmpdir(), 'streams-'));
let compiled: unknown;

const bytesOf = (hex: string): Buffer => Buffer.from(hex, 'hex');
const textOf = (hex: string): string => bytesOf(hex).toString();

/** A file with no name, so that only its holder can read it. */
function streamWith(content: string | Buffer, flags: string): number {
  const file = path.join(fs.mkdtempSync(path.join(streamFolder, 'one-')), 'stream');
  fs.writeFileSync(file, content);
  const descriptor = fs.openSync(file, flags);
  safely(() => fs.rmSync(path.dirname(file), { recursive: true }));
  return descriptor;
}

function contentOf(descriptor: number, most = LIMITS.programBytes + 1): Buffer {
  const bytes = Buffer.alloc(Math.min(fs.fstatSync(descriptor).size, most));
  fs.readSync(descriptor, bytes, 0, bytes.length, 0);
  return bytes;
}

async function run(request: Request, input: Buffer): Promise<object> {
  const { command, before, seconds, extraSeconds = 0 } = request;
  const config = JSON.stringify({ ...request.config, compiled, cover: textOf(request.cover) });
  const stdio = STREAMS.map((name) =>
    name === 'input' || name === 'config'
      ? streamWith(name === 'input' ? input : config, 'r')
      : streamWith('', 'a+'),
  );
  const [, output = 0, errors = 0, notes = 0] = stdio;
  const args = [...before, ...textOf(request.args).split('\0').slice(0, -1)];
  const child = spawn(command, args, { stdio, env: { ...process.env, ...request.env } });
  fs.closeSync(stdio.pop() ?? 0);
  let isLate = false;
  const stop = (): void => void child.kill('SIGKILL');
  const watchdog = new Watchdog(
    child.pid ?? 0,
    () => ({ seconds: seconds + extraSeconds }),
    (what) => ((isLate = what === 'time'), stop()),
  );
  const isFlood = (stream: number): boolean => fs.fstatSync(stream).size > LIMITS.programBytes;
  const timer = setInterval(
    () => [output, errors].some(isFlood) && stop(),
    FLOOD_CHECK_MILLISECONDS,
  );
  const status = await new Promise<number>((resolve) => {
    child.once('error', () => resolve(127));
    child.once('exit', (code, signal) =>
      resolve(signal ? -constants.signals[signal] : (code ?? 0)),
    );
  });
  watchdog.stop();
  clearInterval(timer);
  // In the sandbox, every other process is one that the program has left behind.
  if (sandbox && process.ppid === 1) safely(() => process.kill(-1, 'SIGKILL'));
  const noted = contentOf(notes, LIMITS.fileBytes).toString();
  compiled ??= safely(() => JSON.parse(COMPILED.exec(noted)?.[1] ?? '') as unknown);
  const reply = {
    ...{ status, isLate, output: contentOf(output).toString('hex') },
    errors: contentOf(errors).toString('hex'),
    notes: Buffer.from(noted.replace(COMPILED, '').slice(0, LIMITS.programBytes)).toString('hex'),
  };
  for (const stream of stdio) fs.closeSync(stream);
  return reply;
}

function stampOf(location: string, isWalked = true): string {
  const stats = fs.lstatSync(location);
  const children = isWalked && stats.isDirectory() ? fs.readdirSync(location) : [];
  const inside = children
    .map((name) => path.join(location, name))
    .filter((at) => at !== streamFolder);
  return [stats.mtimeMs, stats.size, stats.mode, ...inside.map((at) => stampOf(at))].join();
}

async function answer(request: Request): Promise<object> {
  if (request.write !== undefined) writeDataFile(textOf(request.write), bytesOf(request.text));
  if (request.read !== undefined)
    return { text: readDataFile(textOf(request.read))?.toString('hex') };
  const seen = request.input === undefined ? {} : await run(request, bytesOf(request.input));
  const stamp = safely(() => stampOf(folder) + (sandbox ? stampOf('/tmp', false) : ''));
  return { ...seen, stamp };
}

async function serve(requests: Lines, replies: Lines): Promise<void> {
  for (let line = requests.read(); line !== undefined; line = requests.read()) {
    const request = JSON.parse(line) as Request;
    replies.write(JSON.stringify({ id: request.id, ...(await answer(request)) }));
  }
}

void serve(new Lines(0), new Lines(1));
