import pLimit from 'p-limit';
import { Channel } from '../../execution/process/channel';
import { Child } from '../../execution/process/child';
import { COMPILE_SECONDS } from '../../execution/process/compile';
import { LoadError } from '../../execution/process/launch';
import { describeEnding } from '../../execution/process/messages';
import { withPrinted } from '../../execution/process/start';
import type { Confinement } from '../../execution/sandbox/confinement';
import { isRecord } from '../../support/json';
import { findJava, jvmOptions } from './toolchain';

export interface JavaSource {
  readonly file: string;
  readonly text: string;
  /** The full names of the top-level types by which other files can reach it. */
  readonly types: readonly string[];
  /** Entries are always compiled. The rest are only if the compiler finds that it needs them. */
  readonly isEntry: boolean;
}

/**
 * javac in a confined process, which stays warm. Sources go in and classes come out through a pipe.
 * It sees no submission's files and runs none of their code, so one cannot affect the next.
 */
export class JavaCompiler {
  private readonly classPath: readonly string[];
  private channel: Channel | undefined;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly confinement: Confinement,
    /** The course's jars. Only their annotation processors are run. */
    private readonly processorPath: readonly string[],
    ownJars: readonly string[] = [],
  ) {
    this.classPath = [...ownJars, ...processorPath];
  }

  /** Each class's bytes, by its name. */
  compile(sources: readonly JavaSource[]): Promise<Map<string, Buffer>> {
    const { classPath, processorPath } = this;
    const fields = JSON.stringify({ sources, classPath, processorPath }).slice(1, -1);
    return this.inTurn(async () => {
      const { classes, errors } = await this.ask(fields);
      if (!isRecord(classes))
        throw new LoadError(`The code does not compile:\n${String(errors)}`.trimEnd());
      return new Map(
        Object.entries(classes).map(([name, bytes]) => [
          name,
          Buffer.from(String(bytes), 'base64'),
        ]),
      );
    });
  }

  close(): void {
    this.channel?.child.kill();
    this.channel = undefined;
  }

  private async ask(fields: string): Promise<Record<string, unknown>> {
    const isNew = !this.channel;
    const channel = (this.channel ??= this.start());
    const { replies, interruption } = await channel.exchange([
      { fields, seconds: COMPILE_SECONDS },
    ]);
    if (!interruption) return replies[0] ?? {};
    this.close();
    // Only a compiler that has seen nothing else may blame this code.
    if (!isNew) return this.ask(fields);
    const cause = `The compiler ${describeEnding(interruption, COMPILE_SECONDS)}.`;
    throw new LoadError(withPrinted(cause, await channel.child.takePrinted()));
  }

  private start(): Channel {
    const { java, host, readable } = findJava();
    const args = [...jvmOptions(192), '-cp', host, 'kataref.Compile'];
    const child = new Child(
      { command: java, args, cwd: host, readable: [...readable, ...this.classPath] },
      this.confinement,
    );
    child.letKatarefEnd();
    return new Channel(child);
  }
}
