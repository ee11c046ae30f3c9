import { realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { once } from '../../support/collections';
import type { Launch } from '../process/launch';
import { copyOfHost } from '../submission/runtime-folder';
import { hostConfig, workingFolder, type Staged } from '../submission/staged';

const hostFolder = once(() => copyOfHost('node'));

export function launchNode(staged: Staged): Launch {
  const { folder, packages } = staged;
  if (packages) symlinkSync(packages, path.join(folder, 'node_modules'));
  const node = realpathSync(process.execPath);
  const typescript = require.resolve('typescript');
  const config = JSON.stringify({ ...hostConfig(staged), typescript });
  return {
    command: node,
    args: ['--max-old-space-size=256', path.join(hostFolder(), 'main.cjs'), config],
    cwd: workingFolder(staged),
    readable: [
      node,
      path.resolve(node, '../../lib'),
      hostFolder(),
      typescript,
      folder,
      ...(packages ? [packages] : []),
    ],
    hasOwnChannel: true,
  };
}
