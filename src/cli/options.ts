import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { Referee } from '../judge/referee';
import { parseRules, rulesOf, type Rules } from '../katas/house-rules';
import type { Kata } from '../katas/kata';
import { using } from '../support/collections';
import { reportFile } from './output';
import { collect } from './strictness';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

export const ruleOption = () =>
  new Option('--rule <name=value>', 'set a house rule; may be repeated').argParser(collect);

export function chosenRules(kata: Kata, { rule = [] }: { rule?: string[] }): Rules {
  return rulesOf(kata, parseRules(rule, [kata]));
}

/** Does the work with a referee for the chosen rules, and closes whatever that has opened. */
export async function refereeing<T>(
  kata: Kata,
  options: { rule?: string[] },
  work: (referee: Referee) => Promise<T>,
): Promise<T> {
  return using(await Referee.of(kata, chosenRules(kata, options)), work);
}

export const tagsOption = () =>
  new Option('--tags <expression>', 'only scenarios with these tags, such as "not @errors"');

export const seedOption = () =>
  new Option('--seed <n>', 'the same seed gives the same games').argParser(
    wholeNumber(0, 2 ** 32 - 1),
  );

export const jsonOption = () =>
  new Option('--json <file>', 'write the results as JSON').argParser(reportFile);

export const allOption = () =>
  new Option('--all', 'show every failure, and not only the first causes');
