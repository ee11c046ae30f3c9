/** A folder that the program may change. Each process gets it as a new copy of the original. */
export interface Workspace {
  readonly original: string;
  readonly folder: string;
  /** A folder inside it, for temporary files. */
  readonly home?: string;
}

/** A program to start, and what it needs to see. */
export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  /** The command is a whole line, for the system's shell. */
  readonly isShellLine?: boolean;
  /** The first line of its input. Unlike an argument, it has no limit, and no quoting to survive. */
  readonly config?: object;
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  /** Files and folders that it may read, besides the system's own. */
  readonly readable: readonly string[];
  /** Copies that it sees in place of their originals, by the original's path. */
  readonly copies?: ReadonlyMap<string, string>;
  readonly workspace?: Workspace;
  /** For a compiler's output. */
  readonly writable?: string;
  readonly hasNoMemoryCap?: boolean;
  /** The protocol runs on descriptor 3, for a language that cannot move it off standard input. */
  readonly hasOwnChannel?: boolean;
}

/** Other people's code cannot be run. The message says why, and is reported once. */
export class LoadError extends Error {}

/** No code was tried, since there is none or it is not clear which is meant. A person must look. */
export class NotFoundError extends LoadError {}

/** The code cannot be run because of this machine or the call, through no fault of its own. */
export class MachineError extends LoadError {}
