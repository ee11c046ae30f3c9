import { readFileSync } from 'node:fs';
import path from 'node:path';
import { LoadError } from '../../execution/process/launch';
import { makeReadableFolder, writeReadable } from '../../execution/sandbox/copy';
import { groupBy, remember } from '../../support/collections';
import type { Libraries, Project } from '../project';
import type { Declaration } from '../source/outline';
import { likeliest } from '../source/ranking';
import type { SourceFile } from '../source/source-file';
import { nameInClassFile } from './class-files';
import { jarsAmong, refuseDamagedJars } from './jars';
import { JavaCompiler, type JavaSource } from './java-compiler';
import { scalac } from './scala';
import { findJava, findScala } from './toolchain';

/** One serves all the code of a command that has the same libraries. */
const warmCompilers = new Map<Libraries, JavaCompiler>();

/** Compiles what the entries need, and gives the class path: a folder of classes, then the jars. */
export async function buildClasses(project: Project): Promise<string[]> {
  await refuseDamagedJars(project.libraries);
  const { sources, adapter, copy, buildFolder } = project;
  const output = path.join(buildFolder, 'classes');
  makeReadableFolder(output);
  const keep = (name: string, bytes: Buffer): void =>
    writeReadable(`${path.join(output, ...name.split(/[./\\]/))}.class`, bytes);
  const keepFiles = (classFiles: readonly SourceFile[]): void =>
    classFiles
      .map(({ location }) => readFileSync(location))
      .forEach((bytes) => keep(nameInClassFile(bytes), bytes));

  const given = classFilesOf(sources);
  keepFiles(given);
  const jars = sources.flatMap(({ language, file }) =>
    language?.name === 'jar' ? path.join(copy, file) : [],
  );
  const libraries = [
    ...(given.length > 0 ? [output, ...(findScala()?.libraries ?? [])] : []),
    ...jars,
  ];
  const java = [...javaSourcesOf(project), ...(project.rewrite ? [coverageSource()] : [])];
  if (java.some(({ isEntry }) => isEntry))
    for (const [name, bytes] of await javac(java, libraries, project)) keep(name, bytes);
  if (adapter?.isIn('scala')) {
    writeReadable(path.join(copy, adapter.file), textOf(adapter, project));
    keepFiles(await scalac([adapter], [output, ...jars], project));
  }
  return [output, ...jars];
}

async function javac(
  sources: JavaSource[],
  ownJars: string[],
  { confinement, libraries }: Project,
) {
  // A student's own libraries are shown to a compiler of their own.
  const own =
    ownJars.length > 0 ? new JavaCompiler(confinement, jarsAmong(libraries), ownJars) : undefined;
  const shared = () => new JavaCompiler(confinement.apart(), jarsAmong(libraries));
  try {
    return await (own ?? remember(warmCompilers, libraries, shared)).compile(sources);
  } catch (error) {
    const library = /package (\S+) does not exist/.exec((error as Error).message)?.[1];
    if (library === undefined) throw error;
    throw new LoadError(
      `${(error as Error).message}\nIf ${library} is a library, put its jar in the code's folder, or do without it. A course gives its own with --lib, or under "libraries" in its kata.yaml.`,
    );
  } finally {
    own?.close();
  }
}

/** An instrumented copy is compiled against it, and then meets the host's own. */
function coverageSource(): JavaSource {
  const file = 'kataref/Coverage.java';
  const text = readFileSync(path.join(findJava().host, file), 'utf8');
  return { file, text, types: ['kataref.Coverage'], isEntry: false };
}

/** Those that are whole, and are not stale builds of the Java sources. */
function classFilesOf(sources: readonly SourceFile[]): SourceFile[] {
  const java = sources.filter((source) => source.isIn('java'));
  const declared = new Set(
    java.flatMap(({ outline }) => outline.declarations.map(({ name }) => name)),
  );
  return sources.filter(
    ({ language, outline, stem }) =>
      language?.name === 'class' &&
      outline.declarations.length > 0 &&
      !declared.has(stem.split('$')[0] ?? ''),
  );
}

