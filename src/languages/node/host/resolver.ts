import { statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { remember } from '../../../support/collections';
import { safely } from '../../../support/safely';
import { NoSuchModule } from './errors';
import type { TypeScriptProject } from './typescript-project';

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

/** Finds what an import means: the path of a file, or the name of one of Node's own modules. */
export class Resolver {
  private readonly resolved = new Map<string, string>();

  constructor(
    private readonly project: TypeScriptProject,
    private readonly libraries: readonly string[],
  ) {}

  resolve(specifier: string, importer: string): string {
    return remember(this.resolved, `${importer}\0${specifier}`, () => {
      const asImport = () =>
        isBuiltin(specifier) ? undefined : this.project.resolve(specifier, importer);
      const found =
        (specifier.startsWith('.') ? beside(specifier, importer) : undefined) ??
        (/ts$/i.test(importer) ? own(asImport()) : undefined) ??
        asNodeDoes(specifier, importer) ??
        asImport() ??
        this.inLibraries(specifier);
      if (found === undefined) throw new NoSuchModule(specifier, importer);
      // TypeScript writes a path with slashes on Windows too.
      return path.isAbsolute(found) ? path.normalize(found) : found;
    });
  }

  private inLibraries(specifier: string): string | undefined {
    const importers = specifier.startsWith('.')
      ? []
      : this.libraries.map((folder) => path.join(folder, 'importer.js'));
    return importers.flatMap(
      (from) => asNodeDoes(specifier, from) ?? this.project.resolve(specifier, from) ?? [],
    )[0];
  }
}

const own = (file: string | undefined) => (file?.includes('node_modules') ? undefined : file);

/** TypeScript names a file by what it would be compiled to. */
function beside(specifier: string, importer: string): string | undefined {
  const base = path.join(path.dirname(importer), specifier);
  const candidates = [base.replace(/js$/, 'ts'), ...ENDINGS.map((ending) => base + ending)];
  return candidates.find((at) => statSync(at, { throwIfNoEntry: false })?.isFile());
}

function asNodeDoes(specifier: string, importer: string): string | undefined {
  return safely(() => createRequire(importer).resolve(specifier));
}
