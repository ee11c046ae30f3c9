import { existsSync } from 'node:fs';
import { run } from '../commands/run';
import type { ScenarioResult } from '../judge/result';
import { chosenHosting } from '../judge/subject/hosting';
import { chosenSubject } from '../judge/subject/subject';
import { findKata, KATAS } from '../katas/built-in';
import { parseRules } from '../katas/house-rules';
import { folderOf } from '../katas/kata-files';
import { renderGradescope } from '../reports/gradescope';
import { renderRunPage } from '../reports/html/run';
import { renderJson } from '../reports/json';
import { renderJunit } from '../reports/junit';
import { snapshotOf, type Snapshot } from '../reports/terminal/changes';
import { renderRun } from '../reports/terminal/run';
import { once } from '../support/collections';
import { InputError } from '../support/errors';
import { reportToGitHub } from './github';
import { commandForCode, tellIfUnconfined } from './implementation';
import { KATA_HELP, loadKata, ownKataAt } from './kata';
import { allOption, jsonOption, ruleOption, tagsOption } from './options';
import { refuseSharedFile, replaceOutput, reportFile } from './output';
import { reviewPaths } from './paths';
import { EXIT, print } from './print';
import { collect } from './strictness';
import { watch, watchOption } from './watch';

export const runCommand = () =>
  commandForCode('run')
    .description('run the given scenarios, or else the bundled suite; with no kata, all of them')
    .argument('[kata]', KATA_HELP)
    .argument('[paths...]', 'feature files, scenario files or folders')
    .option('--scenarios <path>', "run these beside the kata's own; may be repeated", collect)
    .addOption(ruleOption())
    .addOption(tagsOption())
    .addOption(allOption())
    .addOption(jsonOption())
    .option('--junit <file>', 'write the results as JUnit XML', reportFile)
    .option('--html <file>', 'write the results as a page', reportFile)
    .option('--gradescope <file>', "write Gradescope's results.json", reportFile)
    .addOption(watchOption())
    .action(async (first, rest, options) => {
      refuseSharedFile([options.json, options.junit, options.html, options.gradescope]);
      const { given, paths } = kataAndPaths(first, rest);
      const hosting = once(() => chosenHosting(options));
      /** A kata of one's own may change between runs. */
      async function choose() {
        const kata = given === undefined ? undefined : await loadKata(given, hosting);
        const katas = kata ? [kata] : KATAS;
        const rules = parseRules(options.rule ?? [], katas);
        return { kata, katas, rules, subject: chosenSubject(kata, options, hosting) };
      }
      const chosen = await choose();
      if (options.gradescope && !chosen.subject) {
        throw new InputError(
          '--gradescope needs --impl or --command. Without one it would give full marks, for the reference solution.',
        );
      }
      if (chosen.kata && chosen.subject) tellIfUnconfined(chosen.kata);
      async function runOnce({ katas, rules, subject }: typeof chosen): Promise<Snapshot> {
        reviewPaths(paths, katas);
        const result = await run({
          katas,
          paths,
          rules,
          subject,
          tags: options.tags,
          extraPaths: options.scenarios,
          isMarking: options.gradescope !== undefined,
        });
        print(renderRun(result, { showsAll: options.all }));
        reportToGitHub(result);
        if (options.json) replaceOutput(options.json, renderJson(result));
        if (options.junit) replaceOutput(options.junit, renderJunit(result));
        if (options.html) replaceOutput(options.html, renderRunPage(result));
        process.exitCode = exitCodeOf(result.scenarios);
        if (options.gradescope && process.exitCode === EXIT.badInput)
          throw new InputError('No score is written, since a scenario is invalid. Mend it first.');
        if (options.gradescope) replaceOutput(options.gradescope, renderGradescope(result));
        return snapshotOf(result);
      }
      if (!options.watch) return void (await runOnce(chosen));
      const suites =
        paths.length > 0 ? paths : chosen.katas.map((one) => folderOf(one, 'features'));
      const places = [
        suites,
        options.scenarios,
        chosen.kata?.files.root,
        chosen.subject?.places,
        options.adapter,
      ];
      await watch(
        places.flatMap((some) => some ?? []),
        async () => runOnce(await choose()),
      );
    });

/** The kata may be left out before paths: the steps then tell which it is. */
function kataAndPaths(
  first: string | undefined,
  rest: string[],
): { given?: string; paths: string[] } {
  if (first === undefined) return { paths: [] };
  const isKata = findKata(first) !== undefined || ownKataAt(first) !== undefined;
  const isPath = !isKata && (existsSync(first) || /[./\\]/.test(first));
  return isPath ? { paths: [first, ...rest] } : { given: first, paths: rest };
}

function exitCodeOf(scenarios: readonly ScenarioResult[]): number {
  if (scenarios.some(({ verdict }) => verdict === 'invalid')) return EXIT.badInput;
  return scenarios.every(({ verdict }) => verdict === 'passed') ? EXIT.held : EXIT.found;
}
