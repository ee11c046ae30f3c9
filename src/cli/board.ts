import { Command } from '@commander-js/extra-typings';
import { mancala } from '../katas/built-in/mancala';
import { renderApp } from '../reports/html/app';
import { chosenRules, ruleOption } from './options';
import { replaceOutput, reportFile } from './output';
import { print } from './print';

export const boardCommand = () =>
  new Command('board')
    .description('write the page on which Mancala scenarios are made by playing')
    .option('--out <file>', 'the page to write', reportFile, 'board.html')
    .addOption(ruleOption())
    .action((options) => {
      replaceOutput(
        options.out,
        renderApp(
          'board',
          'Mancala scenario board',
          JSON.stringify(chosenRules(mancala, options)),
        ).join(''),
      );
      print(`Open ${options.out} in a browser. It needs no network.`);
    });
