// Runs a JavaScript or TypeScript program once, under the supervisor.
import assert from 'node:assert';
import { closeSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { ValueChange } from '../../../execution/cover';
import { Coverage } from './coverage';
import { Keyboard, note } from './keyboard';
import { Submission, type ModuleConfig } from './submission';

const CONFIG = 4;

const config = JSON.parse(readFileSync(CONFIG, 'utf8')) as ModuleConfig & { cover: string };
closeSync(CONFIG);
const submission = new Submission(config);
const coverage = new Coverage();
const [fuel = Infinity, ...change] = config.cover.match(/\S+/g)?.map(Number) ?? [];
coverage.cover(fuel, change.length > 0 ? (change as unknown as ValueChange) : null);

function fail(error: unknown): void {
  // Only the program's own text has a SyntaxError with no line of the program in its stack.
  const failure = submission.errors.resultOf(error);
  const isUnreadable = error instanceof SyntaxError && 'threw' in failure && !failure.threw.where;
  const missing = `The code does not compile. ${String(error)}`;
  note(`failure ${JSON.stringify(isUnreadable ? { missing } : failure)}`);
  process.exit(1);
}

// In JavaScript this only prints, and a solution's assertions must count.
if (config.isModel) console.assert = (holds, why?: string) => assert(holds, why ?? '');
process.on('uncaughtExceptionMonitor', (error) => {
  if (process.listenerCount('uncaughtException') === 0) fail(error);
});
process.on('exit', () => {
  if (config.cover) note(`counts ${coverage.cover(Infinity, null).join()}`);
  if (!config.compiled) note(`compiled ${JSON.stringify(submission.compiled)}`);
});
process.argv[1] = path.join(config.seenIn ?? '', config.entries[0] ?? '');
new Keyboard().plugIn();
submission.load().catch(fail);
