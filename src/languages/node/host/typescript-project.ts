import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type TypeScript from 'typescript';
import { once, remember } from '../../../support/collections';

export interface Transpiled {
  readonly code: string;
  readonly sourceMap: string;
  readonly imports: string[];
  readonly hasTopLevelAwait: boolean;
}

/** All that the compiler has been asked. A process that is given it need not load the compiler. */
export interface Compiled {
  readonly modules: Record<string, Transpiled>;
  readonly imports: Record<string, { file?: string }>;
}

/** TypeScript's compiler, set up by the tsconfig.json that is nearest above each file. */
export class TypeScriptProject {
  private readonly options = new Map<string, TypeScript.CompilerOptions>();
  private readonly compiler;

  constructor(
    private readonly folder: string,
    typescriptPath: string,
    readonly compiled: Compiled = { modules: {}, imports: {} },
  ) {
    // It takes longer to load than all the rest, and plain scripts do without it.
    this.compiler = once(() => createRequire(__filename)(typescriptPath) as typeof TypeScript);
  }

  /** The file as a CommonJS module. Types are not checked. */
  transpile(source: string, file: string): Transpiled {
    return (this.compiled.modules[file] ??= this.transpileAnew(source, file));
  }

  /** The file that an `import` of this name means, by `paths`, `baseUrl` and packages' own maps. */
  resolve(specifier: string, from: string): string | undefined {
    const key = JSON.stringify([specifier, from]);
    return (this.compiled.imports[key] ??= { file: this.resolveAnew(specifier, from) }).file;
  }

  private transpileAnew(source: string, file: string): Transpiled {
    const ts = this.compiler();
    const isTypeScript = /ts$/i.test(file);
    const own = this.optionsAbove(path.dirname(file));
    const { target = ts.ScriptTarget.ES2015, experimentalDecorators } = own;
    const found = { imports: [] as string[], hasTopLevelAwait: false };
    const note = (parsed: TypeScript.SourceFile) => (
      Object.assign(found, moduleFactsOf(ts, parsed)),
      parsed
    );
    const output = ts.transpileModule(source, {
      fileName: isTypeScript ? 'module.ts' : 'module.js',
      reportDiagnostics: true,
      transformers: { before: [() => note, (context) => avoidModuleScope(ts, context)] },
      compilerOptions: {
        module: ts.ModuleKind.CommonJS,
        target: ts.ScriptTarget.ES2022,
        sourceMap: true,
        experimentalDecorators,
        // This is all that an older target changes in what a class means.
        useDefineForClassFields:
          !isTypeScript || (own.useDefineForClassFields ?? target >= ts.ScriptTarget.ES2022),
      },
    });
    const [problem] = output.diagnostics ?? [];
    if (!problem)
      return { ...found, code: output.outputText, sourceMap: output.sourceMapText ?? '{}' };
    const line = (problem.file?.getLineAndCharacterOfPosition(problem.start ?? 0).line ?? 0) + 1;
    const cause = ts.flattenDiagnosticMessageText(problem.messageText, ' ');
    throw new SyntaxError(`${cause} (${path.basename(file)}:${line})`);
  }

  private resolveAnew(specifier: string, from: string): string | undefined {
    const ts = this.compiler();
    const options = {
      ...this.optionsAbove(path.dirname(from)),
      module: ts.ModuleKind.Preserve,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      allowJs: true,
      resolveJsonModule: true,
      noDtsResolution: true,
    };
    return ts.resolveModuleName(specifier, from, options, ts.sys).resolvedModule?.resolvedFileName;
  }

  private optionsAbove(folder: string): TypeScript.CompilerOptions {
    if (!folder.startsWith(this.folder)) return {};
    return remember(this.options, folder, () => {
      const file = path.join(folder, 'tsconfig.json');
      return existsSync(file) ? this.read(file) : this.optionsAbove(path.dirname(folder));
    });
  }

  /** A project that only refers to others, as Vite's does, takes their options. */
  private read(file: string, followsReferences = true): TypeScript.CompilerOptions {
    const ts = this.compiler();
    const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
    const { options, projectReferences } =
      ts.getParsedCommandLineOfConfigFile(file, {}, host) ?? {};
    const referred = (followsReferences ? (projectReferences ?? []) : []).map((reference) =>
      this.read(ts.resolveProjectReferencePath(reference), false),
    );
    return referred.reduce((all, next) => ({ ...next, ...all }), options ?? {});
  }
}

function moduleFactsOf(ts: typeof TypeScript, file: TypeScript.SourceFile) {
  const awaits = (node: TypeScript.Node): boolean =>
    ts.isAwaitExpression(node) ||
    node.kind === ts.SyntaxKind.AwaitKeyword ||
    (!ts.isFunctionLike(node) && (ts.forEachChild(node, awaits) ?? false));
  const imports = file.statements.flatMap((statement) => {
    const { moduleSpecifier } = statement as Partial<TypeScript.ImportDeclaration>;
    return moduleSpecifier && ts.isStringLiteral(moduleSpecifier) ? moduleSpecifier.text : [];
  });
  return { imports, hasTopLevelAwait: awaits(file) };
}

/** Gives `import.meta` a name, and renames a `require` that would hide the one that imports need. */
function avoidModuleScope(ts: typeof TypeScript, context: TypeScript.TransformationContext) {
  return (file: TypeScript.SourceFile): TypeScript.SourceFile => {
    const hasOwnRequire = file.statements
      .filter(ts.isVariableStatement)
      .flatMap((statement) => statement.declarationList.declarations)
      .some(({ name }) => ts.isIdentifier(name) && name.text === 'require');
    const visit = (node: TypeScript.Node): TypeScript.Node => {
      if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword)
        return ts.factory.createIdentifier('__importMeta');
      if (hasOwnRequire && ts.isIdentifier(node) && node.text === 'require')
        return ts.factory.createIdentifier('__ownRequire');
      return ts.visitEachChild(node, visit, context);
    };
    return ts.visitEachChild(file, visit, context);
  };
}
