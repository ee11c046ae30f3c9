import type { Confinement } from '../sandbox/confinement';
import { Child } from './child';
import { LoadError, type Launch } from './launch';
import { describeEnding } from './messages';

export const COMPILE_SECONDS = 120;
const KEPT_CHARACTERS = 3_000;

/** Runs a compiler. A failure carries the start of its messages, where the first error is. */
export async function compile(launch: Launch, confinement: Confinement): Promise<void> {
  const child = new Child(launch, confinement);
  let messages = '';
  child.onPrinted((text) => (messages = (messages + text).slice(0, KEPT_CHARACTERS)));
  child.input.end();
  const watchdog = child.watch(() => ({ seconds: COMPILE_SECONDS }));
  const ending = await child.ended;
  watchdog.stop();
  if (ending.kind === 'exit' && ending.code === 0) return;
  const cause =
    ending.kind === 'exit'
      ? 'The code does not compile'
      : `The compiler ${describeEnding(ending, COMPILE_SECONDS)}`;
  throw new LoadError(`${cause}:\n${messages.trimEnd()}`);
}
