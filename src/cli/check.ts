import { Command } from '@commander-js/extra-typings';
import { check, type CheckResult } from '../judge/check';
import { requireKata } from '../katas';
import { renderJson } from '../reports/json';
import { factsOf, type Facts } from '../reports/terminal/changes';
import { renderCheck } from '../reports/terminal/check';
import { InputError } from '../support/errors';
import { chosenRules, jsonOption, ruleOption } from './options';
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
    const rules = chosenRules(kata, options);
    async function checkOnce(): Promise<Facts> {
      reviewPaths(paths, [kata]);
      const result = await check(kata, paths, rules);
      print(renderCheck(result));
      reportToGitHub(result.scenarios);
      if (options.json) replaceOutput(options.json, renderJson(result));
      process.exitCode = exitCodeOf(result);
      return factsOf(result);
    }
    await (options.watch ? watch(paths, checkOnce) : checkOnce());
  });

function exitCodeOf({ scenarios }: CheckResult): number {
  if (scenarios.some(({ verdict, isWrong }) => verdict === 'invalid' && !isWrong))
    return EXIT.badInput;
  return scenarios.some(({ isWrong }) => isWrong) ? EXIT.found : EXIT.held;
}
