import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { compile } from '../process/compile';
import { MachineError, type Launch } from '../process/launch';
import { SYSTEM_PATH } from '../process/sandbox';
import { onlyOne } from '../submission/find';
import { makeReadableFolder } from '../submission/gather';
import { closureOf, type SourceFile } from '../submission/source-file';
import { workingFolder, type Staged } from '../submission/staged';
import { findJava, findScala, jvmOptions } from './toolchain';

const isScala = ({ file }: SourceFile): boolean => /\.scala$/i.test(file);

export async function launchJvm(staged: Staged): Promise<Launch> {
  const { java, host, readable } = findJava();
  const sources = neededSources(staged);
  const built = sources.length > 0 ? [await build(sources, staged)] : [];
  const scala = findScala();
  const config = JSON.stringify({
    classes: [...built, ...compiledFiles(staged, sources)],
    signature: staged.signature,
  });
  const classPath = [host, ...(scala?.libraries ?? [])].join(path.delimiter);
  return {
    command: java,
    args: [
      ...jvmOptions(128),
      '-XX:+ExitOnOutOfMemoryError',
      '-XX:+DisplayVMOutputToStderr',
      '-cp',
      classPath,
      'kataref.Host',
      config,
    ],
    cwd: workingFolder(staged),
    readable: [...readable, ...(scala ? [scala.home] : []), staged.folder, ...built],
  };
}

/** Only what the entries use is compiled, so a test that needs JUnit does no harm. */
function neededSources({ entries, sources }: Staged): SourceFile[] {
  const code = sources.filter((source) => source.family === 'jvm');
  const declared = new Set(code.flatMap((source) => source.declared()));
  return closureOf(entries, (from) =>
    [...from.codeWords()]
      .filter((word) => declared.has(word) && !from.declared().includes(word))
      .flatMap((word) => {
        const holders = code.filter((source) => source.declared().includes(word));
        const byFileName = holders.filter((source) => source.stem === word);
        const likely = byFileName.length > 0 ? byFileName : holders;
        const nearby = likely.filter(({ file }) => path.dirname(file) === path.dirname(from.file));
        return nearby[0] ?? onlyOne(likely, word) ?? [];
      }),
  );
}

/** Jars, and class files unless they may be stale builds of the sources. */
function compiledFiles({ folder, sources, adapter }: Staged, compiling: SourceFile[]): string[] {
  const hasSources = compiling.some((source) => source !== adapter);
  const jars = sources
    .filter(({ file }) => /\.jar$/i.test(file))
    .map(({ file }) => path.join(folder, file));
  return hasSources ? jars : [...jars, folder];
}

async function build(sources: SourceFile[], staged: Staged): Promise<string> {
  const { java, home, host, readable } = findJava();
  const { folder, workFolder: output, confinement } = staged;
  makeReadableFolder(output);
  chmodSync(output, 0o777);
  placeAdapter(sources, staged);
  const classPath = [output, ...compiledFiles(staged, sources)];
  const common = { cwd: folder, writable: output };
  const filesOf = (chosen: SourceFile[]) => chosen.map(({ file }) => path.join(folder, file));

  const scala = findScala();
  const scalaFolders = scala ? [scala.home] : [];
  if (sources.some(isScala)) {
    if (!scala)
      throw new MachineError('This is Scala code, and there is no scalac here. Install Scala.');
    const env = {
      JAVA_HOME: home,
      JAVA_OPTS: jvmOptions(256).join(' '),
      PATH: `${home}/bin:${SYSTEM_PATH}`,
    };
    const args = [
      '-nowarn',
      '-d',
      output,
      '-classpath',
      classPath.join(path.delimiter),
      ...filesOf(sources),
    ];
    await compile(
      {
        ...common,
        command: scala.scalac,
        args,
        env,
        readable: [...readable, ...scalaFolders, folder],
      },
      confinement,
    );
  }
  const javaFiles = filesOf(sources.filter((source) => !isScala(source)));
  if (javaFiles.length > 0) {
    const libraries = [...classPath, ...(scala?.libraries ?? [])].join(path.delimiter);
    const args = [
      ...jvmOptions(192),
      '-cp',
      host,
      'kataref.Compile',
      output,
      libraries,
      ...javaFiles,
    ];
    await compile(
      { ...common, command: java, args, readable: [...readable, ...scalaFolders, folder] },
      confinement,
    );
  }
  return output;
}

const PACKAGE = /^[ \t]*package[ \t]+([\w.]+)/m;

/** An adapter without a package joins the submission's, so that one adapter serves a class. */
function placeAdapter(sources: SourceFile[], { adapter, folder }: Staged): void {
  if (!adapter || PACKAGE.test(adapter.code())) return;
  const name = PACKAGE.exec(sources.find((source) => source !== adapter)?.code() ?? '')?.[1];
  if (name === undefined) return;
  const copy = path.join(folder, adapter.file);
  writeFileSync(copy, `package ${name}; ${readFileSync(copy, 'utf8').replace(/^\ufeff/, '')}`);
}
