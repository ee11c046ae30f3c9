import fs from 'node:fs';
import { Readable } from 'node:stream';

const { readSync, writeSync, fstatSync, readFileSync, openSync, closeSync } = fs;

const NOTES = 3;
const MOST_READS_AFTER_END = 1_000;
const CONSOLES: unknown[] = [0, '/dev/stdin', '/dev/tty'];

export function note(text: string): void {
  writeSync(NOTES, `${text}\n`);
}

/** Gives a program one line at a time, as a keyboard does, and notes when it asks for each. */
export class Keyboard {
  private readonly input = Buffer.alloc(fstatSync(0).size);
  private handedOver = 0;
  private readsAfterEnd = 0;

  plugIn(): void {
    readSync(0, this.input, 0, this.input.length, 0);
    this.replaceStream();
    const forConsole =
      (original: unknown, own: (...rest: never[]) => unknown) =>
      (file: unknown, ...rest: never[]): unknown =>
        CONSOLES.includes(file)
          ? own(...rest)
          : (original as (...all: unknown[]) => unknown)(file, ...rest);
    Object.assign(fs, {
      readFileSync: forConsole(readFileSync, this.readAll),
      readSync: forConsole(readSync, this.readInto),
      openSync: forConsole(openSync, () => 0),
      closeSync: forConsole(closeSync, () => undefined),
    });
  }

  /** A person types only when the program waits, so a line comes whenever it has nothing left to do. */
  private replaceStream(): void {
    const stdin = Object.assign(new Readable({ read: () => undefined }), { fd: 0 });
    Object.defineProperty(process, 'stdin', { value: stdin });
    process.on('beforeExit', () => {
      const isListening = stdin.readableFlowing === true || stdin.listenerCount('readable') > 0;
      if (!isListening || stdin.destroyed || this.readsAfterEnd > 0) return;
      const line = this.take();
      stdin.push(line.length > 0 ? line : null);
      setImmediate(() => undefined);
    });
  }

  private readonly readAll = (options?: BufferEncoding | { encoding?: BufferEncoding } | null) => {
    note('all');
    const start = this.handedOver;
    while (this.take().length > 0);
    const encoding = typeof options === 'object' ? options?.encoding : options;
    return encoding ? this.input.toString(encoding, start) : this.input.subarray(start);
  };

  private readonly readInto = (
    buffer: Uint8Array,
    first?: number | fs.ReadSyncOptions,
    most?: number,
  ) => {
    const { offset = 0, length = buffer.length - offset } =
      typeof first === 'object' ? first : { offset: first, length: most };
    return this.take(length).copy(buffer, offset);
  };

  /** As much of the next line as there is room for. */
  private take(room = Infinity): Buffer {
    const { input, handedOver } = this;
    if (this.readsAfterEnd > MOST_READS_AFTER_END) {
      note('more');
      process.exit(1);
    }
    const isAtLineStart = handedOver === 0 || input[handedOver - 1] === 0x0a;
    if (isAtLineStart && this.readsAfterEnd === 0) note(`read ${fstatSync(1).size}`);
    if (handedOver === input.length) this.readsAfterEnd++;
    this.handedOver = Math.min(
      input.indexOf(0x0a, handedOver) + 1 || input.length,
      handedOver + room,
    );
    return input.subarray(handedOver, this.handedOver);
  }
}
