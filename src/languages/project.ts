import type { Workspace } from '../execution/process/launch';
import type { Signature } from '../execution/protocol';
import type { Confinement } from '../execution/sandbox/confinement';
import type { NamedFile } from '../support/files';
import type { Entry } from '../support/folders';
import type { Runtime } from './language';
import type { SourceFile } from './source/source-file';

/** A course's libraries, where the code's user can read them. */
export interface Libraries {
  readonly folders: readonly string[];
}

/** The text that is run in place of a file's own, if any. An adapter is never given to it. */
export type Rewrite = (source: SourceFile) => Promise<string | undefined>;

/** What somebody's code is run with. */
export interface Conditions {
  readonly signature: Signature;
  readonly confinement: Confinement;
  readonly libraries: Libraries;
  /** A kata's solution or one of its mistakes: its assertions are on, and its enums take only their own spelling. */
  readonly isModel?: boolean;
  /** Decides the order of sets, and the numbers that the code draws. */
  readonly seed?: number;
  readonly rewrite?: Rewrite;
  /** It is built to stop at faults that a marked run forgives, such as a bad index. */
  readonly isStrict?: boolean;
}

/** A submission that has been read and copied. Nothing is known yet of which files matter. */
export interface Staged extends Conditions {
  readonly workspace: Workspace;
  /** Where the files have been copied to, and where the code sees them. */
  readonly copy: string;
  readonly folder: string;
  /** An empty place for compilers. */
  readonly buildFolder: string;
  /** The name of the folder that was handed in. */
  readonly folderName?: string;
  readonly sources: readonly SourceFile[];
  /** The one file that the user named. */
  readonly chosen?: SourceFile;
  /** Its own folders of libraries, which are not copied. */
  readonly packages: readonly Entry[];
  /** Reads a file that a compiler has written. */
  readonly readSource: (file: NamedFile) => Promise<SourceFile>;
}

/** A submission with the files that it starts from. That is all that a build needs. */
export interface Project extends Staged {
  readonly runtime: Runtime;
  /** There may be none where the code comes compiled. */
  readonly entries: readonly SourceFile[];
  /** Where in its folder the code starts. */
  readonly cwd: string;
  /** If there is one, it is the only entry. */
  readonly adapter?: SourceFile;
  /** For the adapter: the file that declares each name that it uses. */
  readonly offered: ReadonlyMap<string, SourceFile>;
}

/** A project in which the wanted classes and functions have been found. */
export interface Prepared extends Project {
  /** The entries, and the files that are offered. */
  readonly loaded: readonly SourceFile[];
  /** Where a wanted name is an interface or an abstract class: the class that implements it. For a method: its class. */
  readonly classNames: Record<string, string>;
  /** The file of each wanted name. */
  readonly holders: Record<string, string>;
  /** Which file was taken, where another has the same name in it. */
  readonly remarks: readonly string[];
}

/** Where a whole program runs. */
export interface ProgramPlace {
  /** It holds the submission's data, and none of its code. */
  readonly workspace: Workspace;
  readonly dataFolder: string;
  readonly cwd: string;
  /** Its code, what has been built of it, and the course's libraries. */
  readonly readable: readonly string[];
  readonly confinement: Confinement;
}

/** A submission in which one program has been found. */
export interface ProgramProject extends Staged, ProgramPlace {
  readonly runtime: Runtime;
  readonly main: SourceFile;
  /** One of the names that the runtime's `mainsIn` gave. */
  readonly mainName: string;
}
