import type { Dialect } from '../../model/dialect';
import { itemAt } from '../../support/collections';
import { alone, type Host, type Isolation } from '../host';
import { isLoss, type Reply, type Request, type Script } from '../protocol';

const FOR_EITHER = ['write', 'read', 'cover'];

/** For a kata with functions beside its program. Each request goes to the host that can answer it. */
export class BothHosts implements Host {
  readonly scenariosAtATime: number | undefined;
  readonly isolation: Isolation = {
    send: (requests) => this.send(requests, true),
    enforce: () => this.functions.isolation?.enforce(),
  };
  /** The scenario in progress: the hosts that it has used, the latest last, and what it has told both. */
  private used: Host[] = [];
  private toldBoth: Script[] = [];

  constructor(
    private readonly programs: Host,
    private readonly functions: Host,
  ) {
    this.scenariosAtATime = programs.scenariosAtATime;
  }

  get machineFault(): string | undefined {
    return this.programs.machineFault ?? this.functions.machineFault;
  }

  get remarks(): readonly string[] {
    return [this.programs, this.functions].flatMap(({ remarks = [] }) => remarks);
  }

  get dialect(): Dialect | undefined {
    return this.functions.dialect;
  }

  get isUnjudged(): boolean {
    return this.programs.isUnjudged === true && this.functions.isUnjudged === true;
  }

  async send(requests: readonly Request[], isAlone = false): Promise<Reply[]> {
    const replies: Reply[] = [];
    for (const { fresh, script } of requests) {
      if (fresh) [this.used, this.toldBoth] = [[], []];
      replies.push(await this.answer(script, isAlone));
    }
    return replies;
  }

  async close(): Promise<void> {
    await Promise.all([this.programs.close(), this.functions.close()]);
  }

  private async answer(script: Script, isAlone: boolean): Promise<Reply> {
    const ask = (host: Host) => this.ask(host, script, isAlone);
    const verbs = script.map(([verb]) => verb);
    if (verbs.includes('run')) return ask(this.programs);
    if (verbs.some((verb) => !FOR_EITHER.includes(verb))) return ask(this.functions);
    if (verbs.includes('read')) return ask(this.used.at(-1) ?? this.programs);
    if (verbs.length === 0) {
      const reply = await ask(this.programs);
      return isLoss(reply) ? ask(this.functions) : reply;
    }
    let reply: Reply = verbs.map(() => ({ value: [] }));
    for (const host of this.used) reply = await ask(host);
    this.toldBoth.push(script);
    return reply;
  }

  /** A host that is new to the scenario first catches up. */
  private async ask(host: Host, script: Script, isAlone: boolean): Promise<Reply> {
    const isNew = !this.used.includes(host);
    this.used = [...this.used.filter((other) => other !== host), host];
    const requests = [...(isNew ? this.toldBoth : []), script].map((one, at) => ({
      fresh: isNew && at === 0,
      script: one,
    }));
    return itemAt(await (isAlone ? alone(host) : host).send(requests), -1);
  }
}
