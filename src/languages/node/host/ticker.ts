import { Session } from 'node:inspector/promises';
import { setTimeout } from 'node:timers/promises';
import { TICK_SECONDS } from '../../../execution/protocol';

/** The global that the ticker calls. It answers whether the running code must be terminated. */
export const TICK = '__katarefTick';

/**
 * Runs in a thread of its own. `call` holds the number of the call in progress, or 0. The inspector
 * is the one way to run something in the middle of another thread's loop, and to end that loop.
 */
export async function tick(call: Int32Array): Promise<never> {
  // An answer that is awaited from the inspector does not keep a thread alive.
  setInterval(() => undefined, 2 ** 30);
  for (;;) {
    const watched = Atomics.load(call, 0);
    const lingers = async (): Promise<boolean> => {
      await setTimeout(TICK_SECONDS * 1000);
      return watched !== 0 && Atomics.load(call, 0) === watched;
    };
    if (!(await lingers())) continue;
    const session = new Session();
    session.connectToMainThread();
    do {
      const { result } = await session.post('Runtime.evaluate', { expression: `${TICK}()` });
      if (result.value === true) await session.post('Runtime.terminateExecution');
    } while (await lingers());
    session.disconnect();
  }
}
