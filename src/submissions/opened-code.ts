import path from 'node:path';
import type { Host } from '../execution/host';
import { LoadError, MachineError, NotFoundError } from '../execution/process/launch';
import type { Confinement } from '../execution/sandbox/confinement';
import { LANGUAGES } from '../languages';
import type { Language } from '../languages/language';
import type { Staged } from '../languages/project';
import { codeOf, messageOf } from '../support/errors';
import { scratchFolder, type ScratchFolder } from '../support/scratch';
import type { Adapter } from './adapter';
import type { Gathered } from './gather';
import { describeObstacles } from './obstacles';
import type { Code, HostOptions } from './open';
import { foldersIn } from './stage';

/** Errors of the disk or the system, which no submission is to blame for. */
const MACHINES_FAULT = /^E(NOSPC|DQUOT|MFILE|NFILE|NOMEM|IO|ROFS|AGAIN|ACCES|PERM|BUSY|NOTEMPTY)$/;

/** Somebody's code in a scratch folder. It tells whose fault it is when the code cannot be started. */
export abstract class OpenedCode {
  remarks: readonly string[] = [];
  protected gathered: Gathered | undefined;
  protected adapter: Adapter | undefined;
  /** That whose toolchain the code needs, once that is known. */
  protected language: Language | undefined;
  /** Their names are taken out of messages. */
  protected readonly privateFolders: string[] = [];
  private scratch: ScratchFolder | undefined;

  constructor(
    protected readonly code: Code,
    protected readonly options: HostOptions,
    protected readonly confinement: Confinement,
    private readonly open: (code: Code, options: HostOptions) => Host,
  ) {}

  protected scratchFolder(): string {
    if (this.scratch) return this.scratch.path;
    this.scratch = scratchFolder();
    this.confinement.admitTo(this.scratch.path);
    const { copy, folder } = foldersIn(this.scratch.path);
    this.privateFolders.push(copy, folder);
    return this.scratch.path;
  }

  /** With what a language such as Scala must compile before its classes can be found. */
  protected async precompiled(staged: Staged): Promise<Staged> {
    this.language = LANGUAGES.find(({ precompiler }) => precompiler?.isNeeded(staged));
    return {
      ...staged,
      sources: (await this.language?.precompiler?.compile(staged)) ?? staged.sources,
    };
  }

  async blame(error: unknown): Promise<LoadError> {
    const message = this.tidy(messageOf(error));
    if (error instanceof MachineError) return new MachineError(message);
    if (MACHINES_FAULT.test(codeOf(error)))
      return new MachineError(`This machine cannot copy or start the code: ${message}`);
    const { adapter } = this;
    if (adapter?.outline.hasSyntaxError && message.includes(path.basename(adapter.givenAs)))
      return new MachineError(
        `The adapter ${adapter.givenAs} has a syntax error, so no code can be loaded through it.\n${message}`,
      );
    const broken = await this.proveToolchains();
    if (broken !== undefined) return new MachineError(broken);
    // Whatever else one submission's files provoke must not stop a whole class.
    const lines = [
      error instanceof LoadError ? message : `The code cannot be read: ${message}`,
      ...(adapter
        ? [`It is loaded through the adapter ${adapter.givenAs}, so check that too.`]
        : []),
      ...describeObstacles(this.gathered?.entries ?? []),
    ];
    return new (error instanceof NotFoundError ? NotFoundError : LoadError)(lines.join('\n'));
  }

  tidy(text: string): string {
    const { adapter } = this;
    const named = adapter ? text.replaceAll(adapter.file, path.basename(adapter.givenAs)) : text;
    return this.privateFolders.reduce(
      (left, folder) => left.replaceAll(folder + path.sep, ''),
      named,
    );
  }

  remove(): void {
    this.scratch?.removeInBackground();
  }

  /** Why a toolchain that this code needs does not work here, if one does not. */
  private async proveToolchains(): Promise<string | undefined> {
    const program = this.options.isProof ? undefined : this.language?.trivialProgram;
    const options = {
      ...this.options,
      adapters: [],
      rewrite: undefined,
      signature: { classes: { Proof: [] } },
      isProof: true,
    };
    return (
      program && options.toolchains.prove(program, (folder) => this.open({ path: folder }, options))
    );
  }
}
