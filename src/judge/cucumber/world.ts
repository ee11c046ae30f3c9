import type { Host } from '../../execution/host';
import type { Reply } from '../../execution/protocol';
import { Session } from '../../execution/session';
import { parseRules, rulesOf } from '../../katas/house-rules';
import type { Driver, Kata } from '../../katas/kata';
import type { Keyword } from '../../model/scenario';
import { itemAt, remember } from '../../support/collections';
import { InputError } from '../../support/errors';
import { quote, suggest } from '../../support/text';
import type { CodeOptions } from '../subject/hosting';
import { chosenSubject } from '../subject/subject';

/** What the steps of a scenario play on. */
export interface Setting {
  readonly judgesReference?: boolean;
  readonly isGame?: boolean;
  /** The driver that recorded the scenario, and so has seen all its steps. */
  ahead?(): Driver | undefined;
  /** Begins the scenario's conversation with the kata's host. */
  session(kata: Kata): Session;
  finish?(name: string, hasPassed: boolean, world: KataWorld): Promise<void>;
}

/** As in `--world-parameters '{"impl":"mancala.py"}'`. They mean what the options of `run` do. */
type Parameters = Omit<CodeOptions, 'adapter' | 'lib'> &
  Partial<Record<'adapter' | 'lib' | 'rule', string | string[]>>;

/** Sends each request as it is asked, one at a time. */
export function liveSession(host: Host): Session {
  let last: Promise<Reply[]> | undefined;
  return new Session(async (script) => {
    last =
      last?.then(() => host.send([{ fresh: false, script }])) ??
      host.send([{ fresh: true, script }]);
    return itemAt(await last, 0);
  });
}

export function openLiveReference(kata: Kata, rules = rulesOf(kata)): Host {
  return kata.openLive?.(rules) ?? kata.open(rules, []);
}

/** Stock cucumber-js makes a World for each scenario, and nothing that lasts for the run. */
const stockHosts = new Map<Kata, Host>();

const PARAMETERS = ['impl', 'command', 'adapter', 'lib', 'rule', 'timeout', 'user'];

function stockSetting({ adapter, lib, rule = [], ...options }: Parameters): Setting {
  // A slip would otherwise judge the reference, and pass.
  const unknown = Object.keys(options).find((name) => !PARAMETERS.includes(name));
  if (unknown !== undefined)
    throw new InputError(
      `There is no world parameter ${quote(unknown)}. ${suggest(unknown, PARAMETERS)}`,
    );
  const open = (kata: Kata): Host =>
    chosenSubject(kata, {
      ...options,
      adapter: adapter === undefined ? undefined : [adapter].flat(),
      lib: lib === undefined ? undefined : [lib].flat(),
    })?.open() ?? openLiveReference(kata, rulesOf(kata, parseRules([rule].flat(), [kata])));
  return {
    judgesReference: options.impl === undefined && options.command === undefined,
    session: (kata) => liveSession(remember(stockHosts, kata, () => open(kata))),
  };
}

export async function closeStockRun(): Promise<void> {
  await Promise.all([...stockHosts.values()].map((host) => host.close()));
  stockHosts.clear();
}

export class KataWorld {
  stepsBegun = 0;
  error: unknown;
  /** The keyword that the running step stands under, and that of the step before it. */
  private keyword: Keyword = 'Given';
  private previous: Keyword = 'Given';
  private readonly setting: Setting;
  private current: Driver | undefined;
  private session: Session | undefined;

  constructor({ setting, parameters = {} }: { setting?: Setting; parameters?: Parameters }) {
    this.setting = setting ?? stockSetting(parameters);
  }

  /** A scenario is about one kata. */
  driver<D extends Driver>(kata: Kata<D>): D {
    return (this.current ??= kata.drive(
      (this.session = this.setting.session(kata)),
      this.setting.isGame ?? false,
      this.setting.ahead?.() as D | undefined,
    )) as D;
  }

  /** A "*" step has no keyword, and goes on under the last one. */
  beginStep(keyword = this.keyword): void {
    this.stepsBegun++;
    this.previous = this.keyword;
    this.keyword = keyword;
  }

  /** A wording that sets up under Given must check under Then. In "When ... And", it reads as a check too. */
  get isChecking(): boolean {
    return this.isUnderThen || (this.keyword === 'When' && this.previous === 'When');
  }

  get isUnderThen(): boolean {
    return this.keyword === 'Then';
  }

  /** A refusal under Given means that the scenario never reached its position. */
  get allowsRefusal(): boolean {
    return this.keyword !== 'Given';
  }

  get judgesReference(): boolean {
    return this.setting.judgesReference ?? true;
  }

  /** After the last step, once all have passed. */
  end(): void {
    this.stepsBegun++;
    this.current?.end?.();
  }

  async finish(name: string, haveStepsPassed: boolean): Promise<void> {
    try {
      if (haveStepsPassed) this.end();
    } catch (error) {
      this.error = error;
    }
    await this.session?.settle();
    await this.setting.finish?.(name, haveStepsPassed && !this.error, this);
  }
}
