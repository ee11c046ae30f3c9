import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { once } from './collections';
import { CODE_ROOT } from './package';
import { safely } from './safely';

/** A digest of the compiled code. Under ts-node there is none, and nothing is kept. */
const buildId = once(() => readFileSync(path.join(CODE_ROOT, 'build-id'), 'utf8'));

/** Plain data that is kept between commands, for this build of kataref alone. A cache that fails is just empty. */
export class CacheEntry<T> {
  constructor(private readonly key: unknown) {}

  read(): T | undefined {
    return safely(() => JSON.parse(readFileSync(this.file(), 'utf8')) as T);
  }

  keep(value: T): T {
    try {
      const aside = `${this.file()}.${process.pid}`;
      mkdirSync(path.dirname(aside), { recursive: true, mode: 0o700 });
      writeFileSync(aside, JSON.stringify(value));
      renameSync(aside, this.file());
    } catch {
      // It will be worked out again.
    }
    return value;
  }

  private file(): string {
    const digest = createHash('sha256')
      .update(JSON.stringify([buildId(), this.key]))
      .digest('hex');
    return path.join(envPaths('kataref', { suffix: '' }).cache, `${digest}.json`);
  }
}

export function cached<T>(key: unknown, make: () => T): T {
  const entry = new CacheEntry<T>(key);
  return entry.read() ?? entry.keep(make());
}
