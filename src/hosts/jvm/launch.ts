import path from 'node:path';
import { foldersAbove } from '../../support/folders';
import type { Launch } from '../process/launch';
import { hostConfig } from '../submission/host-config';
import { sourceRootOf } from '../submission/project-root';
import type { Prepared } from '../submission/prepare';
import { build } from './build';
import { findJava, findScala, jvmOptions } from './toolchain';

/** Chance.java sets the order of Set.of and Map.of. Code that had been compiled by then would keep the old one. */
const KEEP_SALT_READABLE = [
  '-XX:CompileCommand=quiet',
  ...['SetN$', 'MapN$', 'Set12'].map(
    (inner) => `-XX:CompileCommand=exclude,java.util.ImmutableCollections$${inner}*::*`,
  ),
];

export async function launchJvm(prepared: Prepared): Promise<Launch> {
  const { java, host, readable } = findJava();
  await prepared.libraries.refuseDamaged();
  const classes = await build(prepared);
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
        [host, ...(scala?.libraries ?? []), ...prepared.libraries.jars].join(path.delimiter),
      ],
      'kataref.Host',
    ],
    config,
    cwd: prepared.cwd,
    workspace: prepared.workspace,
    readable: [...readable, ...(scala ? [scala.home] : []), ...classes, ...prepared.libraries.jars],
  };
}

/** Where build tools and editors take resources from: their own folders, and those of the sources. */
function resourceFolders({ sources, folder, cwd }: Prepared): string[] {
  const own = sources.flatMap(({ file }) =>
    foldersAbove(file).filter((at) => /(^|[\\/])res(ources)?$/.test(at)),
  );
  const roots = sources.filter(({ family }) => family === 'jvm').map(sourceRootOf);
  const folders = [...own, ...roots].filter((at) => !/src[\\/]test([\\/]|$)/.test(at));
  return [...new Set([...folders.map((at) => path.join(folder, at)), cwd])];
}
