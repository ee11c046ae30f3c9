import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { remember } from '../../support/collections';
import { looseName } from '../../support/text';
import { memberNames, Missing, type Instance } from '../javascript/members';
import { toThrown } from '../javascript/values';
import type { Class } from '../javascript/workbench';
import type { Thrown } from '../protocol';
import type { HostConfig } from '../submission/staged';
import { Compiler, type Readers } from './compiler';

export type NodeConfig = HostConfig & { typescript: string };

interface Module {
  exports: unknown;
  readers?: Readers;
}

const ENDINGS = [
  '',
  '.ts',
  '.js',
  '.mts',
  '.mjs',
  '.cts',
  '.cjs',
  '.json',
  '/index.ts',
  '/index.js',
];

/** The submission's modules. Their variables cannot be inspected, so each scenario runs them anew. */
export class Submission {
  private readonly compiler: Compiler;
  private readonly globals = new Set(Object.keys(globalThis));
  private readonly resolved = new Map<string, string>();
  private readonly requirePackage: NodeJS.Require;
  private modules = new Map<string, Module>();
  private entries: Module[] = [];
  private unfinished: Promise<unknown>[] = [];

  constructor(private readonly config: NodeConfig) {
    this.compiler = new Compiler(config.typescript);
    this.requirePackage = createRequire(path.join(config.folder, 'index.js'));
  }

  async load(): Promise<void> {
    for (const name of Object.keys(globalThis)) {
      if (!this.globals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    this.modules = new Map();
    this.unfinished = [];
    this.entries = this.config.entries.map((file) =>
      this.module(path.join(this.config.folder, file)),
    );
    await Promise.all(this.unfinished);
  }

  findClass(name: string): Class {
    const classes = this.entries.flatMap(functionsOf);
    for (const wanted of [`${name}Adapter`, name]) {
      const named = classes.find(([key]) => looseName(key) === looseName(wanted));
      if (named) return named[1];
    }
    // A class that has the methods of an earlier role is not also this one.
    const [alike, rival] = new Set(
      classes.map(([, found]) => found).filter((found) => this.firstRoleOf(found) === name),
    );
    if (alike && !rival) return alike;
    const found = [...new Set(classes.map(([key]) => key))].join(', ') || 'no classes';
    throw new Missing(
      `There is no class ${name}. Found: ${found}. For code with other names, use --adapter.`,
    );
  }

  describe(error: unknown): Thrown {
    const stack = error instanceof Error ? (error.stack ?? '') : '';
    const start = stack.indexOf(this.config.folder);
    const [, file, line, column] =
      (start < 0 ? null : /^(.+?):(\d+):(\d+)/.exec(stack.slice(start))) ?? [];
    if (file === undefined) return toThrown(error);
    const where = `${path.basename(file)}:${this.compiler.originalLine(file, Number(line), Number(column))}`;
    return { ...toThrown(error), where };
  }

  private firstRoleOf(candidate: Class): string | undefined {
    const members = memberNames((candidate.prototype as object | undefined) ?? {}).map(looseName);
    const roles = Object.entries(this.config.signature);
    return roles.find(([, methods]) =>
      methods.every((method) => members.includes(looseName(method))),
    )?.[0];
  }

  private module(file: string): Module {
    const known = this.modules.get(file);
    if (known) return known;
    const module: Module = {
      exports: file.endsWith('.json') ? JSON.parse(readFileSync(file, 'utf8')) : {},
    };
    this.modules.set(file, module);
    if (file.endsWith('.json')) return module;

    const folder = path.dirname(file);
    const require = Object.assign((specifier: string) => this.require(specifier, folder), {
      main: {},
    });
    const __importMeta = {
      get url() {
        return pathToFileURL(file).href;
      },
      filename: file,
      dirname: folder,
    };
    const readers = this.compiler.run(file, {
      exports: module.exports,
      module,
      require,
      __filename: file,
      __dirname: folder,
      __importMeta,
    });
    if (readers instanceof Promise)
      this.unfinished.push(readers.then((ready) => (module.readers = ready)));
    else module.readers = readers;
    return module;
  }

  private require(specifier: string, folder: string): unknown {
    if (specifier === 'submission')
      return new Proxy({}, { get: (_, name) => this.offer(String(name)) });
    if (!specifier.startsWith('.')) return this.requirePackage(specifier);
    const base = path.join(folder, specifier);
    const file = remember(this.resolved, base, () => {
      const candidates = [base.replace(/js$/, 'ts'), ...ENDINGS.map((ending) => base + ending)];
      const found = candidates.find((at) => statSync(at, { throwIfNoEntry: false })?.isFile());
      if (found === undefined)
        throw new Error(`There is no file for "${specifier}" in the code's folder`);
      return found;
    });
    return this.module(file).exports;
  }

  /** What an adapter gets from `import { Name } from 'submission'`. */
  private offer(name: string): unknown {
    if (name === '__esModule') return true;
    const file = this.config.offered[name];
    const module =
      file === undefined ? undefined : this.module(path.join(this.config.folder, file));
    const found = module && functionsOf(module).find(([key]) => key === name);
    if (!found) throw new Missing(`The submission defines no ${name}.`);
    return found[1];
  }
}

/** A module's classes and functions, each under its own name and the name that exports it. */
function functionsOf({ exports, readers = {} }: Module): [string, Class][] {
  const { default: byDefault } = Object(exports) as Instance;
  const exported = [exports, byDefault].flatMap((holder) =>
    Object.entries(Object(holder) as Instance),
  );
  const declared = Object.entries(readers).map(([name, read]) => [name, safely(read)] as const);
  return [...exported, ['default', exports] as const, ...declared].flatMap(
    ([key, value]): [string, Class][] =>
      typeof value === 'function' ? [[key === 'default' ? value.name : key, value as Class]] : [],
  );
}

/** A name that looked declared may have been in a comment. */
function safely(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}
