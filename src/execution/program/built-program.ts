import type { Thrown } from '../../model/thrown';
import type { Program } from '../process/code-process';
import type { Launch } from '../process/launch';
import type { RawRun } from './runner';

/** Starts one of the toolchain's own programs beside the judged one, and gives what it printed. */
export type RunTool = (start: object, args: readonly string[]) => Promise<string>;

/** One program, ready to be started. */
export interface BuiltProgram {
  /** Programs whose runners are started alike share one, and so share their files. */
  readonly runner: Launch;
  /** Tells the runner which program to start. */
  readonly start: object;
  /** It may get at its input in a way that no hook sees. */
  readonly mayReadUnseen?: boolean;
  /** For a language whose hook cannot describe a crash by itself. It may throw a LoadError. */
  crashIn?(raw: RawRun, runTool: RunTool): Promise<Thrown | undefined>;
}

/** The programs of one submission. */
export interface Programs extends Omit<Program, 'prepare'> {
  readonly names: readonly string[];
  /** Finds, copies and compiles one of them. */
  build(name: string): Promise<BuiltProgram>;
}
