import path from 'node:path';
import type { Launch } from '../../execution/process/launch';
import { foldersAbove } from '../../support/folders';
import { hostConfig } from '../hosting/host-config';
import type { Prepared, Staged } from '../project';
import { sourceRootOf } from '../source/source-root';
import { jarsAmong } from './jars';
import { findJava, findScala, jvmOptions } from './toolchain';

/** Chance.java sets the order of Set.of and Map.of. Code that had been compiled by then would keep the old one. */
const KEEP_SALT_READABLE = [
  '-XX:CompileCommand=quiet',
  ...['SetN$', 'MapN$', 'Set12'].map(
    (inner) => `-XX:CompileCommand=exclude,java.util.ImmutableCollections$${inner}*::*`,
  ),
];

/** How a JVM is started that runs somebody's code. */
export function jvmFor({ workspace, libraries }: Staged) {
  const { java, host, readable } = findJava();
  const scala = findScala();
  return {
    java,
    host,
    options: [
      ...jvmOptions(128),
      '-Dline.separator=\n',
      ...['java.io.tmpdir', 'user.home'].map((name) => `-D${name}=${workspace.home}`),
      ...KEEP_SALT_READABLE,
      '-XX:+ExitOnOutOfMemoryError',
      '-XX:+DisplayVMOutputToStderr',
    ],
    shared: [...(scala?.libraries ?? []), ...jarsAmong(libraries)],
    readable: [...readable, ...(scala ? [scala.home] : []), ...jarsAmong(libraries)],
  };
}

export function launchJvm(prepared: Prepared, classes: readonly string[]): Launch {
  const { java, host, options, shared, readable } = jvmFor(prepared);
  return {
    command: java,
    args: [...options, '-cp', [host, ...shared].join(path.delimiter), 'kataref.Host'],
    config: { ...hostConfig(prepared), classPath: classes, resources: resourceFolders(prepared) },
    cwd: prepared.cwd,
    workspace: prepared.workspace,
    readable: [...readable, ...classes],
  };
}

/** Where build tools and editors take resources from: their own folders, and those of the sources. */
export function resourceFolders(
  project: Pick<Prepared, 'sources' | 'folder' | 'cwd' | 'runtime'>,
): string[] {
  const { sources, folder, cwd, runtime } = project;
  const own = sources.flatMap(({ file }) =>
    foldersAbove(file).filter((at) => /(^|[\\/])res(ources)?$/.test(at)),
  );
  const roots = sources.filter((source) => source.runtime === runtime).map(sourceRootOf);
  const folders = [...own, ...roots].filter((at) => !/src[\\/]test([\\/]|$)/.test(at));
  return [...new Set([...folders.map((at) => path.join(folder, at)), cwd])];
}
