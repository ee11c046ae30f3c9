import { existsSync } from 'node:fs';
import { chosenSubject } from '../judge/implementation';
import { locate } from '../judge/kata-files';
import type { ScenarioResult } from '../judge/result';
import { run } from '../judge/run';
import { findKata, KATAS, requireKata } from '../katas';
import { parseRules } from '../katas/house-rules';
import type { Kata } from '../katas/kata';
import { renderGradescope } from '../reports/gradescope';
import { renderRunPage } from '../reports/html/run';
import { renderJson } from '../reports/json';
import { renderJunit } from '../reports/junit';
import { snapshotOf, type Snapshot } from '../reports/terminal/changes';
import { renderRun } from '../reports/terminal/run';
import { InputError } from '../support/errors';
import { commandForCode, tellIfUnconfined } from './implementation';
import { jsonOption, ruleOption, tagsOption } from './options';
import { EXIT, print, reportFile, reportToGitHub, replaceOutput } from './output';
import { reviewPaths } from './paths';
import { watch, watchOption } from './watch';

export const runCommand = commandForCode('run')
  .description('run the given scenarios, or else the bundled suite; with no kata, all of them')
  .argument('[kata]')
  .argument('[paths...]', 'feature files, scenario files or folders')
  .addOption(ruleOption())
  .addOption(tagsOption())
  .addOption(jsonOption())
  .option('--junit <file>', 'write the results as JUnit XML', reportFile)
  .option('--html <file>', 'write the results as a page', reportFile)
  .option('--gradescope <file>', "write Gradescope's results.json", reportFile)
  .addOption(watchOption())
  .action(async (first, rest, options) => {
    const { kata, paths } = kataAndPaths(first, rest);
    const katas = kata ? [kata] : KATAS;
    const rules = parseRules(options.rule ?? [], katas);
    const subject = chosenSubject(kata, options);
    if (options.gradescope && !subject) {
      throw new InputError(
        "--gradescope needs --impl or --command. Without one it would give full marks, for kataref's own solution.",
      );
    }
    if (kata && subject) tellIfUnconfined(kata);
    async function runOnce(): Promise<Snapshot> {
      reviewPaths(paths, katas);
      const result = await run({ katas, paths, rules, subject, tags: options.tags });
      print(renderRun(result));
      reportToGitHub(result.scenarios);
      if (options.json) replaceOutput(options.json, renderJson(result));
      if (options.junit) replaceOutput(options.junit, renderJunit(result));
      if (options.html) replaceOutput(options.html, renderRunPage(result));
      process.exitCode = exitCodeOf(result.scenarios);
      if (options.gradescope && process.exitCode === EXIT.badInput)
        throw new InputError('No score is written, since a scenario is invalid. Mend it first.');
      if (options.gradescope) replaceOutput(options.gradescope, renderGradescope(result));
      return snapshotOf(result);
    }
    if (!options.watch) return void (await runOnce());
    const suites = paths.length > 0 ? paths : katas.map((one) => locate(one, 'features'));
    await watch([...suites, ...(subject?.places ?? []), ...(options.adapter ?? [])], runOnce);
  });

/** The kata may be left out before paths: the steps then tell which it is. */
function kataAndPaths(first: string | undefined, rest: string[]): { kata?: Kata; paths: string[] } {
  if (first === undefined) return { paths: [] };
  const isPath = !findKata(first) && (existsSync(first) || /[./\\]/.test(first));
  return isPath ? { paths: [first, ...rest] } : { kata: requireKata(first), paths: rest };
}

function exitCodeOf(scenarios: readonly ScenarioResult[]): number {
  if (scenarios.some(({ verdict }) => verdict === 'invalid')) return EXIT.badInput;
  return scenarios.every(({ verdict }) => verdict === 'passed') ? EXIT.held : EXIT.found;
}
