import pLimit from 'p-limit';
import { isolationWith, type Host } from '../../execution/host';
import { isLoss, type Reply } from '../../execution/protocol';
import type { Rules } from '../../katas/house-rules';
import type { Kata } from '../../katas/kata';
import type { Mistake } from '../../katas/mistake';
import { InputError } from '../../support/errors';
import { runBatch, type Recorded } from './recording';

type Way<T> = (recordings: readonly Recorded<T>[], host: Host) => Promise<T[]>;

export class DoesNotRun extends InputError {}

/** The reference, with any mistakes or other house rules. It is opened when it is needed. */
export class Variant {
  private host: Host | undefined;
  /** Several implementations may be diagnosed at once, and a host plays one scenario at a time. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly kata: Kata,
    readonly rules: Rules,
    readonly mistakes: readonly Mistake[] = [],
    /** For the order of sets, and the numbers that a solution draws. */
    private readonly seed?: number,
  ) {}

  /** `runOn` is the way in which they are run. */
  run<T>(recordings: readonly Recorded<T>[], runOn: Way<T> = runBatch): Promise<T[]> {
    if (recordings.length === 0) return Promise.resolve([]);
    return this.inTurn(() => runOn(recordings, (this.host ??= this.open())));
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      await this.host?.close();
      this.host = undefined;
    });
  }

  /** One that does not run must never pass for a caught mistake, a wrong scenario or a clean hunt. */
  private open(): Host {
    const host = this.kata.open(this.rules, this.mistakes, this.seed);
    const [{ place } = {}] = this.mistakes;
    const names = this.mistakes.map(({ name }) => `"${name}"`).join(' and ');
    const subject = `${place ? `${place}: ` : ''}${names ? `The mistake ${names}` : 'The reference'}`;
    function review(replies: Reply[]): Reply[] {
      const loss = replies.filter(isLoss).find(({ verdict }) => verdict === 'not-run');
      if (!loss) return replies;
      if (host.machineFault !== undefined) throw new InputError(host.machineFault);
      throw new DoesNotRun(`${subject} does not run. ${loss.message}`);
    }
    return {
      send: (requests) => host.send(requests).then(review),
      scenariosAtATime: host.scenariosAtATime,
      converse: host.converse?.bind(host),
      isolation: isolationWith(host, review),
      close: () => host.close(),
    };
  }
}
