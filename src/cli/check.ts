import { Command } from '@commander-js/extra-typings';
import { check, type CheckResult } from '../judge/check';
import { requireKata } from '../katas';
import { renderJson } from '../reports/json';
import { renderCheck } from '../reports/terminal/check';
import { chosenRules, jsonOption, ruleOption } from './options';
import { EXIT, print, reportToGitHub, writeOutput } from './output';

export const checkCommand = new Command('check')
  .description('judge scenarios: which are wrong, and which known mistakes the rest catch')
  .argument('<kata>', 'the kata that they are for', requireKata)
  .argument('[paths...]', 'feature files, scenario files or folders; with none, the bundled suite')
  .addOption(ruleOption())
  .addOption(jsonOption())
  .action(async (kata, paths, options) => {
    const result = await check(kata, paths, chosenRules(kata, options));
    print(renderCheck(result));
    reportToGitHub(result.scenarios);
    if (options.json) writeOutput(options.json, renderJson(result));
    process.exitCode = exitCodeOf(result);
  });

function exitCodeOf({ scenarios }: CheckResult): number {
  if (scenarios.some(({ verdict, isWrong }) => verdict === 'invalid' && !isWrong))
    return EXIT.badInput;
  return scenarios.some(({ isWrong }) => isWrong) ? EXIT.found : EXIT.held;
}
