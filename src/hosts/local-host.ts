import { VerdictError, withoutStacks } from '../support/errors';
import { Missing } from './javascript/members';
import { Workbench, type Class } from './javascript/workbench';
import type { Host, Reply, Request } from './protocol';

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
        this.workbench = new Workbench({ findClass: (name) => this.find(name) });
      const { workbench } = this;
      try {
        replies.push(await withoutStacks(() => workbench.perform(script)));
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
