import { Command } from '@commander-js/extra-typings';
import { Referee } from '../judge/referee';
import { requireKata } from '../katas';
import { renderSteps } from '../reports/terminal/steps';
import { print } from './output';

export const stepsCommand = new Command('steps')
  .description('list the step wordings, each with an example')
  .argument('<kata>', 'the kata whose wordings to list', requireKata)
  .action(async (kata) => print(renderSteps((await Referee.of(kata)).examples())));
