import type { Node } from '@vscode/tree-sitter-wasm';
import type { Launch } from '../execution/process/launch';
import type { BuiltProgram } from '../execution/program/built-program';
import type { Literals } from '../model/dialect';
import type { Thrown } from '../model/thrown';
import type { Prepared, ProgramProject, Project, Staged } from './project';
import type { Files, Surface } from './skeleton/surface';
import type { Outline } from './source/outline';
import type { SourceFile } from './source/source-file';
import type { Import } from './source/usage/parts';

/** All that is particular to one language, or to one kind of compiled file. See docs/adding-a-language.md. */
export interface Language {
  /** As `--lang` takes it. */
  readonly name: string;
  /** As messages write it. A compiled file has none. */
  readonly title?: string;
  readonly ending: RegExp;
  readonly runtime: Runtime;
  /** Without one, its code gets no lines and no mutants. */
  readonly grammar?: Grammar;
  /** For a compiled file, which has no text to parse. */
  readonly binary?: { outline(location: string): Promise<Outline>; readonly isLibrary?: boolean };
  /** For a language that only its compiler can read. What this makes is searched in place of the sources. */
  readonly precompiler?: {
    isNeeded(submission: Staged): boolean;
    compile(submission: Staged): Promise<SourceFile[]>;
  };
  /** The language whose compiler often writes such a file, beside a source of the same name. */
  readonly compiledFrom?: string;
  /** Its files say how they are encoded, so they are copied byte for byte. */
  readonly declaresEncoding?: boolean;
  /** It declares a class `Proof`. If even this does not run, the machine is at fault. */
  readonly trivialProgram?: {
    readonly toolchain: string;
    readonly file: string;
    readonly text: string;
  };
  /** The empty classes and functions of a handout. */
  readonly skeleton?: (surface: Surface) => Files;
  /** A program of this name that does nothing yet. */
  readonly programSkeleton?: (name: string) => Files;
}

export interface Grammar {
  /** As in tree-sitter-NAME.wasm. */
  readonly name: string;
  outline(root: Node): Outline;
  readonly reporting: Reporting;
  readonly mutations: MutationTexts;
  readonly scoping: Scoping;
  readonly editing: Editing;
}

/** How a name finds what it stands for. Rules about the source need that. */
export interface Scoping {
  /** Undefined where the node is no import. */
  importsIn(node: Node): Import[] | undefined;
  /** A file sees the names of the others, and a method those of its class. Parameters tell functions of one name apart. */
  readonly hasGlobalNames: boolean;
}

/** How an instrumented copy tells its host what runs. */
export interface Reporting {
  /** The host's function. */
  readonly call: string;
  /** Written before a value, it takes the value as true or false. */
  readonly truth: string;
  /** A statement that holds others must begin its line. */
  readonly needsOwnLine?: boolean;
  /** Whether the code still compiles with this value inside a call. `before` is the text just before it. */
  canWrap?(value: string, before: string): boolean;
}

/** How a copy of the code holds small edits, each of which can be switched on by itself. */
export interface Editing {
  /** Every edit must compile, or none can be tried. So only those are made that keep the types. */
  readonly isTyped: boolean;
  /** What goes before and after a value, so that `otherwise` takes its place unless the condition holds. */
  valueIf(condition: string, otherwise: string): [opening: string, closing: string];
  /** A statement that runs only if the condition holds. */
  statementIf(condition: string, statement: string): string;
  /** It compiles code that may read a variable before giving it a value. */
  readonly allowsUnset?: boolean;
  /** Given where `==` asks whether two objects are the same one. */
  readonly equalValues?: (left: string, right: string) => string;
  /** Given where any value may stand anywhere. */
  readonly words?: {
    readonly infinity: string;
    lengthOf(value: string): string;
    copyOf(value: string): string;
  };
}

/** What a mutant writes in place of a part of the solution. */
export interface MutationTexts {
  readonly falseCondition: string;
  readonly emptyStatement: string;
  readonly emptyResults: readonly string[];
}

/** How a runtime's whole programs are found and started. */
export interface ProgramSupport {
  /** The names under which a file can be started. Without this, any file can be, as a script. */
  readonly mainsIn?: (source: SourceFile) => string[];
  build(project: ProgramProject): BuiltProgram | Promise<BuiltProgram>;
  /** Text by which a solution shows that it is a program, for the draft of its kata. */
  readonly readsInput: RegExp;
  /** Whether `isStrict` makes it stop at faults that a marked run forgives. */
  readonly hasStrictBuild?: boolean;
}

/** What runs the code of one or more languages. */
export interface Runtime {
  /** Compiles what the project's entries need, and gives the places from which that is loaded. */
  build?(project: Project): Promise<string[]>;
  /** How to start our host on the classes and functions that were found. Without it, there are only programs. */
  launch?(found: Prepared, built: readonly string[]): Launch;
  readonly programs: ProgramSupport;
  /** Where they differ from those of a scenario. */
  readonly literals?: Partial<Literals>;
  /** Whether a file that is judged alone needs this neighbour, though it does not name it. */
  alwaysNeeds(neighbour: SourceFile): boolean;
  /** What its build tools keep in a project's top folder. */
  readonly projectFiles: readonly string[];
  /** The file that makes a folder a package, which is then imported by the folder's name. */
  readonly packageMarker?: string;
  /** The folder in which a project keeps its libraries. */
  readonly packagesFolder?: string;
  /** The words by which code can reach files, programs or the network. */
  readonly reachesOut: RegExp;
  /** The names of exceptions that are never a refusal. */
  readonly crashes: RegExp;
  /** Whether the runtime wrote this exception's message, which may then quote the code. */
  quotesCode(thrown: Thrown): boolean;
}
