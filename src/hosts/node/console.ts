import fs from 'node:fs';
import { Readable } from 'node:stream';

const CONSOLES: unknown[] = [0, '/dev/stdin', '/dev/tty'];

/** Calls `onInput` whenever the submission tries to read what a person types. */
export function watchForInput(onInput: () => void): void {
  const stdin = Object.assign(new Readable({ read: onInput }), { fd: 0 });
  Object.defineProperty(process, 'stdin', { value: stdin });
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
