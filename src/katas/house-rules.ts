import { InputError } from '../support/errors';
import { quote, sameName, suggest } from '../support/text';

export type RuleValue = boolean | number | string;

/** A value for each of a kata's house rules. */
export type Rules = Readonly<Record<string, RuleValue>>;

export interface HouseRule {
  readonly standard: RuleValue;
  readonly choices: readonly RuleValue[];
}

interface Kata {
  readonly houseRules: Readonly<Record<string, HouseRule>>;
}

/** Reads `NAME=VALUE` settings. Each must be a house rule of at least one of the katas. */
export function parseRules(settings: readonly string[], katas: readonly Kata[]): Rules {
  const known = katas.flatMap((kata) => Object.entries(kata.houseRules));
  return Object.fromEntries(settings.map((setting) => parseSetting(setting, known)));
}

function parseSetting(setting: string, known: [string, HouseRule][]): [string, RuleValue] {
  const [, typedName, typedValue] = /^([^=]+)=(.*)$/.exec(setting) ?? [];
  if (typedName === undefined || typedValue === undefined) {
    throw new InputError(`--rule ${setting}: write a rule as NAME=VALUE.`);
  }
  const names = [...new Set(known.map(([name]) => name))];
  const [name, rule] = known.find(([name]) => sameName(name, typedName)) ?? [];
  if (name === undefined || rule === undefined) {
    const next = names.length > 0 ? suggest(typedName, names) : 'This kata has none.';
    throw new InputError(`There is no house rule ${quote(typedName)}. ${next}`);
  }
  const value = rule.choices.find((choice) => String(choice) === typedValue.trim().toLowerCase());
  if (value === undefined) {
    throw new InputError(
      `${name} cannot be ${quote(typedValue)}. Use one of: ${rule.choices.join(', ')}.`,
    );
  }
  return [name, value];
}

/** The kata's own rules, as set or else as standard. */
export function rulesOf(kata: Kata, settings: Rules = {}): Rules {
  return Object.fromEntries(
    Object.entries(kata.houseRules).map(([name, rule]) => [name, settings[name] ?? rule.standard]),
  );
}

/** The options that turn the `base` rules into these. */
export function ruleOptions(rules: Rules, base: Rules): string[] {
  return Object.entries(rules)
    .filter(([name, value]) => value !== base[name])
    .map(([name, value]) => `--rule ${name}=${value}`);
}

/** Every set of house rules that the kata can have. */
export function everyChoice(kata: Kata): Rules[] {
  return Object.entries(kata.houseRules).reduce<Rules[]>(
    (all, [name, { choices }]) =>
      all.flatMap((rules) => choices.map((value) => ({ ...rules, [name]: value }))),
    [{}],
  );
}
