import { Command } from '@commander-js/extra-typings';
import { Referee } from '../judge/referee';
import { renderSteps } from '../reports/terminal/steps';
import { KATA_HELP, loadKata } from './kata';
import { print } from './print';

export const stepsCommand = () =>
  new Command('steps')
    .description('list the step wordings, each with an example')
    .argument('<kata>', KATA_HELP)
    .action(async (given) => {
      const kata = await loadKata(given);
      print(renderSteps((await Referee.of(kata)).examples(), kata.steps?.parameterType.key));
    });
