import { Command } from '@commander-js/extra-typings';
import { check, type CheckResult } from '../commands/check';
import { renderGradescopeCheck } from '../reports/gradescope';
import { renderJson } from '../reports/json';
import { snapshotOf, type Snapshot } from '../reports/terminal/changes';
import { renderCheck } from '../reports/terminal/check';
import { InputError } from '../support/errors';
import { reportToGitHub } from './github';
import { KATA_HELP, loadKata, ownKataAt, tellOfHunt } from './kata';
import { jsonOption, refereeing, ruleOption, tagsOption } from './options';
import { refuseSharedFile, replaceOutput, reportFile } from './output';
import { reviewPaths } from './paths';
import { EXIT, print } from './print';
import { watch, watchOption } from './watch';

export const checkCommand = () =>
  new Command('check')
    .description('judge scenarios: which are wrong, and which known mistakes the rest catch')
    .argument('<kata>', KATA_HELP)
    .argument('[paths...]', 'feature files, scenario files or folders')
    .option('--bundled', "judge the kata's own suite instead, which proves a kata of your own")
    .addOption(ruleOption())
    .addOption(tagsOption())
    .addOption(jsonOption())
    .option(
      '--gradescope <file>',
      "write Gradescope's results.json, with the share of mistakes caught",
      reportFile,
    )
    .addOption(watchOption())
    .action(async (given, paths, options) => {
      refuseSharedFile([options.json, options.gradescope]);
      if (options.bundled && options.gradescope)
        throw new InputError(
          "--gradescope needs a student's scenarios. With --bundled it would mark your own.",
        );
      const folder = ownKataAt(given);
      if (folder === undefined) await loadKata(given);
      if ((paths.length === 0) !== (options.bundled ?? false)) {
        throw new InputError(
          `Name the scenarios to judge, as in "kataref check ${given} .", or else pass --bundled.`,
        );
      }
      async function checkOnce(): Promise<Snapshot> {
        const kata = await loadKata(given);
        reviewPaths(paths, [kata]);
        const result = await refereeing(kata, options, (referee) =>
          check(referee, paths, {
            tags: options.tags,
            isMarking: options.gradescope !== undefined,
          }),
        );
        if (options.bundled) tellOfHunt(kata);
        print(renderCheck(result));
        reportToGitHub(result);
        if (options.json) replaceOutput(options.json, renderJson(result));
        if (options.gradescope) replaceOutput(options.gradescope, renderGradescopeCheck(result));
        process.exitCode = exitCodeOf(result);
        return snapshotOf(result);
      }
      await (options.watch
        ? watch([...paths, ...(folder === undefined ? [] : [folder])], checkOnce)
        : checkOnce());
    });

function exitCodeOf({ scenarios }: CheckResult): number {
  if (scenarios.some(({ verdict, isWrong }) => verdict === 'invalid' && !isWrong))
    return EXIT.badInput;
  return scenarios.some(({ isWrong }) => isWrong) ? EXIT.found : EXIT.held;
}
