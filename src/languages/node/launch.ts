import path from 'node:path';
import type { Launch } from '../../execution/process/launch';
import { copyInto } from '../../execution/sandbox/copy';
import { once } from '../../support/collections';
import { hostConfig } from '../hosting/host-config';
import { copyOfHost } from '../hosting/host-copy';
import type { Prepared } from '../project';
import { declaredTypesIn } from './declared-types';
import type { NodeConfig } from './host/submission';
import { linkPackages } from './packages';

export const NODE_OPTIONS = ['--max-old-space-size=256'];

export const hostFolder = once(() => {
  const folder = copyOfHost('node');
  copyInto(folder, [
    { kind: 'file', file: 'typescript.cjs', location: require.resolve('typescript') },
  ]);
  return folder;
});

export function launchNode(prepared: Prepared): Launch {
  const node = process.execPath;
  return {
    command: node,
    args: [...NODE_OPTIONS, path.join(hostFolder(), 'main.cjs')],
    config: configOf(prepared),
    cwd: prepared.cwd,
    workspace: prepared.workspace,
    readable: [
      node,
      path.resolve(node, '../../lib'),
      hostFolder(),
      ...linkPackages(prepared),
      ...prepared.libraries.folders,
    ],
    hasOwnChannel: true,
  };
}

function configOf(prepared: Prepared): NodeConfig {
  const config = hostConfig(prepared);
  const declared = prepared.loaded.map(({ file, outline }) => {
    const names = outline.declarations.flatMap(({ name, isTopLevel }) => (isTopLevel ? name : []));
    return [file, [...new Set(names)]] as const;
  });
  const privateMembers = prepared.sources.flatMap(({ outline }) =>
    outline.declarations.flatMap(({ name, privateMembers = [] }) =>
      privateMembers.map((member) => `${name}.${member}`),
    ),
  );
  return {
    ...config,
    typescript: path.join(hostFolder(), 'typescript.cjs'),
    libraries: prepared.libraries.folders,
    declared: Object.fromEntries(declared),
    privateMembers,
    types: declaredTypesIn(
      config.protocol > 1 ? prepared.sources.map(({ outline }) => outline) : [],
    ),
  };
}
