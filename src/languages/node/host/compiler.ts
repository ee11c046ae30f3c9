import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { compileFunction } from 'node:vm';
import { remember } from '../../../support/collections';
import { safely } from '../../../support/safely';
import type { Transpiled, TypeScriptProject } from './typescript-project';

export interface ModuleScope {
  exports: unknown;
  module: { exports: unknown };
  require: (specifier: string) => unknown;
  __filename: string;
  __dirname: string;
  __importMeta: object;
}

/** Runs a module's body, and gives readers of its top-level classes, exported or not. */
type Body = (...scope: unknown[]) => Readers | Promise<Readers>;
export type Readers = Record<string, () => unknown>;

const IDENTIFIER = /^(?!default$)[\p{L}_$][\p{L}\p{N}_$]*$/u;
const SCOPE = ['exports', 'module', 'require', '__filename', '__dirname', '__importMeta'] as const;

/**
 * Turns each file, once, into a function that can be run again for every scenario. Node's own
 * loader cannot forget an ES module, so those are transpiled, as TypeScript is.
 */
export class Compiler {
  private readonly bodies = new Map<string, Body>();
  private readonly modules = new Map<string, Transpiled>();
  private readonly sourceMaps = new Map<string, SourceMap>();

  constructor(
    private readonly project: TypeScriptProject,
    /** The top-level names to give readers for. */
    private readonly namesIn: (file: string) => readonly string[],
  ) {}

  run(file: string, scope: ModuleScope): ReturnType<Body> {
    const body = remember(this.bodies, file, () => this.compile(file));
    return body.apply(
      scope.exports,
      SCOPE.map((name) => scope[name]),
    );
  }

  /** Undefined for a plain script. */
  moduleIn(file: string): Transpiled | undefined {
    remember(this.bodies, file, () => this.compile(file));
    return this.modules.get(file);
  }

  /** The line as its author wrote it. */
  originalLine(file: string, line: number, column: number): number {
    const entry = this.sourceMaps.get(file)?.findEntry(line - 1, column - 1);
    return entry && 'originalLine' in entry ? entry.originalLine + 1 : line;
  }

  private compile(file: string): Body {
    const source = readFileSync(file, 'utf8').replace(/^\ufeff?(#!.*)?/, '');
    const names = this.namesIn(file);
    const script = /ts$/i.test(file) ? undefined : safely(() => wrap(source, file, names));
    if (script) return script;
    const module = this.project.transpile(source, file);
    this.modules.set(file, module);
    this.sourceMaps.set(file, new SourceMap(JSON.parse(module.sourceMap) as SourceMapPayload));
    return wrap(module.code, file, names, module.hasTopLevelAwait ? 'async' : '');
  }
}

function wrap(code: string, filename: string, names: readonly string[], modifier = ''): Body {
  const readers = names
    .filter((name) => IDENTIFIER.test(name))
    .map((name) => `${name}: () => ${name}`);
  const body = `return (${modifier} () => {${code}\n;return {${readers.join()}}})()`;
  return compileFunction(body, [...SCOPE], { filename }) as Body;
}
