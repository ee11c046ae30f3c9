import path from 'node:path';
import type { Host } from '../execution/host';
import type { Program } from '../execution/process/code-process';
import { LoadError, MachineError, NotFoundError, type Launch } from '../execution/process/launch';
import { ProcessHost } from '../execution/process/process-host';
import type { Confinement } from '../execution/sandbox/confinement';
import { LANGUAGES } from '../languages';
import type { Language } from '../languages/language';
import type { Conditions, Rewrite } from '../languages/project';
import { codeOf, messageOf } from '../support/errors';
import { scratchFolder, type ScratchFolder } from '../support/scratch';
import { Adapter } from './adapter';
import { launchCommand } from './command';
import { gather, type Gathered } from './gather';
import { describeObstacles } from './obstacles';
import { prepare } from './prepare';
import { foldersIn, stage } from './stage';
import type { Toolchains } from './toolchains';

/** Somebody's code: a file or a folder, a student's files, or a command in a folder. */
export type Code =
  { readonly path: string } | Gathered | { readonly command: string; readonly folder?: string };

/** How implementations are started, whichever they are. */
export interface Hosting {
  readonly toolchains: Toolchains;
  readonly adapters?: readonly string[];
  /** Jars and folders. */
  readonly libraries?: readonly string[];
  readonly timeoutSeconds: number;
  readonly rewrite?: Rewrite;
}

interface HostOptions extends Hosting, Pick<Conditions, 'signature' | 'isModel' | 'seed'> {
  readonly isReference?: boolean;
  /** Set for the trivial program that proves a toolchain, which needs no proof of its own. */
  readonly isProof?: boolean;
}

/** Nothing is read or started until the first request, so every fault comes back as a verdict. */
export function openCode(code: Code, options: HostOptions): Host {
  const usual = options.toolchains.confinement;
  const confinement = options.isModel ? usual.apart() : usual;
  return new ProcessHost(new CodeProgram(code, options, confinement), confinement, {
    ...options,
    protocol: options.signature.protocol ?? 1,
    needsIsolation: options.signature.needsIsolation,
  });
}

/** Errors of the disk or the system, which no submission is to blame for. */
const MACHINES_FAULT = /^E(NOSPC|DQUOT|MFILE|NFILE|NOMEM|IO|ROFS|AGAIN|ACCES|PERM|BUSY|NOTEMPTY)$/;

class CodeProgram implements Program {
  remarks: readonly string[] = [];
  private scratch: ScratchFolder | undefined;
  private gathered: Gathered | undefined;
  private adapter: Adapter | undefined;
  /** That whose toolchain the code needs, once that is known. */
  private language: Language | undefined;

  constructor(
    private readonly code: Code,
    private readonly options: HostOptions,
    private readonly confinement: Confinement,
  ) {}

  async prepare(): Promise<Launch> {
    const { code, options, confinement } = this;
    this.scratch = scratchFolder();
    const scratch = this.scratch.path;
    confinement.admitTo(scratch);
    if ('command' in code)
      return launchCommand(code.command, code.folder, scratch, confinement.isSandbox);
    this.gathered = 'path' in code ? gather(code.path) : code;
    const adapters = await Promise.all(
      (options.adapters ?? []).map((at) => new Adapter(at).parse()),
    );
    const libraries = options.toolchains.librariesAt(options.libraries ?? []);
    const conditions = { ...options, confinement, libraries };
    const staged = await stage(this.gathered, scratch, conditions, adapters);
    this.language = LANGUAGES.find(({ precompiler }) => precompiler?.isNeeded(staged));
    const sources = (await this.language?.precompiler?.compile(staged)) ?? staged.sources;
    const prepared = prepare({ ...staged, sources }, adapters);
    const { runtime } = prepared;
    this.remarks = prepared.remarks;
    this.adapter = adapters.find((adapter) => adapter === prepared.adapter);
    this.language ??= [...prepared.entries.map(({ language }) => language), ...LANGUAGES].find(
      (language) => language?.runtime === runtime && language.trivialProgram,
    );
    return runtime.launch(prepared, (await runtime.build?.(prepared)) ?? []);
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
    if (!this.scratch || !named.includes(this.scratch.path)) return named;
    const { copy, folder } = foldersIn(this.scratch.path);
    return named.replaceAll(copy + path.sep, '').replaceAll(folder + path.sep, '');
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
      program && options.toolchains.prove(program, (folder) => openCode({ path: folder }, options))
    );
  }
}
