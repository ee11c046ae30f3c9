import path from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { resultOf } from '../judge/result';
import { mancala } from '../katas/built-in/mancala';
import { blocksOf } from '../reports/blocks';
import { renderProblems } from '../reports/terminal/run';
import { findSources, loadScenarios } from '../scenarios/load';
import { writeFeature } from '../scenarios/write-gherkin';
import { EXIT, print } from './print';

export const convertCommand = () =>
  new Command('convert')
    .description('print a Mancala scenario file as a Gherkin feature with data tables')
    .argument('<file>')
    .action((file) => {
      const scenarios = loadScenarios(findSources([file]), mancala);
      const readable = scenarios.filter((scenario) => scenario.problem === undefined);
      const unreadable = scenarios.filter((scenario) => scenario.problem !== undefined);
      // This goes to a file more often than to a log, so it is not fenced for GitHub.
      if (readable.length > 0) process.stdout.write(writeFeature(path.basename(file), readable));
      if (unreadable.length === 0) return;
      const blocks = blocksOf({ scenarios: unreadable.map((one) => resultOf(one, mancala)) });
      print(renderProblems(blocks).join('\n\n'), process.stderr);
      process.exitCode = EXIT.badInput;
    });