const fullNameOf = ({ name, package: packageName }: Declaration): string =>
  packageName ? `${packageName}.${name}` : name;

function javaSourcesOf(project: Project): JavaSource[] {
  const { sources, entries } = project;
  const isTest = ({ file }: SourceFile): boolean => /(^|[\\/])src[\\/]test[\\/]/.test(file);
  const java = [...new Set([...entries, ...sources.filter((source) => !isTest(source))])].filter(
    (source) => source.isIn('java'),
  );
  const types = java.flatMap((source) => typesIn(source).map((type) => ({ type, source })));
  const owned = [...groupBy(types, ({ type }) => type)].map(([type, holders]) => ({
    type,
    source: nearestTo(
      entries,
      holders.map(({ source }) => source),
    ),
  }));
  const byOwner = groupBy(owned, ({ source }) => source);
  // Scala has been compiled against these already.
  const scala = [...sources, ...entries].filter((source) => source.isIn('scala'));
  const isUsedByScala = (source: SourceFile): boolean =>
    byOwner.has(source) &&
    !entries.some((source) => source.isIn('java') && !project.adapter) &&
    source.outline.declarations.some(({ name }) => scala.some((user) => user.words().has(name)));
  // The compiler cannot see what is loaded by its name.
  const namers = sources.filter(
    (source) =>
      !isTest(source) &&
      (/META-INF.services/.test(source.file) ||
        (source.isIn('java') && source.words().has('forName'))),
  );
  const isLoadedByName = (type: string): boolean =>
    namers.some((namer) => namer.text().includes(namer.language ? `"${type}"` : type));
  // An annotation processor sees only the entries, so all that they may lead to become entries too.
  const reached = new Set(jarsAmong(project.libraries).length > 0 ? entries : []);
  for (const user of reached)
    for (const source of java)
      if (
        byOwner.has(source) &&
        source.outline.declarations.some(({ name }) => user.words().has(name))
      )
        reached.add(source);
  return java.map((source) => ({
    file: source.file,
    text: textOf(source, project),
    types: byOwner.get(source)?.map(({ type }) => type) ?? [],
    isEntry:
      entries.includes(source) ||
      reached.has(source) ||
      isUsedByScala(source) ||
      (byOwner.get(source) ?? []).some(({ type }) => isLoadedByName(type)),
  }));
}

/** A file that cannot be parsed goes by its name, so that the compiler reports its error. */
function typesIn({ outline, stem }: SourceFile): string[] {
  const types = outline.declarations.filter(({ isTopLevel }) => isTopLevel).map(fullNameOf);
  return types.length === 0 && outline.hasSyntaxError ? [stem] : types;
}

/** Of several files that declare one type, the one that goes with the entries. */
function nearestTo(entries: readonly SourceFile[], holders: SourceFile[]): SourceFile | undefined {
  const folders = entries.map(({ file }) => path.dirname(file));
  const beside = holders.filter(({ file }) => folders.includes(path.dirname(file)));
  const likely = likeliest(beside.length > 0 ? beside : holders);
  return (
    holders.find((holder) => entries.includes(holder)) ??
    likely.find((holder) => holder.declares(holder.stem)) ??
    likely[0]
  );
}

/** An adapter without a package joins the submission's, so that one adapter serves a class. */
function textOf(source: SourceFile, { adapter, offered }: Project): string {
  if (source !== adapter || /^[ \t]*package[ \t]/m.test(source.text())) return source.text();
  const used = [...offered].flatMap(([name, { outline }]) =>
    outline.declarations.filter(
      (declaration) => declaration.name === name && declaration.isTopLevel,
    ),
  );
  const packageName = used[0]?.package;
  return packageName ? `package ${packageName}; ${source.text()}` : source.text();
}
