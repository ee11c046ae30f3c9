import fs from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

const { readSync, writeSync } = fs;

/** Lines on a descriptor, read and written at once: no stream is left half way when code is stopped. */
export class Lines {
  private readonly decoder = new StringDecoder();
  private readonly chunk = Buffer.alloc(1 << 16);
  private waiting: string[] = [];
  private unfinished = '';

  constructor(private readonly descriptor: number) {}

  get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Undefined at the end. */
  read(): string | undefined {
    while (!this.isWaiting) {
      const length = readSync(this.descriptor, this.chunk);
      if (length === 0) return undefined;
      const lines = (this.unfinished + this.decoder.write(this.chunk.subarray(0, length))).split(
        '\n',
      );
      this.unfinished = lines.pop() ?? '';
      this.waiting = lines.reverse();
    }
    return this.waiting.pop();
  }

  write(line: string): void {
    const bytes = Buffer.from(`${line}\n`);
    for (let sent = 0; sent < bytes.length;) sent += writeSync(this.descriptor, bytes, sent);
  }
}
