import fs from 'node:fs';
import readline from 'node:readline';
import readlinePromises from 'node:readline/promises';
import { PassThrough, Readable } from 'node:stream';
import { LARGEST_VALUE } from '../../../model/value';

const CONSOLES: unknown[] = [0, '/dev/stdin', '/dev/tty'];

/** Calls `onInput` whenever the submission tries to read what a person types. */
export function watchForInput(onInput: () => void): void {
  const stdin = Object.assign(new Readable({ read: onInput }), { fd: 0 });
  Object.defineProperty(process, 'stdin', { value: stdin });
  // To make an interface is not yet to ask anything.
  for (const module of [readline, readlinePromises]) {
    const create = module.createInterface as (options: object) => readline.Interface;
    const createInterface = (options: readline.ReadLineOptions) => {
      if (options.input !== stdin) return create(options);
      const silent = create({ input: new PassThrough() });
      silent.on('newListener', (event) => event === 'line' && onInput());
      return Object.assign(silent, { question: () => new Promise(onInput) });
    };
    Object.assign(module, { createInterface });
  }
  for (const name of ['readFileSync', 'readSync', 'openSync'] as const) {
    const original = fs[name] as (...args: unknown[]) => unknown;
    const watched = (...args: unknown[]): unknown => {
      if (!CONSOLES.includes(args[0])) return original(...args);
      onInput();
      throw new Error('the code reads input, and nobody is there to type');
    };
    Object.assign(fs, { [name]: watched });
  }
}

const KEPT_CHARACTERS = 8_192;

interface Piped {
  readonly _handle?: { setBlocking(isBlocking: boolean): void };
}

/** Keeps the end of what is printed, so that printing never waits for kataref. */
export class Printing {
  /** What has gone to standard output since `listen`. */
  heard = '';
  private kept = '';
  private readonly write = process.stderr.write.bind(process.stderr);

  constructor() {
    for (const stream of [process.stdout, process.stderr]) {
      // Or else code that writes to the descriptor itself gets EAGAIN whenever kataref is slow to read.
      (stream as Piped)._handle?.setBlocking(true);
      stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
        this.keep(typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString(), stream.fd);
        const done = rest.at(-1);
        if (typeof done === 'function') (done as () => void)();
        return true;
      };
    }
    process.on('exit', () => this.flush());
  }

  listen(): void {
    this.heard = '';
  }

  flush(): void {
    if (this.kept !== '') this.write(this.kept);
    this.kept = '';
  }

  private keep(text: string, descriptor: number): void {
    if (descriptor === 1) this.heard += text.slice(0, LARGEST_VALUE.characters - this.heard.length);
    this.kept += text.slice(-2 * KEPT_CHARACTERS - 1);
    if (this.kept.length > 2 * KEPT_CHARACTERS) this.kept = this.kept.slice(-KEPT_CHARACTERS);
  }
}
