import path from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { merge } from '../judge/compare/merge';
import { readResults, RESULTS_FILE } from '../reports/class/results-file';
import { InputError } from '../support/errors';
import { publish } from './compare';

export const mergeCommand = new Command('merge')
  .description('join the shards of one comparison, and write its reports')
  .argument('<dirs...>', 'the folders that compare --shard wrote')
  .requiredOption('--out <dir>', 'where the reports go')
  .action(async (folders, { out }) => {
    const shards = await Promise.all(
      folders.map(
        async (folder) => [folder, await readResults(path.join(folder, RESULTS_FILE))] as const,
      ),
    );
    if (shards.length > 1 && folders.some((folder) => path.resolve(folder) === path.resolve(out))) {
      throw new InputError(`${out} is one of the shards. Give --out another folder.`);
    }
    publish(merge(shards), out);
  });
