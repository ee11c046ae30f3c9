import path from 'node:path';
import pLimit from 'p-limit';
import type { Host } from '../../../execution/host';
import { isLoss, type Reply, type Script } from '../../../execution/protocol';
import { functionsNamed } from '../../../languages/source/declares';
import type { SourceFile } from '../../../languages/source/source-file';
import { describeThrown } from '../../../model/thrown';
import { asValue, type Shapes, type Value } from '../../../model/value';
import { itemAt, remember, using } from '../../../support/collections';
import { FatalError } from '../../../support/errors';
import { asData, asWritten } from './as-data';

/** A class gives few different answers, so most are judged only once. */
const MOST_REMEMBERED_CHARACTERS = 20_000_000;

/** What came of calling one function of the checks. */
export type Called =
  | { readonly value: Value }
  | { readonly assertion: string }
  /** `why` may quote the checks, and is for their author alone. */
  | { readonly broke: string; readonly why: string };

/** The author's checks. They run in a process of their own, and no call leaves a trace for the next. */
export class Checks {
  private readonly known = new Map<string, Promise<Called>>();
  private readonly inTurn = pLimit(1);
  private remembered = 0;
  private host: Host | undefined;

  constructor(
    readonly source: SourceFile,
    private readonly objects: Shapes,
    private readonly open: (seed?: number) => Host,
  ) {}

  /** Throws where they do not load. */
  async prove(): Promise<void> {
    await this.ask([[]]);
  }

  call(name: string, args: readonly Value[]): Promise<Called> {
    const script = this.scriptFor(name, args);
    const key = JSON.stringify(script);
    if (this.remembered > MOST_REMEMBERED_CHARACTERS) {
      this.known.clear();
      this.remembered = 0;
    }
    return remember(this.known, key, async () => {
      this.remembered += key.length;
      return itemAt(await this.ask([script]), 0);
    });
  }

  /** Whether it is written to return something, and not only to assert. */
  returnsVerdict(name: string): boolean {
    return functionsNamed(name, this.source).some(({ returns }) => returns !== undefined);
  }

  /** In a new process, whose random numbers and order of sets are those of this seed. */
  callEach(name: string, allArgs: readonly Value[][], seed: number): Promise<Called[]> {
    const scripts = allArgs.map((args) => this.scriptFor(name, args));
    return using(this.open(seed), (host) => this.askOf(host, scripts));
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      await this.host?.close();
      this.host = undefined;
    });
  }

  private scriptFor(name: string, args: readonly Value[]): Script {
    return [['apply', name, args.map((arg) => asData(asWritten(arg, this.objects)))]];
  }

  private ask(scripts: readonly Script[]): Promise<Called[]> {
    return this.inTurn(() => this.askOf((this.host ??= this.open()), scripts));
  }

  private async askOf(host: Host, scripts: readonly Script[]): Promise<Called[]> {
    const replies = await host.send(scripts.map((script) => ({ fresh: true, script })));
    if (host.machineFault !== undefined) throw new FatalError(host.machineFault);
    return replies.map((reply) => this.read(reply));
  }

  private read(reply: Reply): Called {
    const { location } = this.source;
    if (isLoss(reply)) {
      if (reply.verdict === 'not-run')
        throw new FatalError(`${location}: The checks do not run. ${reply.message}`);
      const broke = reply.verdict === 'timed-out' ? 'does not finish in time' : 'crashes';
      return { broke, why: `${location}: It ${broke}.` };
    }
    const [result = { value: null }] = reply;
    if ('value' in result) return { value: asWritten(asValue(result.value), this.objects) };
    if (!('threw' in result))
      return {
        broke: 'cannot take values of this kind',
        why: `${location}: ${'missing' in result ? result.missing : ''}`,
      };
    const { types, message, where = '' } = result.threw;
    if (types.includes('AssertionError'))
      return { assertion: this.source.runtime?.quotesCode(result.threw) ? '' : message };
    const place = where.startsWith(`${this.source.file}:`)
      ? path.join(path.dirname(location), where)
      : location;
    return {
      broke: `throws ${types[0] ?? 'an exception'}`,
      why: `${place}: ${describeThrown({ types, message })}`,
    };
  }
}
