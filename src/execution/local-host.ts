import { VerdictError } from '../model/verdict';
import type { Host } from './host';
import type { Reply, Request } from './protocol';
import { Missing } from './workbench/members';
import { PLAIN_VALUES } from './workbench/values';
import { Workbench, type Class } from './workbench/workbench';

export type Classes = Readonly<Record<string, Class>>;

/** Hosts kataref's own classes in this process. Nobody else's code ever runs here. */
export class LocalHost implements Host {
  private workbench: Workbench | undefined;

  constructor(
    private readonly classes: Classes,
    /** What the classes talk through, where they are a server's client. */
    private readonly connection?: Pick<Host, 'close'>,
  ) {}

  async send(requests: readonly Request[]): Promise<Reply[]> {
    const replies: Reply[] = [];
    for (const { fresh, script } of requests) {
      if (fresh || !this.workbench)
        this.workbench = new Workbench({
          values: PLAIN_VALUES,
          findClass: (name) => this.find(name),
        });
      try {
        replies.push(await this.workbench.perform(script));
      } catch (error) {
        replies.push(toLoss(error));
      }
    }
    return replies;
  }

  async close(): Promise<void> {
    await this.connection?.close();
  }

  private find(name: string): Class {
    const found = this.classes[name];
    if (found === undefined) throw new Missing(`There is no class ${name}.`);
    return found;
  }
}

/** A client of a server reports a lost connection by throwing its verdict. */
function toLoss(error: unknown): Reply {
  if (!(error instanceof VerdictError) || error.verdict === 'invalid') throw error;
  return { verdict: error.verdict, message: error.message };
}
