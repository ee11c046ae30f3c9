import { Command } from '@commander-js/extra-typings';
import { check, type CheckResult } from '../judge/check';
import { requireKata } from '../katas';
import { renderJson } from '../reports/json';
import { snapshotOf, type Snapshot } from '../reports/terminal/changes';
import { renderCheck } from '../reports/terminal/check';
import { InputError } from '../support/errors';
import { jsonOption, refereeing, ruleOption } from './options';
import { EXIT, print, reportToGitHub, replaceOutput } from './output';
import { reviewPaths } from './paths';
import { watch, watchOption } from './watch';

export const checkCommand = new Command('check')
  .description('judge scenarios: which are wrong, and which known mistakes the rest catch')
  .argument('<kata>', 'the kata that they are for', requireKata)
  .argument('[paths...]', 'feature files, scenario files or folders')
  .option('--bundled', 'judge the bundled suite instead')
  .addOption(ruleOption())
  .addOption(jsonOption())
  .addOption(watchOption())
  .action(async (kata, paths, options) => {
    if ((paths.length === 0) !== (options.bundled ?? false)) {
      throw new InputError(
        `Name the scenarios to judge, as in "kataref check ${kata.name} .", or else pass --bundled.`,
      );
    }
    async function checkOnce(): Promise<Snapshot> {
      reviewPaths(paths, [kata]);
      const result = await refereeing(kata, options, (referee) => check(referee, paths));
      print(renderCheck(result));
      reportToGitHub(result.scenarios);
      if (options.json) replaceOutput(options.json, renderJson(result));
      process.exitCode = exitCodeOf(result);
      return snapshotOf(result);
    }
    await (options.watch ? watch(paths, checkOnce) : checkOnce());
  });

function exitCodeOf({ scenarios }: CheckResult): number {
  if (scenarios.some(({ verdict, isWrong }) => verdict === 'invalid' && !isWrong))
    return EXIT.badInput;
  return scenarios.some(({ isWrong }) => isWrong) ? EXIT.found : EXIT.held;
}
