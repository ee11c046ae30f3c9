import { Child } from './child';
import { LoadError, type Launch } from './launch';
import { describeEnding } from './messages';
import type { Confinement } from './sandbox';

export const COMPILE_SECONDS = 120;
const KEPT_CHARACTERS = 3_000;

/** Runs a compiler. A failure carries the start of its messages, where the first error is. */
export async function compile(launch: Launch, confinement: Confinement): Promise<void> {
  const script = 'exec "$@" 2>&1';
  const merged = {
    ...launch,
    command: '/bin/sh',
    args: ['-c', script, 'sh', launch.command, ...launch.args],
  };
  const child = new Child(merged, confinement);
  let messages = '';
  child.output.on(
    'data',
    (text: string) => (messages = (messages + text).slice(0, KEPT_CHARACTERS)),
  );
  child.input.end();
  const watchdog = child.watch(() => COMPILE_SECONDS);
  const ending = await child.ended;
  watchdog.stop();
  if (ending.kind === 'exit' && ending.code === 0) return;
  const cause =
    ending.kind === 'exit'
      ? 'The code does not compile'
      : `The compiler ${describeEnding(ending, COMPILE_SECONDS)}`;
  throw new LoadError(`${cause}:\n${(messages || (await child.takePrinted())).trimEnd()}`);
}
