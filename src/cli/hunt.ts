import { existsSync } from 'node:fs';
import { hunt } from '../commands/hunt';
import { chosenHosting } from '../judge/subject/hosting';
import { chosenSubject } from '../judge/subject/subject';
import { ruleOptions, rulesOf } from '../katas/house-rules';
import { annotationOfFinding } from '../reports/github';
import { renderHuntJson } from '../reports/json';
import { renderHunt } from '../reports/terminal/hunt';
import { isFeatureFile } from '../scenarios/load';
import { writeFeature } from '../scenarios/write-gherkin';
import { once } from '../support/collections';
import { InputError } from '../support/errors';
import { annotate } from './github';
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
import { createOutput, replaceOutput } from './output';
import { EXIT, print } from './print';

export const huntCommand = () =>
  commandForCode('hunt')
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
      tellIfUnconfined(kata);
      const result = await refereeing(kata, options, (referee) => hunt(referee, subject, options));
      const { findings, whyNotRun, notRun } = result;

      print(
        renderHunt(result, {
          terms: kata.gameplay.terms,
          code: subject.name,
          showsAll: options.all,
        }),
      );
      annotate(findings.map(annotationOfFinding));
      if (options.json) replaceOutput(options.json, renderHuntJson(result));
      if (options.save && findings.length > 0) {
        const title = [
          'Found by kataref hunt',
          kata.name,
          ...ruleOptions(rules, rulesOf(kata)),
        ].join(' ');
        createOutput(
          options.save,
          writeFeature(
            title,
            findings.map(({ gherkin }) => gherkin),
          ),
        );
      }
      process.exitCode = findings.length > 0 || whyNotRun || notRun ? EXIT.found : EXIT.held;
    });

function newFeatureFile(file: string): string {
  if (existsSync(file))
    throw new InputError(`${file} exists already, and --save never overwrites. Name a new file.`);
  if (!isFeatureFile(file))
    throw new InputError(`--save writes Gherkin, so ${file} must end in .feature.`);
  return file;
}
