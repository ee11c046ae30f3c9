import { readFileSync } from 'node:fs';
import { createRequire, SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import type TypeScript from 'typescript';
import { remember } from '../../support/collections';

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

const SCOPE = ['exports', 'module', 'require', '__filename', '__dirname', '__importMeta'] as const;

/**
 * Turns each file, once, into a function that can be run again for every scenario. Node's own
 * loader cannot forget an ES module, so those are transpiled, as TypeScript is.
 */
export class Compiler {
  private readonly bodies = new Map<string, Body>();
  private readonly sourceMaps = new Map<string, SourceMap>();

  constructor(private readonly typescriptPath: string) {}

  run(file: string, scope: ModuleScope): ReturnType<Body> {
    const body = remember(this.bodies, file, () => this.compile(file));
    return body.apply(
      scope.exports,
      SCOPE.map((name) => scope[name]),
    );
  }

  /** The line as its author wrote it. */
  originalLine(file: string, line: number, column: number): number {
    const entry = this.sourceMaps.get(file)?.findEntry(line - 1, column - 1);
    return entry && 'originalLine' in entry ? entry.originalLine + 1 : line;
  }

  private compile(file: string): Body {
    const source = readFileSync(file, 'utf8').replace(/^\ufeff?(#!.*)?/, '');
    const script = /ts$/i.test(file) ? undefined : attempt(() => wrap(source, file));
    if (script) return script;
    const code = this.transpile(source, file);
    return attempt(() => wrap(code, file)) ?? wrap(code, file, 'async');
  }

  private transpile(source: string, file: string): string {
    const ts = createRequire(__filename)(this.typescriptPath) as typeof TypeScript;
    // An ES module may make a `require` of its own, which would hide the one that its imports need.
    const unshadowed = /\bconst require\b/.test(source)
      ? source.replace(/\brequire\b/g, 'reqvire')
      : source;
    const {
      outputText,
      sourceMapText = '{}',
      diagnostics = [],
    } = ts.transpileModule(unshadowed, {
      fileName: /ts$/i.test(file) ? 'module.ts' : 'module.js',
      reportDiagnostics: true,
      compilerOptions: {
        module: ts.ModuleKind.CommonJS,
        target: ts.ScriptTarget.ES2022,
        sourceMap: true,
      },
    });
    const [problem] = diagnostics;
    if (problem) {
      const line = (problem.file?.getLineAndCharacterOfPosition(problem.start ?? 0).line ?? 0) + 1;
      throw new SyntaxError(
        `${ts.flattenDiagnosticMessageText(problem.messageText, ' ')} (${path.basename(file)}:${line})`,
      );
    }
    this.sourceMaps.set(file, new SourceMap(JSON.parse(sourceMapText) as SourceMapPayload));
    return outputText.replaceAll('import.meta', '__importMeta');
  }
}

function wrap(code: string, filename: string, modifier = ''): Body {
  const names = [...code.matchAll(/^(?:class|function|const|var) +([A-Z]\w*|[a-z]\w*(?= *\())/gm)];
  const readers = names.map(([, name]) => `${name}: () => ${name}`).join();
  const body = `return (${modifier} () => {${code}\n;return {${readers}}})()`;
  return compileFunction(body, [...SCOPE], { filename }) as Body;
}

function attempt(compile: () => Body): Body | undefined {
  try {
    return compile();
  } catch {
    return undefined;
  }
}
