import type { Host } from '../execution/host';
import type { Program } from '../execution/process/code-process';
import { NotFoundError, type Launch } from '../execution/process/launch';
import { ProcessHost } from '../execution/process/process-host';
import { BothHosts } from '../execution/program/both-hosts';
import { ProgramHost } from '../execution/program/program-host';
import { wantedBy } from '../execution/protocol';
import { SourceHost } from '../execution/source-host';
import { LANGUAGES } from '../languages';
import type { Conditions, Rewrite } from '../languages/project';
import type { Dialect } from '../model/dialect';
import type { Entry } from '../support/folders';
import { Adapter } from './adapter';
import { launchCommand } from './command';
import { dialectOf } from './dialect';
import { ONLY_PROGRAMS } from './find';
import type { Gathered } from './gather';
import { withGivenFiles } from './given-files';
import { OpenedCode } from './opened-code';
import { prepare } from './prepare';
import { SubmittedPrograms } from './programs';
import { stage } from './stage';
import { SubmittedSource } from './submitted-source';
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
  /** A kata's own files, which are put beside the code. */
  readonly givenFiles?: readonly Entry[];
  readonly timeoutSeconds: number;
  readonly rewrite?: Rewrite;
  readonly isStrict?: boolean;
}

export interface HostOptions extends Hosting, Pick<Conditions, 'signature' | 'isModel' | 'seed'> {
  readonly isReference?: boolean;
  /** Set for the trivial program that proves a toolchain, which needs no proof of its own. */
  readonly isProof?: boolean;
}

/** Nothing is read or started until the first request, so every fault comes back as a verdict. */
export function openCode(code: Code, options: HostOptions): Host {
  const host = openToRun(code, options);
  return (options.signature.protocol ?? 1) > 1
    ? new SourceHost(host, new SubmittedSource(code, options))
    : host;
}

function openToRun(code: Code, options: HostOptions): Host {
  const usual = options.toolchains.confinement;
  const confinement = options.isModel ? usual.apart() : usual;
  const { signature } = options;
  const forCalls = (): Host => {
    const ofCalls = { ...options, signature: { ...signature, programs: undefined } };
    return new ProcessHost(new CodeProgram(code, ofCalls, confinement, openCode), confinement, {
      ...options,
      protocol: signature.protocol ?? 1,
      needsIsolation: signature.needsIsolation,
    });
  };
  if (!signature.programs) return forCalls();
  const programs = new SubmittedPrograms(code, options, confinement, openCode);
  const forRuns = new ProgramHost(programs, confinement, options);
  const hasCalls = wantedBy(signature).length > 0 && !('command' in code);
  return hasCalls ? new BothHosts(forRuns, forCalls()) : forRuns;
}

class CodeProgram extends OpenedCode implements Program {
  dialect: Dialect | undefined;

  async prepare(): Promise<Launch> {
    const { code, options, confinement } = this;
    const scratch = this.scratchFolder();
    if ('command' in code)
      return launchCommand(
        code.command,
        code.folder,
        scratch,
        confinement.isSandbox,
        options.givenFiles,
      );
    this.gathered = await withGivenFiles(code, options);
    const adapters = await Promise.all(
      (options.adapters ?? []).map((at) => new Adapter(at).parse()),
    );
    const libraries = options.toolchains.librariesAt(options.libraries ?? []);
    const conditions = { ...options, confinement, libraries };
    const staged = await stage(this.gathered, scratch, conditions, adapters);
    const prepared = prepare(await this.precompiled(staged), adapters);
    const { runtime } = prepared;
    this.remarks = prepared.remarks;
    this.dialect = dialectOf(prepared);
    this.adapter = adapters.find((adapter) => adapter === prepared.adapter);
    this.language ??= [...prepared.entries.map(({ language }) => language), ...LANGUAGES].find(
      (language) => language?.runtime === runtime && language.trivialProgram,
    );
    if (!runtime.launch) throw new NotFoundError(ONLY_PROGRAMS);
    return runtime.launch(prepared, (await runtime.build?.(prepared)) ?? []);
  }
}
