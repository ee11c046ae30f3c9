import path from 'node:path';
import type { Launch } from '../../execution/process/launch';
import { foldersAbove } from '../../support/folders';
import { hostConfig } from '../hosting/host-config';
import type { Prepared } from '../project';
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

export function launchJvm(prepared: Prepared, classes: readonly string[]): Launch {
  const { java, host, readable } = findJava();
  const scala = findScala();
  const config = {
    ...hostConfig(prepared),
    classPath: classes,
    resources: resourceFolders(prepared),
  };
  return {
    command: java,
    args: [
      ...jvmOptions(128),
      '-Dline.separator=\n',
      ...['java.io.tmpdir', 'user.home'].map((name) => `-D${name}=${prepared.workspace.home}`),
      ...KEEP_SALT_READABLE,
      '-XX:+ExitOnOutOfMemoryError',
      '-XX:+DisplayVMOutputToStderr',
      ...[
        '-cp',
        [host, ...(scala?.libraries ?? []), ...jarsAmong(prepared.libraries)].join(path.delimiter),
      ],
      'kataref.Host',
    ],
    config,
    cwd: prepared.cwd,
    workspace: prepared.workspace,
    readable: [
      ...readable,
      ...(scala ? [scala.home] : []),
      ...classes,
      ...jarsAmong(prepared.libraries),
    ],
  };
}

/** Where build tools and editors take resources from: their own folders, and those of the sources. */
function resourceFolders({ sources, folder, cwd, runtime }: Prepared): string[] {
  const own = sources.flatMap(({ file }) =>
    foldersAbove(file).filter((at) => /(^|[\\/])res(ources)?$/.test(at)),
  );
  const roots = sources.filter((source) => source.runtime === runtime).map(sourceRootOf);
  const folders = [...own, ...roots].filter((at) => !/src[\\/]test([\\/]|$)/.test(at));
  return [...new Set([...folders.map((at) => path.join(folder, at)), cwd])];
}
