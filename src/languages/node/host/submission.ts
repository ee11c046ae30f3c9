import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Missing, type Instance } from '../../../execution/workbench/members';
import type { Class } from '../../../execution/workbench/workbench';
import { seededRandom } from '../../../support/random';
import { safely } from '../../../support/safely';
import type { HostConfig } from '../../hosting/host-config';
import type { DeclaredTypes } from '../declared-types';
import { Compiler, type Readers } from './compiler';
import { Errors } from './errors';
import type { Named } from './finder';
import { Resolver } from './resolver';
import { TypeScriptProject, type Compiled } from './typescript-project';

/** What is needed to load the modules. */
export interface ModuleConfig extends Pick<
  HostConfig,
  'folder' | 'entries' | 'seed' | 'isModel' | 'adapter' | 'offered'
> {
  /** For a whole program: the folder of its data, which it takes for that of its files. */
  readonly seenIn?: string;
  readonly typescript: string;
  readonly libraries: readonly string[];
  /** The top-level names in each file that is loaded, exported or not. */
  readonly declared: Record<string, readonly string[]>;
  /** What an earlier process has worked out. */
  readonly compiled?: Compiled;
}

export interface NodeConfig extends HostConfig, ModuleConfig {
  /** As `Class.member`. */
  readonly privateMembers: string[];
  readonly types: DeclaredTypes;
}

interface Module {
  exports: unknown;
  readers?: Readers;
}

/** The submission's modules. Their variables cannot be inspected, so each scenario runs them anew. */
export class Submission {
  readonly errors: Errors;
  readonly compiled: Compiled;
  private readonly compiler: Compiler;
  private readonly globals = new Set(Object.keys(globalThis));
  private readonly resolver: Resolver;
  private readonly requirePackage = createRequire(__filename);
  private readonly cwd = process.cwd();
  private modules = new Map<string, Module>();
  private entries = new Map<string, Module>();
  private awaiting: string[] | undefined;
  private unfinished: Promise<unknown>[] = [];

  constructor(private readonly config: ModuleConfig) {
    const project = new TypeScriptProject(config.folder, config.typescript, config.compiled);
    this.compiled = project.compiled;
    this.compiler = new Compiler(
      project,
      (file) => config.declared[path.relative(config.folder, file)] ?? [],
    );
    this.resolver = new Resolver(project, config.libraries);
    this.errors = new Errors(config, this.compiler);
  }

  async load(): Promise<void> {
    for (const name of Object.keys(globalThis)) {
      if (!this.globals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    if (process.cwd() !== this.cwd) process.chdir(this.cwd);
    if (this.config.seed !== null) Math.random = seededRandom(this.config.seed);
    this.modules = new Map();
    this.unfinished = [];
    this.awaiting ??= this.modulesThatAwait();
    for (const file of this.awaiting) {
      this.module(file);
      await Promise.all(this.unfinished);
    }
    this.entries = new Map(
      this.config.entries.map((file) => [file, this.module(path.join(this.config.folder, file))]),
    );
    await Promise.all(this.unfinished);
  }

  /** The classes and functions of each entry, by name. */
  functions(): Map<string, Named[]> {
    return new Map([...this.entries].map(([file, module]) => [file, functionsOf(module)]));
  }

  /** All that the entries declare or export, by name. */
  values(): (readonly [string, unknown])[] {
    return [...this.entries.values()]
      .flatMap(valuesOf)
      .flatMap(([key, value]) => (value === undefined ? [] : [[key, value] as const]));
  }

  /** Those with an `await` at their top level, which must finish before whatever imports them begins. */
  private modulesThatAwait(): string[] {
    const seen = new Set<string>();
    const below = (file: string): string[] => {
      if (seen.has(file) || !this.isOwn(file) || file.endsWith('.json')) return [];
      seen.add(file);
      const { imports = [], hasTopLevelAwait } = this.compiler.moduleIn(file) ?? {};
      // One that is not there may be a type's, and is reported if it is ever required.
      const earlier = imports.flatMap(
        (name) => safely(() => below(this.resolver.resolve(name, file))) ?? [],
      );
      return hasTopLevelAwait ? [...earlier, file] : earlier;
    };
    return this.config.entries.flatMap((file) => below(path.join(this.config.folder, file)));
  }

  private isOwn(file: string): boolean {
    return file.startsWith(this.config.folder) && !file.includes('node_modules');
  }

  private module(file: string): Module {
    const known = this.modules.get(file);
    if (known) return known;
    const module: Module = {
      exports: file.endsWith('.json')
        ? JSON.parse(new TextDecoder().decode(readFileSync(file)))
        : {},
    };
    this.modules.set(file, module);
    if (file.endsWith('.json')) return module;

    const { folder: top, seenIn, entries } = this.config;
    const filename = path.join(seenIn ?? top, path.relative(top, file));
    const isMain = seenIn !== undefined && file === path.join(top, entries[0] ?? '');
    const folder = path.dirname(filename);
    const require = Object.assign((specifier: string) => this.require(specifier, file), {
      main: isMain ? module : {},
      resolve: (specifier: string) => this.resolver.resolve(specifier, file),
    });
    const __importMeta = {
      get url() {
        return pathToFileURL(filename).href;
      },
      filename,
      dirname: folder,
      main: isMain,
    };
    const readers = this.compiler.run(file, {
      exports: module.exports,
      module,
      require,
      __filename: filename,
      __dirname: folder,
      __importMeta,
    });
    if (readers instanceof Promise)
      this.unfinished.push(readers.then((ready) => (module.readers = ready)));
    else module.readers = readers;
    return module;
  }

  private require(specifier: string, importer: string): unknown {
    if (specifier === 'submission')
      return new Proxy({}, { get: (_, name) => this.offer(String(name)) });
    const found = this.resolver.resolve(specifier, importer);
    return this.isOwn(found) ? this.module(found).exports : this.requirePackage(found);
  }

  /** What an adapter gets from `import { Name } from 'submission'`. */
  private offer(name: string): unknown {
    if (name === '__esModule') return true;
    const file = this.config.offered[name];
    let found: Named | undefined;
    try {
      const module =
        file === undefined ? undefined : this.module(path.join(this.config.folder, file));
      found = module && functionsOf(module).find(([key]) => key === name);
    } catch (error) {
      throw new Missing(`The adapter cannot get ${name}. ${this.errors.explainLoadError(error)}`);
    }
    if (!found) throw new Missing(`The adapter needs ${name}, and the submission defines none.`);
    return found[1];
  }
}

/** Each under its own name and the name that exports it. */
function valuesOf({
  exports,
  readers = {},
}: Module): (readonly [string, unknown, holder?: unknown])[] {
  const { default: byDefault } = Object(exports) as Instance;
  const exported = [exports, byDefault].flatMap((holder) =>
    Object.entries(Object(holder) as Instance).map(([key, value]) => [key, value, holder] as const),
  );
  const declared = Object.entries(readers).map(([name, read]) => [name, safely(read)] as const);
  return [...exported, ['default', exports], ...declared];
}

/** A module's classes and functions. */
function functionsOf(module: Module): Named[] {
  return valuesOf(module).flatMap(([key, value, holder]): Named[] =>
    typeof value === 'function'
      ? [[key === 'default' ? value.name : key, value as Class, holder]]
      : [],
  );
}
