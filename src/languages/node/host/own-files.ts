import fs from 'node:fs';
import path from 'node:path';

const MOST_KEPT = 500;
const LARGEST_KEPT_BYTES = 65_536;
/** All that is kept gets this time of change, so that one look tells whether it has been touched. */
const UNTOUCHED = new Date('2000-01-01');

/** Puts the submission's folder back as it was once loaded, so that no scenario leaves a trace. */
export class OwnFiles {
  /** A folder's names, or a file's bytes. */
  private readonly kept = new Map<string, string[] | Buffer>();

  constructor(folder: string) {
    const pending = [folder];
    for (const location of pending) {
      const stats = fs.lstatSync(location);
      if (/\.[cm]?[jt]s$/.test(location) || this.kept.size === MOST_KEPT) continue;
      if (stats.isDirectory()) {
        const names = fs.readdirSync(location);
        this.kept.set(location, names);
        pending.push(...names.map((name) => path.join(location, name)));
      } else if (stats.isFile() && stats.size <= LARGEST_KEPT_BYTES) {
        this.kept.set(location, fs.readFileSync(location));
      }
    }
  }

  restore(): void {
    for (const [location, content] of this.kept) {
      try {
        const changed = fs.statSync(location, { throwIfNoEntry: false })?.mtimeMs;
        if (changed !== UNTOUCHED.getTime()) putBack(location, content);
      } catch {
        // The code has put it out of reach.
      }
    }
  }
}

function putBack(location: string, content: string[] | Buffer): void {
  if (Array.isArray(content)) {
    fs.mkdirSync(location, { recursive: true });
    for (const name of fs.readdirSync(location).filter((one) => !content.includes(one)))
      fs.rmSync(path.join(location, name), { recursive: true });
  } else {
    fs.writeFileSync(location, content);
  }
  fs.utimesSync(location, UNTOUCHED, UNTOUCHED);
}
