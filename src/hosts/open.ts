import path from 'node:path';
import { messageOf } from '../support/errors';
import { scratchFolder, type ScratchFolder } from '../support/scratch';
import { launchCommand } from './command';
import { launchJvm } from './jvm/launch';
import { launchNode } from './node/launch';
import type { Program } from './process/code-process';
import type { Confinement } from './process/confinement';
import { LoadError, MachineError, NotFoundError, type Launch } from './process/launch';
import { ProcessHost } from './process/process-host';
import type { Host, Signature } from './protocol';
import { launchPython } from './python/launch';
import { Adapter } from './submission/adapter';
import { gather, type Gathered } from './submission/gather';
import { languageOf, type Family } from './submission/languages';
import { describeObstacles } from './submission/obstacles';
import { foldersIn, prepare, type Prepared, type Rewrite } from './submission/prepare';
import type { Toolchains } from './toolchains';

const LAUNCHERS: Record<Family, (prepared: Prepared) => Launch | Promise<Launch>> = {
  python: launchPython,
  jvm: launchJvm,
  javascript: launchNode,
};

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

interface HostOptions extends Hosting {
  readonly signature: Signature;
  readonly isReference?: boolean;
  /** A kata's solution or one of its mistakes: its assertions are on, and its enums take only their own spelling. */
  readonly isModel?: boolean;
  /** Decides the order of sets, and the numbers that the code draws. */
  readonly seed?: number;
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
  private scratch: ScratchFolder | undefined;
  private gathered: Gathered | undefined;
  private prepared: Prepared | undefined;

  constructor(
    private readonly code: Code,
    private readonly options: HostOptions,
    private readonly confinement: Confinement,
  ) {}

  get remarks(): readonly string[] {
    return this.prepared?.remarks ?? [];
  }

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
    this.prepared = await prepare(this.gathered, scratch, {
      ...options,
      adapters,
      confinement,
      libraries: options.toolchains.librariesAt(options.libraries ?? []),
    });
    return LAUNCHERS[this.prepared.family](this.prepared);
  }

  async blame(error: unknown): Promise<LoadError> {
    const message = this.tidy(messageOf(error));
    if (error instanceof MachineError) return new MachineError(message);
    if (MACHINES_FAULT.test(String((error as { code?: unknown }).code)))
      return new MachineError(`This machine cannot copy or start the code: ${message}`);
    const { adapter } = this.prepared ?? {};
    if (adapter?.outline.hasSyntaxError && message.includes(path.basename(adapter.givenAs)))
      return new MachineError(
        `The adapter ${adapter.givenAs} has a syntax error. ${message.replace(/^The code .*?[.:]\s/, '')}`,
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
    const { adapter } = this.prepared ?? {};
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
    if (this.options.isProof) return undefined;
    const hasScala = this.gathered?.entries.some(({ file }) => languageOf(file) === 'scala');
    const family = this.prepared?.family;
    const isScala =
      hasScala && (family ?? 'jvm') === 'jvm' && this.prepared?.entries[0]?.language !== 'java';
    const toolchain = isScala ? 'scala' : family;
    const options = {
      ...this.options,
      adapters: [],
      rewrite: undefined,
      signature: { classes: { Proof: [] } },
      isProof: true,
    };
    return (
      toolchain &&
      options.toolchains.prove(toolchain, (folder) => openCode({ path: folder }, options))
    );
  }
}
