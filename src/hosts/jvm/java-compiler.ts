import { isRecord } from '../../support/json';
import { Channel } from '../process/channel';
import { Child } from '../process/child';
import { COMPILE_SECONDS } from '../process/compile';
import { LoadError } from '../process/launch';
import { describeEnding } from '../process/messages';
import type { Confinement } from '../process/sandbox';
import { withPrinted } from '../process/start';
import { findJava, jvmOptions } from './toolchain';

export interface JavaSource {
  readonly file: string;
  readonly text: string;
  /** The full names of the top-level types by which other files can reach it. */
  readonly types: readonly string[];
  /** Entries are always compiled. The rest are only if the compiler finds that it needs them. */
  readonly isEntry: boolean;
}

/** javac in a confined process. Sources go in and classes come out through a pipe. */
export class JavaCompiler {
  private readonly channel: Channel;

  constructor(
    confinement: Confinement,
    private readonly classPath: readonly string[],
  ) {
    const { java, host, readable } = findJava();
    const args = [...jvmOptions(192), '-cp', host, 'kataref.Compile'];
    const launch = { command: java, args, cwd: host, readable: [...readable, ...classPath] };
    this.channel = new Channel(new Child(launch, confinement));
  }

  /** Each class's bytes, by its name. */
  async compile(sources: readonly JavaSource[]): Promise<Map<string, Buffer>> {
    const fields = JSON.stringify({ sources, classPath: this.classPath }).slice(1, -1);
    const { replies, interruption } = await this.channel.exchange([
      { fields, seconds: COMPILE_SECONDS },
    ]);
    if (interruption) {
      const cause = `The compiler ${describeEnding(interruption, COMPILE_SECONDS)}.`;
      throw new LoadError(withPrinted(cause, await this.channel.child.takePrinted()));
    }
    const { classes, errors } = replies[0] ?? {};
    if (!isRecord(classes))
      throw new LoadError(`The code does not compile:\n${String(errors)}`.trimEnd());
    return new Map(
      Object.entries(classes).map(([name, bytes]) => [name, Buffer.from(String(bytes), 'base64')]),
    );
  }

  async close(): Promise<void> {
    this.channel.child.kill();
    await this.channel.child.ended;
  }
}
