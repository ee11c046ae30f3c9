import { Command } from '@commander-js/extra-typings';
import { kalaha, newApi } from '../katas/built-in/kalaha';
import { listen, routesOf } from '../katas/built-in/kalaha/domain/server';
import { InputError, messageOf } from '../support/errors';
import { chosenRules, ruleOption, wholeNumber } from './options';

export const serveCommand = () =>
  new Command('serve')
    .description('serve the reference Kalaha API')
    .option('--port <n>', '0 takes any free port', wholeNumber(0, 65_535), 8080)
    .option(
      '--host <address>',
      'the address to listen on; the API has no authentication, so anybody who can reach it can use it',
      '127.0.0.1',
    )
    .addOption(ruleOption())
    .action(async ({ port, host, rule }) => {
      const api = newApi(chosenRules(kalaha, { rule }));
      const server = await listen(
        routesOf(() => api),
        port,
        host,
      ).catch((error: unknown) => {
        throw new InputError(`Cannot listen there (${messageOf(error)}). Try another --port.`);
      });
      console.log(`The Kalaha API is at ${server.url} (Ctrl-C stops it).`);
    });
