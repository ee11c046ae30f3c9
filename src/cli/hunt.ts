import { existsSync } from 'node:fs';
import { Hunter } from '../judge/hunt/hunter';
import { chosenHosting, chosenSubject } from '../judge/implementation';
import { proveSolution } from '../judge/proof';
import { Selection } from '../judge/selection';
import { termsOf } from '../katas/gameplay';
import { ruleOptions, rulesOf } from '../katas/house-rules';
import { annotationOfFinding } from '../reports/github';
import { renderJson } from '../reports/json';
import { renderHunt } from '../reports/terminal/hunt';
import { isFeatureFile } from '../scenarios/load';
import { writeFeature } from '../scenarios/write-gherkin';
import { once, using } from '../support/collections';
import { InputError } from '../support/errors';
import { commandForCode, tellIfUnconfined } from './implementation';
import { KATA_HELP, loadKata } from './kata';
import {
  allOption,
  chosenRules,
  jsonOption,
  refereeing,
  ruleOption,
  seedOption,
  tagsOption,
} from './options';
import { annotate, createOutput, EXIT, print, replaceOutput } from './output';

export const huntCommand = commandForCode('hunt')
  .description('find the shortest scenarios that an implementation fails, and name the mistakes')
  .argument('<kata>', KATA_HELP)
  .addOption(ruleOption())
  .addOption(tagsOption())
  .addOption(seedOption())
  .addOption(allOption())
  .addOption(jsonOption())
  .option('--save <file>', 'write the findings as a new .feature file', newFeatureFile)
  .action(async (given, options) => {
    const hosting = once(() => chosenHosting(options));
    const kata = await loadKata(given, hosting);
    const rules = chosenRules(kata, options);
    const subject = chosenSubject(kata, options, hosting);
    if (!subject) throw new InputError('Say what to hunt in, with --impl or --command.');
    const host = subject.open();
    tellIfUnconfined(kata);
    const { result } = await refereeing(kata, options, async (referee) => {
      await proveSolution(referee);
      new Selection([referee], { tags: options.tags, isForOthersCode: true }).refuseUnknownTags();
      const whyNot = kata.gameplay.asSteps?.whyNoHunt;
      if (whyNot !== undefined) throw new InputError(whyNot);
      const hunter = new Hunter(referee, referee.gamesWithin(options.tags), options.seed);
      return using(host, () => using(subject.locator(), (locator) => hunter.hunt(host, locator)));
    });
    if (host.machineFault !== undefined) throw new InputError(host.machineFault);
    if (result.tried.moves === 0 && result.findings.length === 0 && !result.whyNotRun)
      throw new InputError('Nothing to hunt in: --tags leaves no move.');

    print(
      renderHunt(result, {
        terms: termsOf(kata.gameplay),
        code: subject.name,
        remarks: host.remarks,
        showsAll: options.all,
      }),
    );
    annotate(result.findings.map(annotationOfFinding));
    const findings = result.findings.map((finding) => ({
      ...finding,
      gherkin: undefined,
      replay: undefined,
    }));
    if (options.json) replaceOutput(options.json, renderJson({ ...result, findings }));
    if (options.save && findings.length > 0) {
      const title = ['Found by kataref hunt', kata.name, ...ruleOptions(rules, rulesOf(kata))].join(
        ' ',
      );
      createOutput(
        options.save,
        writeFeature(
          title,
          result.findings.map(({ gherkin }) => gherkin),
        ),
      );
    }
    process.exitCode = findings.length > 0 || result.whyNotRun ? EXIT.found : EXIT.held;
  });

function newFeatureFile(file: string): string {
  if (existsSync(file))
    throw new InputError(`${file} exists already, and --save never overwrites. Name a new file.`);
  if (!isFeatureFile(file))
    throw new InputError(`--save writes Gherkin, so ${file} must end in .feature.`);
  return file;
}
