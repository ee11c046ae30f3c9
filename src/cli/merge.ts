import path from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { INSTRUCTOR, type Comparison } from '../commands/compare/comparison';
import { expectedOf } from '../commands/compare/expected';
import { merge } from '../commands/compare/merge';
import { Referee } from '../judge/referee';
import { requireKata } from '../katas/built-in';
import { readResults, RESULTS_FILE } from '../reports/class/results-file';
import { using } from '../support/collections';
import { InputError } from '../support/errors';
import { gradebookOption, worksheetFor } from './gradebook';
import { outputAt, publish } from './publish';

export const mergeCommand = () =>
  new Command('merge')
    .description('join the shards of one comparison, and write its reports')
    .argument('<dirs...>', 'the folders that compare --shard wrote')
    .requiredOption('--out <dir>', 'where the reports go')
    .addOption(gradebookOption())
    .action(async (folders, { out, gradebook }) => {
      const shards = await Promise.all(
        folders.map(
          async (folder) => [folder, await readResults(path.join(folder, RESULTS_FILE))] as const,
        ),
      );
      if (
        shards.length > 1 &&
        folders.some((folder) => path.resolve(folder) === path.resolve(out))
      ) {
        throw new InputError(`${out} is one of the shards. Give --out another folder.`);
      }
      const comparison = merge(shards);
      const worksheet = worksheetFor(gradebook, comparison.participants);
      const expected = comparison.expected ?? (await playedAgain(comparison));
      const markedBy = comparison.scenarios.flatMap(({ author, file }) =>
        author === INSTRUCTOR ? file : [],
      );
      await publish({ comparison }, outputAt(out, markedBy), worksheet, expected);
    });

/** The first release kept no moves of the reference's, and had only the built-in katas. */
async function playedAgain({ kata, rules, cases }: Comparison): Promise<Comparison['expected']> {
  const games = cases.flatMap((one, index) => (one.valid && one.moves ? { ...one, index } : []));
  return using(await Referee.of(requireKata(kata), rules), (referee) =>
    expectedOf(games, referee.kata, referee.games),
  );
}
